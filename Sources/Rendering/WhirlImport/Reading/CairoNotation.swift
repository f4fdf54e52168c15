import Foundation
import WhirlGeometry
import WhirlGraphics

// The few forms in which Cairo writes SVG's values.

extension String {
    /// The numbers in a value such as "matrix(1, 0, 0, 1, 5, 5)", "rgb(100%,0%,0%)" or "16pt".
    var numbers: [Double] {
        utf8.split { !"0123456789.-".utf8.contains($0) }.compactMap { Double(Substring($0)) }
    }
}

extension XMLTree {
    func number(_ attribute: String) -> Double? { self[attribute]?.numbers.first }

    func point(_ x: String, _ y: String) -> CGPoint { CGPoint(x: number(x) ?? 0, y: number(y) ?? 0) }

    var size: CGSize { CGSize(width: number("width") ?? 0, height: number("height") ?? 0) }

    var link: String? { self["xlink:href"] ?? self["href"] }

    func transform(_ attribute: String = "transform") -> CGAffineTransform {
        let terms: [Double] = self[attribute]?.numbers ?? []
        if terms.count == 2 { return CGAffineTransform(translationX: terms[0], y: terms[1]) }
        return terms.count == 6
            ? CGAffineTransform(terms[0], terms[1], terms[2], terms[3], terms[4], terms[5]) : .identity
    }

    /// Of a `filter` that is one `feColorMatrix`.
    var colorMatrix: PixelFilter? {
        guard children.count == 1, let terms: [Double] = children[0]["values"]?.numbers, terms.count == 20 else {
            return nil
        }
        let rows: [SIMD4<Double>] = (0..<4).map { SIMD4(terms[5 * $0..<5 * $0 + 4]) }
        return .colorMatrix(
            red: rows[0], green: rows[1], blue: rows[2], alpha: rows[3],
            offset: SIMD4(terms[4], terms[9], terms[14], terms[19]))
    }

    /// Of a `path`, whose commands are M, L, C and Z, or of a `rect`.
    var outline: Path {
        guard let data: String = self["d"] else { return Path(CGRect(origin: self.point("x", "y"), size: size)) }
        var path = Path()
        var words: ArraySlice<Substring.UTF8View> = data[...].utf8.split(separator: UInt8(ascii: " "))[...]
        func number() -> Double { words.popFirst().flatMap { Double(Substring($0)) } ?? 0 }
        func point() -> CGPoint { CGPoint(x: number(), y: number()) }
        while let command: UInt8 = words.popFirst()?.first {
            switch UnicodeScalar(command) {
            // Cairo ends a closed path with a move that draws nothing.
            case "M": if words.count > 2 { path.move(to: point()) }
            case "L": path.addLine(to: point())
            case "C":
                let first: CGPoint = point()
                let second: CGPoint = point()
                path.addCurve(to: point(), control1: first, control2: second)
            case "Z":
                path.closeSubpath()
                if words.dropFirst(3).first?.first == UInt8(ascii: "M") { words.removeFirst(3) }
            default: break
            }
        }
        return path
    }
}

extension RGBA {
    init?(percentages text: String?, opacity: String?) {
        guard let text, text.hasPrefix("rgb("), case let parts:[Double] = text.numbers, parts.count == 3 else {
            return nil
        }
        self.init(red: parts[0] / 100, green: parts[1] / 100, blue: parts[2] / 100, alpha: opacity?.numbers.first ?? 1)
    }
}

extension BlendMode {
    private static let bySVGName: [String: BlendMode] = [
        "normal": .normal, "src": .normal, "src-over": .normal, "src-atop": .sourceAtop, "dst-over": .destinationOver,
        "dst-out": .destinationOut, "plus": .plusLighter, "multiply": .multiply, "screen": .screen, "overlay": .overlay,
        "darken": .darken, "lighten": .lighten, "color-dodge": .colorDodge, "color-burn": .colorBurn,
        "hard-light": .hardLight, "soft-light": .softLight, "difference": .difference, "exclusion": .exclusion,
        "hue": .hue, "saturation": .saturation, "color": .color, "luminosity": .luminosity,
    ]

    /// From an `feBlend`'s mode, or the `comp-op` of Cairo 1.16.
    init?(svg name: String) {
        guard let mode: BlendMode = Self.bySVGName[name] else { return nil }
        self = mode
    }
}

extension StrokeStyle {
    init(attributes: [String: String]) {
        let caps: [String: CGLineCap] = ["round": .round, "square": .square]
        let joins: [String: CGLineJoin] = ["round": .round, "bevel": .bevel]
        self.init(
            lineWidth: attributes["stroke-width"]?.numbers.first ?? 1,
            lineCap: attributes["stroke-linecap"].flatMap { caps[$0] } ?? .butt,
            lineJoin: attributes["stroke-linejoin"].flatMap { joins[$0] } ?? .miter,
            miterLimit: attributes["stroke-miterlimit"]?.numbers.first ?? 4,
            dash: attributes["stroke-dasharray"]?.numbers.map { CGFloat($0) } ?? [],
            dashPhase: attributes["stroke-dashoffset"]?.numbers.first ?? 0)
    }
}
