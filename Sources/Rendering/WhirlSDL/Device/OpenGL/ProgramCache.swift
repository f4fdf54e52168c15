import CSDL
import WhirlRendering

/// Compiles each GLSL program when it is first needed.
final class ProgramCache {
    /// A program, and the locations of the uniforms that all of them have.
    struct Program {
        var name: Int32
        var scales: Int32
        var values: Int32
        var recolorings: Int32
    }

    /// Every step of a drag in a Metal file makes another program. Past this many, all are compiled again as needed.
    private static let capacity: Int = 256

    private let gl: OpenGL
    private var programs: [ShaderSource: Program] = [:]

    init(gl: OpenGL) {
        self.gl = gl
    }

    func program(for source: ShaderSource) throws(RenderError) -> Program {
        if let program: Program = programs[source] { return program }
        if programs.count == Self.capacity {
            for program in programs.values { gl.deleteProgram(program.name) }
            programs = [:]
        }
        let name: Int32 = try link(source)
        gl.useProgram(name)
        gl.uniform1i(gl.getUniformLocation(name, "backdrop"), 1)
        let program = Program(
            name: name, scales: gl.getUniformLocation(name, "scales"), values: gl.getUniformLocation(name, "values"),
            recolorings: gl.getUniformLocation(name, "recolorings"))
        programs[source] = program
        return program
    }

    private func link(_ source: ShaderSource) throws(RenderError) -> Int32 {
        let name: Int32 = gl.createProgram()
        var log: String = ""
        for (kind, text) in [(GL_VERTEX_SHADER, source.vertex), (GL_FRAGMENT_SHADER, source.fragment)] {
            let shader: Int32 = gl.createShader(kind)
            text.withCString { gl.shaderSource(shader, 1, [$0], nil) }
            gl.compileShader(shader)
            log += Self.log(of: shader, from: gl.getShaderInfoLog)
            gl.attachShader(name, shader)
            gl.deleteShader(shader)
        }
        gl.linkProgram(name)
        var isLinked: Int32 = 0
        gl.getProgramiv(name, GL_LINK_STATUS, &isLinked)
        guard isLinked == 0 else { return name }
        log += Self.log(of: name, from: gl.getProgramInfoLog)
        gl.deleteProgram(name)
        let subject: String = source.sampler.metal?.function.name ?? "\(source.sampler)"
        let cause: Substring = log.split(separator: "\n").first ?? ""
        throw RenderError("the graphics driver cannot compile the shader '\(subject)': \(cause)")
    }

    private static func log(of object: Int32, from read: OpenGL.LogReader) -> String {
        String(unsafeUninitializedCapacity: 512) { buffer in
            var length: Int32 = 0
            read(object, 512, &length, buffer.baseAddress)
            return Int(length)
        }
    }
}
