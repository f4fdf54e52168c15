import Foundation

extension Path {
    /// One move, line, curve or close of a path. Each line or curve starts where the previous element ended.
    public enum Element: Equatable, Sendable {
        case move(to: CGPoint)
        case line(to: CGPoint)
        case quadCurve(to: CGPoint, control: CGPoint)
        case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
        case closeSubpath
    }

    /// Calls `body` with each element in order. Arcs and built-in shapes appear as lines and cubic curves.
    public func forEach(_ body: (Element) -> Void) {
        var index = 0
        func point(_ offset: Int) -> CGPoint { CGPoint(points[index + offset]) }
        for verb in verbs {
            switch verb {
            case .move: body(.move(to: point(0)))
            case .line: body(.line(to: point(0)))
            case .quadCurve: body(.quadCurve(to: point(1), control: point(0)))
            case .curve: body(.curve(to: point(2), control1: point(0), control2: point(1)))
            case .close: body(.closeSubpath)
            }
            index += verb.pointCount
        }
    }
}
