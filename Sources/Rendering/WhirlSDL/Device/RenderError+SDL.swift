import CSDL
import WhirlRendering

extension RenderError {
    /// An error that names what was attempted, followed by `SDL_GetError()`.
    static func sdl(_ attempt: String) -> RenderError {
        RenderError("\(attempt): \(String(cString: SDL_GetError()))")
    }

    static func noOpenGL(_ cause: String) -> RenderError {
        RenderError(
            "drawing needs OpenGL 3.0, and \(cause). Mesa gives it with or without a GPU: install the packages "
                + "libgl1-mesa-dri, libgl1 and libegl1, or try LIBGL_ALWAYS_SOFTWARE=1")
    }
}
