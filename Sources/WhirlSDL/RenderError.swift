import CSDL

/// Why a window, a picture or a file could not be made, in one line for a person to read.
package struct RenderError: Error, Equatable, CustomStringConvertible {
    package let description: String

    init(_ description: String) {
        self.description = description
    }

    /// Adds SDL's account of its latest failure to what was being attempted.
    static func sdl(_ attempt: String) -> RenderError {
        RenderError("\(attempt): \(String(cString: SDL_GetError()))")
    }
}
