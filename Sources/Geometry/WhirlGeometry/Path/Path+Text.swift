import Foundation

extension Path: LosslessStringConvertible {
    /// Each element as its coordinates, to six digits, and then a letter: `0 0 m 100 0 l 100 60 l h`.
    public var description: String {
        var words: [String] = []
        var rest: ArraySlice<Vector> = points[...]
        for verb in verbs {
            words += rest.prefix(verb.pointCount).map { String(format: "%g %g", $0.x + 0, $0.y + 0) }
            words.append(verb.letter)
            rest = rest.dropFirst(verb.pointCount)
        }
        return words.joined(separator: " ")
    }

    /// Parses the format of `description`, or gives nil if the string is malformed.
    ///
    /// It also reads `re` (a rectangle), `t` (a quadratic curve with a mirrored control point), `v` (a cubic whose
    /// first control point is its start) and `y` (a cubic whose second control point is its end).
    public init?(_ string: String) {
        self.init()
        var numbers: [Double] = []
        for word in string.split(whereSeparator: \.isWhitespace) {
            if let number = Double(word) {
                numbers.append(number)
                continue
            }
            guard numbers.count.isMultiple(of: 2) else { return nil }
            let operands: [Vector] = stride(from: 0, to: numbers.count, by: 2).map {
                Vector(numbers[$0], numbers[$0 + 1])
            }
            guard perform(word, with: operands) else { return nil }
            numbers.removeAll(keepingCapacity: true)
        }
        guard numbers.isEmpty else { return nil }
    }

    /// - Returns: Whether the command exists and takes that many points.
    private mutating func perform(_ command: Substring, with operands: [Vector]) -> Bool {
        let current: Vector = currentPosition ?? .zero
        switch (command, operands.count) {
        case ("m", 1): appendMove(to: operands[0])
        case ("l", 1): appendLine(to: operands[0])
        case ("q", 2): appendQuadCurve(operands[0], operands[1])
        case ("c", 3): appendCurve(operands[0], operands[1], operands[2])
        case ("h", 0): closeSubpath()
        case ("v", 2): appendCurve(current, operands[0], operands[1])
        case ("y", 2): appendCurve(operands[0], operands[1], operands[1])
        case ("t", 1):
            let control: Vector = verbs.last == .quadCurve || verbs.last == .curve ? points[points.count - 2] : current
            appendQuadCurve(current + (current - control), operands[0])
        case ("re", 2):
            addRect(CGRect(x: operands[0].x, y: operands[0].y, width: operands[1].x, height: operands[1].y))
        default: return false
        }
        return true
    }
}

extension Path.Verb {
    fileprivate var letter: String {
        switch self {
        case .move: "m"
        case .line: "l"
        case .quadCurve: "q"
        case .curve: "c"
        case .close: "h"
        }
    }
}
