import Foundation
import Testing
import WhirlGraphics
import WhirlSystem

@testable import WhirlMetal

/// A folder in which shaders are translated and run, through OpenGL and as native code.
final class Harness {
    static let side = 32
    static let tests = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
    /// What a pixel holds when `reachedLoopLimit` was set.
    static let limitColor = SIMD4<Float>(repeating: -7)

    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("whirl metal test \(UUID())")
    private var hasBuiltDraw = false

    init() throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    }

    deinit {
        try? FileManager.default.removeItem(at: folder)
    }

    @discardableResult
    func write(_ text: String, to name: String) throws -> URL {
        let file = folder.appendingPathComponent(name)
        try Data(text.utf8).write(to: file)
        return file
    }

    func translate(_ text: String, otherFiles: [URL] = []) throws -> MetalTranslation {
        MetalTranslator().translate(try write(text, to: "Test.metal"), otherFiles: otherFiles)
    }

    /// Also checks the GLSL with glslang.
    func draw(_ function: MetalFunction) throws -> [SIMD4<Float>] {
        let call =
            switch function.kind {
            case .colorEffect, .layerEffect: "metal_main(gl_FragCoord.xy, metal_sampleLayer(gl_FragCoord.xy), reached)"
            case .distortion: "vec4(metal_main(gl_FragCoord.xy, reached), 0.0, 1.0)"
            case .fill: "metal_main(gl_FragCoord.xy, reached)"
            }
        let shader = try write(
            """
            #version 130
            \(function.glsl)
            vec4 metal_sampleLayer(vec2 p) { return vec4(p / 32.0, (p.x + p.y) / 64.0, 1.0); }
            void main() {
                bool reached;
                gl_FragColor = \(call);
                if (reached) gl_FragColor = vec4(\(Self.limitColor.x));
            }
            """, to: "\(function.name).frag")
        try run(ChildProcess.locate("glslangValidator"), [shader.path])
        let program = folder.appendingPathComponent("draw")
        if !hasBuiltDraw {
            try run(
                MetalTranslator().clang, [Self.tests.path + "/Harness/draw.c", "-o", program.path, "-lEGL", "-lGL"])
            hasBuiltDraw = true
        }
        let output = folder.appendingPathComponent("pixels")
        let inputs = function.parameters.flatMap { [$0.type.rawValue, $0.uniform ?? "", $0.texture ?? ""] }
        try run(program, [shader.path, output.path] + inputs)
        return try pixels(in: output)
    }

    /// The pictures of the functions, from a build without optimisation.
    func drawNatively(_ names: [String], in file: URL) throws -> [[SIMD4<Float>]] {
        try MetalHeaders.write(to: folder)
        let program = folder.appendingPathComponent("native")
        let inputs = ["-DSHADER=\"\(file.path)\"", "-DFUNCTIONS=\(names.joined(separator: ","))", "-I", folder.path]
        try run(
            MetalTranslator().clang,
            Clang.languageFlags + inputs + [Self.tests.path + "/Harness/native.cpp", "-o", program.path, "-lm"])
        let output = try write("", to: "native pixels")
        let handle = try FileHandle(forWritingTo: output)
        try run(program, [], output: handle.fileDescriptor)
        try handle.close()
        let all = try pixels(in: output)
        let count = Self.side * Self.side
        return stride(from: 0, to: all.count, by: count).map { Array(all[$0..<$0 + count]) }
    }

    private func pixels(in file: URL) throws -> [SIMD4<Float>] {
        try Data(contentsOf: file).withUnsafeBytes { bytes in
            stride(from: 0, to: bytes.count, by: 16).map {
                bytes.loadUnaligned(fromByteOffset: $0, as: SIMD4<Float>.self)
            }
        }
    }

    private func run(_ program: URL?, _ arguments: [String], output: Int32? = nil) throws {
        let environment = ProcessInfo.processInfo.environment.merging(["LIBGL_ALWAYS_SOFTWARE": "1"]) { $1 }
        let process = try ChildProcess(
            try #require(program, "`make test` installs the programs that tests need"), arguments: arguments,
            environment: environment, output: output)
        let outcome = try #require(withExtendedLifetime(process) { process.wait(until: .now() + 120) })
        try #require(outcome.status == 0, "\(arguments): \(outcome.log)")
    }
}
