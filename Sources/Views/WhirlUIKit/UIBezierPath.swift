/// The corners of a rectangle that a `UIBezierPath` rounds.
public struct UIRectCorner: OptionSet, Sendable {
    public let rawValue: UInt

    public static let topLeft: Self = Self(rawValue: 1)
    public static let topRight: Self = Self(rawValue: 2)
    public static let bottomLeft: Self = Self(rawValue: 4)
    public static let bottomRight: Self = Self(rawValue: 8)
    public static let allCorners: Self = Self(rawValue: .max)

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}

/// UIKit's way of building a path. It cannot draw: show it with `Path(bezierPath.cgPath)`.
public final class UIBezierPath {
    private var path: Path = Path()

    // These are for `fill()` and `stroke()`, and do not reach `cgPath`.
    public var lineWidth: CGFloat = 1
    public var miterLimit: CGFloat = 10
    public var lineCapStyle: CGLineCap = .butt
    public var lineJoinStyle: CGLineJoin = .miter
    public var usesEvenOddFillRule: Bool = false

    public init() {}

    public init(cgPath: CGPath) {
        path = Path(cgPath)
    }

    public init(rect: CGRect) {
        path = Path(rect)
    }

    /// The ellipse that fits the rectangle.
    public init(ovalIn rect: CGRect) {
        path = Path(ellipseIn: rect)
    }

    /// A rectangle with continuous corners, as `RoundedRectangle` has by default.
    public init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
        path = Path(roundedRect: rect, cornerRadius: cornerRadius)
    }

    /// A rectangle with some corners rounded. The radius is `cornerRadii.width`; UIKit too ignores the height.
    public init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
        func radius(_ corner: UIRectCorner) -> CGFloat { corners.contains(corner) ? cornerRadii.width : 0 }
        let radii = RectangleCornerRadii(
            topLeading: radius(.topLeft), bottomLeading: radius(.bottomLeft), bottomTrailing: radius(.bottomRight),
            topTrailing: radius(.topRight))
        path = Path(roundedRect: rect, cornerRadii: radii)
    }

    /// An arc of a circle. Angles are in radians, and `clockwise` is as it looks on screen.
    public init(arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
        addArc(withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
    }

    /// A copy of the path so far.
    public var cgPath: CGPath { path.cgPath }
    /// The smallest rectangle around the path, which need not hold its control points.
    public var bounds: CGRect { path.boundingRect }
    /// Where the next segment starts, or zero if the path is empty.
    public var currentPoint: CGPoint { path.currentPoint ?? .zero }

    /// Starts a new subpath.
    public func move(to point: CGPoint) { path.move(to: point) }

    /// Adds a straight line from the current point.
    public func addLine(to point: CGPoint) { path.addLine(to: point) }

    /// Adds a quadratic Bézier curve from the current point.
    public func addQuadCurve(to endPoint: CGPoint, controlPoint: CGPoint) {
        path.addQuadCurve(to: endPoint, control: controlPoint)
    }

    /// Adds a cubic Bézier curve from the current point.
    public func addCurve(to endPoint: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
        path.addCurve(to: endPoint, control1: controlPoint1, control2: controlPoint2)
    }

    /// Adds a circular arc. Angles are in radians, and `clockwise` is as it looks on screen, unlike `Path`'s.
    public func addArc(
        withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        path.addArc(
            center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
            clockwise: !clockwise)
    }

    /// Closes the subpath with a line back to its start.
    public func close() { path.closeSubpath() }

    /// Adds the subpaths of another path.
    public func append(_ other: UIBezierPath) { path.addPath(other.path) }

    /// Does nothing, as in UIKit outside a graphics context. Drawing programs leave such calls in the code that they export.
    public func fill() { ignored("UIBezierPath.fill", .harmless) }
    /// Does nothing, as in UIKit outside a graphics context.
    public func stroke() { ignored("UIBezierPath.stroke", .harmless) }

    public func contains(_ point: CGPoint) -> Bool { path.contains(point, eoFill: usesEvenOddFillRule) }

    /// Transforms every point added so far.
    public func apply(_ transform: CGAffineTransform) { path = path.applying(transform) }
}
