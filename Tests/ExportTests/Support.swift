import Foundation
import Testing
import WhirlExport

/// An empty folder that lasts as long as a test.
final class Folder: Sendable {
    let path = NSTemporaryDirectory() + "whirl é '$(x)' -\(UUID())"

    init() throws {
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: false)
    }

    deinit { try? FileManager.default.removeItem(atPath: path) }

    subscript(name: String) -> String { path + "/" + name }

    /// Hidden ones too.
    var names: [String] { ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? ["?"]).sorted() }

    func text(of name: String) throws -> String { try String(contentsOfFile: self[name], encoding: .utf8) }

    func write(_ text: String, to name: String) throws {
        try Data(text.utf8).write(to: URL(fileURLWithPath: self[name]))
    }
}

/// Runs a program, which must succeed.
@discardableResult
func output(of arguments: String...) throws -> Data {
    let (process, pipe) = (Process(), Pipe())
    (process.executableURL, process.arguments) = (URL(fileURLWithPath: "/usr/bin/env"), arguments)
    (process.standardInput, process.standardOutput) = (FileHandle.nullDevice, pipe)
    let ended = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in ended.signal() }
    try process.run()
    let data = pipe.fileHandleForReading.readDataToEndOfFile()
    ended.wait()
    try #require(process.terminationStatus == 0, "\(arguments) failed")
    return data
}

/// The message of the error that it throws.
func complaint(_ body: () throws -> Void) -> String {
    do { try body() } catch { return "\(error)" }
    return "no error"
}
