import Foundation
import WhirlGeometry

extension Path {
    /// Reads the path data of SVG 1.1, or gives nil if it is malformed.
    package init?(svgData: some StringProtocol) {
        var reader = PathDataReader(rest: Array(svgData.utf8)[...])
        guard reader.read() else { return nil }
        self = reader.path
    }
}

private struct PathDataReader {
    var rest: ArraySlice<UInt8>
    private(set) var path: Path = Path()
    /// The last control point, if the last command was a curve, for `S` and `T` to mirror.
    private var control: (point: Vector, isCubic: Bool)?

    init(rest: ArraySlice<UInt8>) {
        self.rest = rest
    }

    private var current: Vector { path.currentPoint.map { Vector($0) } ?? .zero }

    mutating func read() -> Bool {
        var command: Character = " "
        while let next: Character = peek() {
            if next.isLetter {
                command = next
                rest.removeFirst()
            } else if "Mm".contains(command) {
                command = command == "M" ? "L" : "l"
            } else if "Zz".contains(command) {
                return false
            }
            guard perform(command) != nil else { return false }
        }
        return true
    }

    private mutating func perform(_ command: Character) -> Void? {
        let start = current
        let previous = control.take()
        let origin: Vector = command.isLowercase ? start : .zero
        let kind: String = command.uppercased()
        let pointCount: Int = ["M": 1, "L": 1, "T": 1, "S": 2, "Q": 2, "C": 3][kind] ?? 0
        guard let values: [Double] = numbers(2 * pointCount) else { return nil }
        var points: [Vector] = (0..<pointCount).map { origin + Vector(values[2 * $0], values[2 * $0 + 1]) }
        if kind == "S" || kind == "T" {
            let mirrored: Vector? = previous.flatMap { $0.isCubic == (kind == "S") ? 2 * start - $0.point : nil }
            points.insert(mirrored ?? start, at: 0)
        }
        switch kind {
        case "M": path.move(to: CGPoint(points[0]))
        case "L": path.addLine(to: CGPoint(points[0]))
        case "H": return number().map { path.addLine(to: CGPoint(x: origin.x + $0, y: start.y)) }
        case "V": return number().map { path.addLine(to: CGPoint(x: start.x, y: origin.y + $0)) }
        case "C", "S":
            path.addCurve(to: CGPoint(points[2]), control1: CGPoint(points[0]), control2: CGPoint(points[1]))
            control = (points[1], true)
        case "Q", "T":
            path.addQuadCurve(to: CGPoint(points[1]), control: CGPoint(points[0]))
            control = (points[0], false)
        case "A":
            guard let oval: [Double] = numbers(3), let isLarge: Bool = flag(), let isClockwise: Bool = flag(),
                let end: [Double] = numbers(2)
            else { return nil }
            addArc(
                to: origin + Vector(end[0], end[1]), radii: Vector(abs(oval[0]), abs(oval[1])), tilt: .degrees(oval[2]),
                isLarge: isLarge, isClockwise: isClockwise)
        case "Z": path.closeSubpath()
        default: return nil
        }
        return ()
    }

    /// Finds the centre in the space where the ellipse is a unit circle, which grows if it cannot span the chord.
    private mutating func addArc(to end: Vector, radii: Vector, tilt: Angle, isLarge: Bool, isClockwise: Bool) {
        guard radii.min() > 0, end != current else { return path.addLine(to: CGPoint(end)) }
        let frame: CGAffineTransform = CGAffineTransform(rotationAngle: tilt.radians).scaledBy(x: radii.x, y: radii.y)
        let from = Vector(CGPoint(current).applying(frame.inverted()))
        let half: Vector = (Vector(CGPoint(end).applying(frame.inverted())) - from) / 2
        let radius: Double = max(1, half.length)
        let depth: Double = (radius * radius - half.length * half.length).squareRoot()
        let center: Vector = from + half + half.normalized.perpendicular * (isLarge == isClockwise ? -depth : depth)
        let shorter: Double = 2 * asin(half.length / radius)
        path.addRelativeArc(
            center: CGPoint(center), radius: radius, startAngle: .radians(atan2(from.y - center.y, from.x - center.x)),
            delta: .radians((isLarge ? 2 * .pi - shorter : shorter) * (isClockwise ? 1 : -1)), transform: frame)
    }

    /// The next character that is not a separator.
    private mutating func peek() -> Character? {
        rest = rest.drop { $0 <= UInt8(ascii: " ") || $0 == UInt8(ascii: ",") }
        return rest.first.map { Character(Unicode.Scalar($0)) }
    }

    private mutating func flag() -> Bool? {
        guard let digit: Character = peek(), digit == "0" || digit == "1" else { return nil }
        rest.removeFirst()
        return digit == "1"
    }

    private mutating func numbers(_ count: Int) -> [Double]? {
        let values: [Double] = (0..<count).compactMap { _ in number() }
        return values.count == count ? values : nil
    }

    /// A sign or a second decimal point starts the next number.
    private mutating func number() -> Double? {
        _ = peek()
        var text = ""
        for character in rest.lazy.map({ Character(Unicode.Scalar($0)) }) {
            let continues: Bool =
                switch character {
                case "0"..."9", "e": true
                case ".": !text.contains(".")
                case "-", "+": text.isEmpty || text.last == "e"
                default: false
                }
            guard continues else { break }
            text.append(character)
        }
        rest.removeFirst(text.count)
        return Double(text)
    }
}
