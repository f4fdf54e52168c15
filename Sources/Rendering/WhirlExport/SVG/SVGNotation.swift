import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

extension Double {
    /// A length or a fraction, to a thousandth.
    var svg: String { abs(self) < 1e15 ? Self.trimmed("\((self * 1000).rounded() / 1000 + 0)") : preciseSVG }

    /// A factor, to seven digits. SVG's numbers are finite and of single precision, so this clamps, and NaN becomes 0.
    var preciseSVG: String { isNaN ? "0" : Self.trimmed("\(Float(min(max(self, -1e38), 1e38)) + 0)") }

    private static func trimmed(_ number: String) -> String {
        number.hasSuffix(".0") ? String(number.dropLast(2)) : number
    }
}

extension Affine {
    /// Nil for the identity.
    var svg: String? {
        guard self != Affine() else { return nil }
        let numbers: String = [x.x, x.y, y.x, y.y, origin.x, origin.y].map(\.preciseSVG).joined(separator: " ")
        return "matrix(\(numbers))"
    }
}

extension RGBA {
    /// Without its alpha.
    var svg: String {
        String(format: "#%02x%02x%02x", Int(red * 255 + 0.5), Int(green * 255 + 0.5), Int(blue * 255 + 0.5))
    }

    var svgOpacity: String? { alpha < 1 ? alpha.svg : nil }
}

extension Path {
    /// To a thousandth.
    var svg: String { svg(\.svg) }

    /// SVG path data, without any subpath that has a NaN or infinite point.
    func svg(_ number: (Double) -> String) -> String {
        var data = ""
        var subpath = ""
        var isFinite = true
        var rest: ArraySlice<Vector> = points[...]
        for verb in verbs {
            if verb == .move {
                if isFinite { data += subpath }
                subpath = ""
                isFinite = true
            }
            let operands: ArraySlice<Vector> = rest.prefix(verb.pointCount)
            rest = rest.dropFirst(verb.pointCount)
            isFinite = isFinite && operands.allSatisfy(\.isFinite)
            subpath += verb.svg + operands.map { "\(number($0.x)),\(number($0.y))" }.joined(separator: " ")
        }
        return isFinite ? data + subpath : data
    }
}

extension Path.Verb {
    fileprivate var svg: String {
        switch self {
        case .move: "M"
        case .line: "L"
        case .quadCurve: "Q"
        case .curve: "C"
        case .close: "Z"
        }
    }
}

extension BlendMode {
    /// The CSS name, with `multiply` standing in for `plusDarker`. Nil for `normal` and the Porter-Duff modes.
    var svg: String? {
        switch self {
        case .normal, .sourceAtop, .destinationOver, .destinationOut: nil
        case .plusDarker: "multiply"
        default: "\(self)".map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined()
        }
    }
}

extension StrokeStyle {
    var boundedMiterLimit: CGFloat { miterLimit > 1 ? min(miterLimit, 1e6) : 1 }

    var isDashed: Bool { dash.allSatisfy { $0 >= 0 } && dash.contains { $0 > 0 } }
}

extension Data {
    /// For the contents of a PNG file.
    var pngDataURL: String { "data:image/png;base64," + base64EncodedString() }
}

extension SVGElement {
    mutating func setFrame(_ box: Box) {
        self["x"] = box.lower.x.svg
        self["y"] = box.lower.y.svg
        self["width"] = box.size.x.svg
        self["height"] = box.size.y.svg
    }

    func framed(_ box: Box) -> SVGElement {
        var element = self
        element.setFrame(box)
        return element
    }

    /// Sets what differs from SVG's defaults. Lengths are multiplied by `scale`.
    mutating func setStroke(_ style: StrokeStyle, scale: Double) {
        self["stroke-width"] = (abs(Double(style.lineWidth)) * scale).preciseSVG
        self["stroke-linecap"] = style.lineCap == .butt ? nil : "\(style.lineCap)"
        self["stroke-linejoin"] = style.lineJoin == .miter ? nil : "\(style.lineJoin)"
        self["stroke-miterlimit"] = style.lineJoin == .miter ? Double(style.boundedMiterLimit).svg : nil
        guard style.isDashed else { return }
        self["stroke-dasharray"] = style.dash.map { min(Double($0) * scale, 1e9).preciseSVG }.joined(separator: " ")
        self["stroke-dashoffset"] = style.dashPhase.isNormal ? (Double(style.dashPhase) * scale).svg : nil
    }
}
