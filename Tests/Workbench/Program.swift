import Foundation

/// A child process whose output a test reads. It has no display unless given one, and is killed when released.
package final class Program: @unchecked Sendable {
    /// The command, as built beside the tests.
    package static let whirl = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().deletingLastPathComponent()
        .appending(path: "whirl").path

    private let process = Process()
    private let logs: Folder

    package init(_ arguments: [String], in folder: Folder? = nil, environment: [String: String] = [:]) throws {
        logs = try Folder()
        process.executableURL = URL(filePath: "/usr/bin/env")
        // A test's thread has signals blocked, which a program would inherit.
        process.arguments = ["--default-signal"] + arguments
        process.currentDirectoryURL = (folder ?? logs).url
        process.environment = ProcessInfo.processInfo.environment
            .filter { !["DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "GDK_SCALE"].contains($0.key) }
            .merging(environment) { $1 }
        let streams = [try logs.write("output", ""), try logs.write("errors", "")].map(
            FileHandle.init(forWritingAtPath:))
        // Foundation never frees a `Process` that has run, so the handles would stay open.
        defer { for stream in streams { try? stream?.close() } }
        process.standardOutput = streams[0]
        process.standardError = streams[1]
        try process.run()
    }

    deinit { if process.isRunning { kill(process.processIdentifier, SIGKILL) } }

    package var identifier: Int32 { process.processIdentifier }
    package var isRunning: Bool { process.isRunning }
    package var status: Int32 { process.terminationStatus }
    package var output: String { log("output") }
    package var errors: String { log("errors") }

    @discardableResult
    package func finished() async throws -> Program {
        _ = try await wait(for: "\(process.arguments ?? []) to end") { isRunning ? nil : true }
        return self
    }

    private func log(_ name: String) -> String {
        String(decoding: FileManager.default.contents(atPath: logs.path(name)) ?? Data(), as: UTF8.self)
    }
}

/// Runs the whirl command to its end.
@discardableResult
package func whirl(_ arguments: [String], in folder: Folder? = nil, environment: [String: String] = [:]) async throws
    -> Program
{
    try await Program([Program.whirl] + arguments, in: folder, environment: environment).finished()
}
