import Foundation
import Testing
import WhirlRendering
import Workbench

extension Folder {
    func text(of name: String) throws -> String { try String(contentsOfFile: path(name), encoding: .utf8) }
}

extension Bitmap {
    /// The mean difference in levels of 255, over the pixels that either picture inks.
    func difference(from other: Bitmap) throws -> Double {
        try #require(width == other.width && height == other.height)
        var sum = 0
        var count = 0
        for (a, b) in zip(pixels, other.pixels) {
            let words = (unsafeBitCast(a, to: UInt32.self), unsafeBitCast(b, to: UInt32.self))
            guard words != (.max, .max) else { continue }
            count += 1
            if words.0 != words.1 { sum += (0..<4).reduce(0) { max($0, abs(Int(a[$1]) - Int(b[$1]))) } }
        }
        try #require(count > 500)
        return Double(sum) / Double(count)
    }
}

/// Runs a program, which must succeed.
@discardableResult
func output(of arguments: String...) throws -> Data {
    let process = Process()
    let pipe = Pipe()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = arguments
    process.standardInput = FileHandle.nullDevice
    process.standardOutput = pipe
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
