import Foundation

/// Prints rows as they are measured.
enum Table {
    static func heading(_ title: String, _ columns: String...) {
        print()
        line(title, columns)
    }

    /// A row that ends with a result.
    static func row(_ name: String, _ cells: [String] = ["", "", "", ""], result: Double) {
        line(name, cells + [String(format: "%.3g", result)])
    }

    static func row(_ comparison: Comparison, on workload: Workload, indices: Int) {
        let sizes: [String] = ["\(workload.points.count)", "\(indices / 3)"]
        row(workload.name, sizes + [comparison.ours, comparison.theirs].map(microseconds), result: comparison.ratio)
    }

    static func microseconds(_ seconds: Double) -> String { String(format: "%.0f", seconds * 1e6) }

    private static func line(_ name: String, _ cells: [String]) {
        let columns: [String] = cells.map { String(repeating: " ", count: max(1, 12 - $0.count)) + $0 }
        print(name.padding(toLength: 32, withPad: " ", startingAt: 0) + columns.joined())
    }
}
