/// A `--vary` option: something about a run of the scene, and the values to give it in turn.
package struct Variation {
    /// Each tile of a movie runs a process of its own.
    package static let tileLimit: Int = 100

    package let name: String
    package let values: [String]

    package init(_ text: String) throws(UsageError) {
        guard let match = text.wholeMatch(of: /(.+)=([^=]+)/) else {
            throw UsageError(
                "--vary takes NAME=VALUES, such as seed=1...12 or dark=no,yes, not \(text.debugDescription)")
        }
        name = String(match.1)
        var values: [String] = []
        for part in match.2.components(separatedBy: ",").map({ $0.trimmingCharacters(in: .whitespaces) }) {
            guard !part.isEmpty else { throw UsageError("--vary \(text) has an empty value") }
            values += try Self.expand(part)
        }
        self.values = values
    }

    private static func expand(_ part: String) throws(UsageError) -> [String] {
        guard let range = part.wholeMatch(of: /([-\d.]+?)\.\.\.?([-\d.]+)/) else { return [part] }
        guard part.contains("..."), let first = Int128(range.1), let last = Int128(range.2), first <= last else {
            throw UsageError("a range in --vary goes up by whole numbers, as 1...12 does, and \(part) does not")
        }
        guard last - Int128(tileLimit) < first else { throw tooManyTiles }
        return (first...last).map(\.description)
    }

    fileprivate static var tooManyTiles: UsageError { UsageError("--vary draws at most \(tileLimit) tiles") }
}

/// The choices that tell one run of a scene from another.
package struct Variant {
    /// Of a picture, or of a movie's first frame.
    package var time: Double
    package var seed: UInt64
    package var screen: ScreenTraits
    /// What to set at the start.
    var controls: [(label: String, value: String)] = []
    var caption: String = ""

    package init(time: Double, seed: UInt64, screen: ScreenTraits) {
        self.time = time
        self.seed = seed
        self.screen = screen
    }

    /// A variant for each tile, row by row. The first variation makes the columns, and the second the rows.
    package func varied(by variations: [Variation]) throws(UsageError) -> [Variant] {
        guard variations.count <= 2 else {
            throw UsageError("--vary may be given twice: for the columns, and the rows")
        }
        guard Set(variations.map(\.name)).count == variations.count else {
            throw UsageError("--vary names \(variations[0].name) twice")
        }
        guard variations.reduce(1, { $0 * $1.values.count }) <= Variation.tileLimit else {
            throw Variation.tooManyTiles
        }
        var variants: [Variant] = [self]
        for variation in variations {
            var grid: [Variant] = []
            for value in variation.values {
                for variant in variants { grid.append(try variant.setting(variation.name, to: value)) }
            }
            variants = grid
        }
        return variants
    }

    private func setting(_ name: String, to value: String) throws(UsageError) -> Variant {
        func read<Value>(_ result: Value?, as expected: String) throws(UsageError) -> Value {
            guard let result else {
                throw UsageError("--vary \(name) takes \(expected), not \(value.debugDescription)")
            }
            return result
        }
        var variant: Variant = self
        var label: String = "\(name) \(value)"
        switch name {
        case "time":
            variant.time = try read(Double(finite: value).flatMap { $0 >= 0 ? $0 : nil }, as: "seconds from 0 upwards")
            label = value + " s"
        case "seed": variant.seed = try read(UInt64(value), as: "whole numbers from 0 upwards")
        case "device":
            variant.screen.device = try read(
                Device(rawValue: value.lowercased()), as: Device.allCases.map(\.rawValue).joined(separator: ", "))
            label = value
        case "dark":
            variant.screen.isDark = try read(Bool(answer: value), as: "no or yes")
            label = variant.screen.isDark ? "dark" : "light"
        default: variant.controls.append((name, value))
        }
        variant.caption += caption.isEmpty ? label : ", " + label
        return variant
    }
}

extension Bool {
    init?(answer: String) {
        let position: Int? = ["no", "yes", "off", "on", "false", "true", "0", "1"].firstIndex(of: answer.lowercased())
        guard let position else { return nil }
        self = !position.isMultiple(of: 2)
    }
}
