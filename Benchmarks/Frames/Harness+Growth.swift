import Foundation
import SwiftUI

/// How time and memory grow. Memory is measured in a child process for each case, which prints its figures on one line.
extension Harness {
    func compareSizes() throws {
        Report.begin("Ten times the work", "Measure", "Small", "Large", "Ratio")
        for (name, count): (String, Int) in [("swarm", 1000), ("ForEach", 500)] {
            let title = "`\(name)` of \(count) and \(10 * count)"
            let times: [Double] = try [count, 10 * count].map {
                try measure(.crowd(name, of: $0), frames: 11).milliseconds(.frame)
            }
            Report.row(title, "frame, ms", figures: times + [times[1] / times[0]])
            let sizes: [Double] = try [count, 10 * count].map { try Self.figures(from: "footprint", name, "\($0)")[0] }
            Report.row(title, "MB above an empty picture", figures: sizes + [sizes[1] / sizes[0]])
        }
    }

    func compareMemory() throws {
        Report.begin("Memory", "MB")
        let peaks: [(name: String, size: Double)] = try BenchmarkCase.tutorialScenes.map {
            ($0, try Self.figures(from: "footprint", $0)[0])
        }
        for peak in peaks.sorted(by: { $0.size > $1.size }).prefix(3) {
            Report.row("`\(peak.name)`, peak above an empty picture", figures: [peak.size])
        }
        let sizes: [Double] = try Self.figures(from: "soak")
        Report.row("The whole process, after 2,000 frames", figures: [sizes[0]])
        Report.row("The whole process, after 20,000 frames", figures: [sizes[1]])
    }

    /// Prints a case's peak resident memory above that of an empty picture, in MB.
    /// - Parameter count: The number of shapes, for "swarm" and "ForEach".
    func printFootprint(of name: String, count: Int?) throws {
        _ = try measure(BenchmarkCase(makeView: { AnyView(EmptyView()) }), frames: 1)
        let empty: Double = try megabytes("VmRSS")
        _ = try measure(count.map { .crowd(name, of: $0) } ?? .scene(name), frames: count == nil ? 120 : 3)
        if name == "spirograph" { _ = try measure(.heaviestSpirograph, frames: 10) }
        print(try megabytes("VmHWM") - empty)
    }

    /// Cycles through the tutorial scenes, 50 frames each, and prints the resident MB after 2,000 and 20,000 frames.
    func printSoak() throws {
        var sizes: [Double] = []
        for visit in 1...400 {
            let name: String = BenchmarkCase.tutorialScenes[visit % BenchmarkCase.tutorialScenes.count]
            _ = try measure(.scene(name), frames: 50 - Self.warmUpFrames)
            if visit == 40 || visit == 400 { sizes.append(try megabytes("VmRSS")) }
        }
        print(sizes[0], sizes[1])
    }

    private func megabytes(_ field: String) throws -> Double {
        let lines: [Substring] = try String(contentsOfFile: "/proc/self/status", encoding: .utf8).split(separator: "\n")
        return (lines.first { $0.hasPrefix(field) }.flatMap { Double($0.filter(\.isNumber)) } ?? .nan) / 1024
    }

    private static func figures(from arguments: String...) throws -> [Double] {
        let process = Process()
        let pipe = Pipe()
        process.executableURL = Bundle.main.executableURL
        process.arguments = arguments
        process.standardOutput = pipe
        try process.run()
        let line = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
        return line.split(whereSeparator: \.isWhitespace).compactMap { Double($0) }
    }
}
