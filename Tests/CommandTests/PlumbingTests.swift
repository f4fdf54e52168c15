import Foundation
import Testing
import Workbench

struct PlumbingTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    /// Descriptor 9 is a pipe that nothing reads.
    func shell(_ line: String) async throws -> Program {
        let closed = "mkfifo pipe; exec 8<>pipe 9>pipe 8<&-; rm pipe; "
        return try await Program(
            ["sh", "-c", closed + line, Program.whirl], in: folder, environment: folder.cacheEnvironment
        )
        .finished()
    }

    @Test(arguments: [
        (">/dev/full", "No space left on device"), (">&-", "Bad file descriptor"), (">&9", "Broken pipe"),
    ])
    func outputThatCannotBeWrittenFails(redirection: String, reason: String) async throws {
        for command in ["list", "--version", "inspect polygon"] {
            let run = try await shell("\"$0\" \(command) \(redirection)")
            #expect(run.status == 1 && run.errors == "whirl: cannot write to standard output: \(reason)\n")
        }
        #expect(try await shell("\"$0\" nothing 2\(redirection)").status == 2)
    }

    @Test(arguments: [["MESA_GL_VERSION_OVERRIDE": "2.1"], ["__EGL_VENDOR_LIBRARY_FILENAMES": "/nowhere"]])
    func withoutOpenGL3ThePackageIsNamed(environment: [String: String]) async throws {
        let run = try await whirl(["render", "polygon", "-o", "a.png"], in: folder, environment: environment)
        #expect(run.status == 1 && run.errors.contains("OpenGL 3.0") && run.errors.contains("libgl1-mesa-dri"))
        #expect(try folder.names().isEmpty)
    }

    @Test func sdlsSoftwareRendererIsNeverUsed() async throws {
        let run = try await whirl(
            ["bench", "polygon", "--frames", "2", "--json"], environment: ["SDL_RENDER_DRIVER": "software"])
        #expect(run.status == 0 && run.output.contains("\"opengl\""))
    }

    @Test func aSceneOutlivesAClosedPipe() async throws {
        try folder.write("A.swift", "#Preview { Text(\"a\").onAppear { print(1); fputs(\"2\\n\", stderr) } }")
        let run = try await shell("\"$0\" inspect A.swift 2>&9")
        #expect(run.status == 0 && run.output.contains("\"a\""))
    }

    @Test(arguments: [SIGINT, SIGTERM, SIGKILL], ["A.swift -o a.png", "polygon --duration 1 -o a.gif"])
    func aToolEndsWithWhirl(signal: Int32, arguments: String) async throws {
        try folder.write("A.swift", "#Preview { Circle() }")
        var environment = folder.cacheEnvironment
        environment["PATH"] = URL(filePath: #filePath).deletingLastPathComponent().path + "/SlowTools:/usr/bin:/bin"
        let run = try Program(
            [Program.whirl, "render"] + arguments.components(separatedBy: " "), in: folder, environment: environment)
        let tool = try await wait(for: "the tool") {
            (try? String(contentsOfFile: folder.path("tool"), encoding: .utf8)).flatMap { Int32($0.dropLast()) }
        }
        kill(run.identifier, signal)
        // Where nothing reaps orphans, it stays listed without its executable.
        try await wait(for: "the tool to end") { access("/proc/\(tool)/exe", F_OK) == 0 ? nil : true }
    }
}
