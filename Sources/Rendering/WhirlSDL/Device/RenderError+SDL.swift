import CSDL
import WhirlRendering

extension RenderError {
    /// An error that names what was attempted, followed by `SDL_GetError()`.
    static func sdl(_ attempt: String) -> RenderError {
        RenderError("\(attempt): \(String(cString: SDL_GetError()))")
    }
}
