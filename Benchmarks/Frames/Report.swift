import Foundation

/// Prints figures as Markdown tables.
enum Report {
    static func begin(_ columns: String...) {
        print("\n| " + columns.joined(separator: " | ") + " |")
        print(String(repeating: "|---", count: columns.count) + "|")
    }

    static func row(_ labels: String..., figures: [Double]) {
        let cells: [String] =
            labels + figures.map { String(format: $0 < 0.1 ? "%.3f" : $0 < 100 ? "%.2f" : "%.0f", $0) }
        print("| " + cells.joined(separator: " | ") + " |")
        fflush(nil)
    }
}
