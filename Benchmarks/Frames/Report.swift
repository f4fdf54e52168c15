import Foundation

/// Prints figures beside their targets, as Markdown tables.
enum Report {
    static func begin(_ columns: String...) {
        print("\n| " + (columns + ["Ratio", "Target", ""]).joined(separator: " | ") + " |")
        print(String(repeating: "|---", count: columns.count + 3) + "|")
    }

    static func row(_ labels: String..., figures: [Double], ratio: Double, target: Double) {
        let cells: [String] =
            labels + (figures + [ratio]).map { String(format: $0 < 0.1 ? "%.3f" : $0 < 100 ? "%.2f" : "%.0f", $0) }
            + [String(format: "%g", target), ratio <= target ? "met" : "**missed**"]
        print("| " + cells.joined(separator: " | ") + " |")
        fflush(nil)
    }
}
