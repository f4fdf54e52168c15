import Foundation
import WhirlGeometry
import WhirlGraphics

/// Spells the values of one drawing in Swift. Lengths follow the view's `scale`, and places are fractions of its size.
struct SwiftNotation {
    let size: CGSize

    /// To a thousandth of a point, or a hundred-thousandth of a drawing that is smaller than 100.
    func length(_ value: Double) -> String {
        Self.number(value, decimals: max(3, 5 - Int(log10(max(size.width, size.height)).rounded(.down))))
    }

    static func number(_ value: Double, decimals: Int = 3) -> String {
        let text: String = String(format: "%.\(decimals)f", value).replacing(/\.?0*$/, with: "", maxReplacements: 1)
        return text == "-0" ? "0" : text
    }

    func point(_ point: CGPoint) -> String { "CGPoint(x: \(length(point.x)), y: \(length(point.y)))" }

    /// The calls that build a path, a line for each.
    func calls(building path: Path) -> [String] {
        var lines: [String] = []
        // swift-format-ignore: ReplaceForEachWithForLoop
        path.forEach { element in
            switch element {
            case .move(let end): lines.append("path.move(to: \(point(end)))")
            case .line(let end): lines.append("path.addLine(to: \(point(end)))")
            case .quadCurve(let end, let control):
                lines.append("path.addQuadCurve(to: \(point(end)), control: \(point(control)))")
            case .curve(let end, let first, let second):
                lines += [
                    "path.addCurve(", "    to: \(point(end)),",
                    "    control1: \(point(first)), control2: \(point(second)))",
                ]
            case .closeSubpath: lines.append("path.closeSubpath()")
            }
        }
        return lines
    }

    /// The string that `Path.init(_:)` reads, a line for each element.
    func description(of path: Path) -> [String] {
        let letters: [Path.Verb: String] = [.move: "m", .line: "l", .quadCurve: "q", .curve: "c", .close: "h"]
        var rest: ArraySlice<Vector> = path.points[...]
        return path.verbs.map { verb in
            defer { rest = rest.dropFirst(verb.pointCount) }
            return rest.prefix(verb.pointCount).map { "\(length($0.x)) \(length($0.y)) " }.joined()
                + letters[verb, default: ""]
        }
    }

    func color(_ color: RGBA) -> String {
        if color == .black || color == .white { return color == .black ? "Color.black" : "Color.white" }
        let opacity: String = color.alpha < 1 ? ", opacity: \(Self.number(color.alpha))" : ""
        let red: String = Self.number(color.red)
        let green: String = Self.number(color.green)
        let blue: String = Self.number(color.blue)
        return "Color(red: \(red), green: \(green), blue: \(blue)\(opacity))"
    }

    /// One line for a colour, and several for a gradient.
    func style(_ paint: Paint) -> [String] {
        if case .color(let plain) = paint { return [color(plain)] }
        guard case .gradient(let gradient) = paint else { return [color(.clear)] }
        func place(_ point: CGPoint) -> String {
            let x: Double = point.x / size.width
            let y: Double = point.y / size.height
            return "UnitPoint(x: \(Self.number(x, decimals: 5)), y: \(Self.number(y, decimals: 5)))"
        }
        let stops: [String] = gradient.stops.map {
            ".init(color: \(color($0.color)), location: \(Self.number($0.location, decimals: 5))),"
        }
        let list: [String] = ["Gradient(stops: ["] + stops.indented() + ["]).colorSpace(.device),"]
        if case .linear(let start, let end) = gradient.geometry {
            return [".linearGradient("] + (list + ["startPoint: \(place(start)), endPoint: \(place(end)))"]).indented()
        }
        guard case .radial(let center, _, let radius, _) = gradient.geometry else { return [color(.clear)] }
        return [".radialGradient("]
            + (list + ["center: \(place(center)), startRadius: 0, endRadius: \(length(radius)) * scale)"]).indented()
    }

    func style(_ stroke: StrokeStyle) -> String {
        let arguments: [String?] = [
            "lineWidth: \(length(stroke.lineWidth)) * scale",
            stroke.lineCap == .butt ? nil : "lineCap: .\(stroke.lineCap)",
            stroke.lineJoin == .miter
                ? "miterLimit: \(Self.number(stroke.miterLimit))" : "lineJoin: .\(stroke.lineJoin)",
            stroke.dash.isEmpty
                ? nil : "dash: [\(stroke.dash.map { length($0) + " * scale" }.joined(separator: ", "))]",
            stroke.dashPhase == 0 ? nil : "dashPhase: \(length(stroke.dashPhase)) * scale",
        ]
        return "StrokeStyle(\(arguments.compactMap(\.self).joined(separator: ", ")))"
    }
}

extension [String] {
    func indented(by levels: Int = 1) -> [String] {
        map { $0.isEmpty ? $0 : String(repeating: "    ", count: levels) + $0 }
    }
}
