import CSDL
import WhirlRendering

/// The functions of OpenGL 3.0 that Whirl calls, named without their prefix. Enumerations are `Int32`, as Swift imports
/// their constants.
final class OpenGL {
    typealias Unary = @convention(c) (Int32) -> Void
    typealias Binary = @convention(c) (Int32, Int32) -> Void
    typealias Quaternary = @convention(c) (Int32, Int32, Int32, Int32) -> Void
    typealias ArrayPointer = @convention(c) (Int32, Int32, Int32, UnsafeRawPointer?) -> Void
    typealias UniformArray = @convention(c) (Int32, Int32, UnsafeRawPointer) -> Void
    typealias Generator = @convention(c) (Int32, UnsafeMutablePointer<Int32>) -> Void
    typealias LogReader = @convention(c) (Int32, Int32, UnsafeMutablePointer<Int32>, UnsafeMutableRawPointer?) -> Void

    let getIntegerv: @convention(c) (Int32, UnsafeMutablePointer<Int32>) -> Void = load("glGetIntegerv")
    let pushAttrib: Unary = load("glPushAttrib")
    let popAttrib: @convention(c) () -> Void = load("glPopAttrib")
    let pushClientAttrib: Unary = load("glPushClientAttrib")
    let popClientAttrib: @convention(c) () -> Void = load("glPopClientAttrib")
    let flush: @convention(c) () -> Void = load("glFlush")
    let finish: @convention(c) () -> Void = load("glFinish")
    let enable: Unary = load("glEnable")
    let disable: Unary = load("glDisable")
    let viewport: Quaternary = load("glViewport")
    let scissor: Quaternary = load("glScissor")
    let blendFuncSeparate: Quaternary = load("glBlendFuncSeparate")

    let genQueries: Generator = load("glGenQueries")
    let beginQuery: Binary = load("glBeginQuery")
    let endQuery: Unary = load("glEndQuery")
    let getQueryObjectiv: @convention(c) (Int32, Int32, UnsafeMutablePointer<Int32>) -> Void = load(
        "glGetQueryObjectiv")

    let genTextures: Generator = load("glGenTextures")
    let pixelStorei: Binary = load("glPixelStorei")
    let activeTexture: Unary = load("glActiveTexture")
    let bindTexture: Binary = load("glBindTexture")
    let texParameteri: @convention(c) (Int32, Int32, Int32) -> Void = load("glTexParameteri")
    let texImage2D: @convention(c) (Int32, Int32, Int32, Int32, Int32, Int32, Int32, Int32, UnsafeRawPointer?) -> Void =
        load("glTexImage2D")
    let copyTexSubImage2D: @convention(c) (Int32, Int32, Int32, Int32, Int32, Int32, Int32, Int32) -> Void = load(
        "glCopyTexSubImage2D")
    let bindFramebuffer: Binary = load("glBindFramebuffer")
    let blitFramebuffer: @convention(c) (Int32, Int32, Int32, Int32, Int32, Int32, Int32, Int32, Int32, Int32) -> Void =
        load("glBlitFramebuffer")

    let createShader: @convention(c) (Int32) -> Int32 = load("glCreateShader")
    let shaderSource:
        @convention(c) (Int32, Int32, UnsafePointer<UnsafePointer<CChar>>, UnsafePointer<Int32>?) -> Void = load(
            "glShaderSource")
    let compileShader: Unary = load("glCompileShader")
    let deleteShader: Unary = load("glDeleteShader")
    let createProgram: @convention(c) () -> Int32 = load("glCreateProgram")
    let attachShader: Binary = load("glAttachShader")
    let linkProgram: Unary = load("glLinkProgram")
    let getProgramiv: @convention(c) (Int32, Int32, UnsafeMutablePointer<Int32>) -> Void = load("glGetProgramiv")
    let getShaderInfoLog: LogReader = load("glGetShaderInfoLog")
    let getProgramInfoLog: LogReader = load("glGetProgramInfoLog")
    let deleteProgram: Unary = load("glDeleteProgram")
    let useProgram: Unary = load("glUseProgram")
    let getUniformLocation: @convention(c) (Int32, UnsafePointer<CChar>) -> Int32 = load("glGetUniformLocation")
    let uniform1i: Binary = load("glUniform1i")
    let uniform4fv: UniformArray = load("glUniform4fv")

    let clientActiveTexture: Unary = load("glClientActiveTexture")
    let enableClientState: Unary = load("glEnableClientState")
    let disableClientState: Unary = load("glDisableClientState")
    let vertexPointer: ArrayPointer = load("glVertexPointer")
    let colorPointer: ArrayPointer = load("glColorPointer")
    let texCoordPointer: ArrayPointer = load("glTexCoordPointer")
    let drawRangeElements: @convention(c) (Int32, Int32, Int32, Int32, Int32, UnsafeRawPointer) -> Void = load(
        "glDrawRangeElements")

    /// Loads the functions of the current context.
    init() throws(RenderError) {
        let version: String = Self.string(GL_VERSION)
        guard let major = Int(version.prefix(while: \.isNumber)), major >= 3 else {
            throw .noOpenGL("the driver has version \(version)")
        }
    }

    func integer(_ name: Int32) -> Int32 {
        var value: Int32 = 0
        getIntegerv(name, &value)
        return value
    }

    /// Of the bound texture.
    func setSampling(filter: Int32, wrap: Int32) {
        for name in [GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER] { texParameteri(GL_TEXTURE_2D, name, filter) }
        for name in [GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T] { texParameteri(GL_TEXTURE_2D, name, wrap) }
    }

    /// Any version of OpenGL answers this.
    static func string(_ name: Int32) -> String {
        let getString: @convention(c) (Int32) -> UnsafePointer<CChar>? = load("glGetString")
        return getString(name).map { String(cString: $0) } ?? ""
    }

    private static func load<Function>(_ name: String) -> Function {
        unsafeBitCast(SDL_GL_GetProcAddress(name), to: Function.self)
    }
}
