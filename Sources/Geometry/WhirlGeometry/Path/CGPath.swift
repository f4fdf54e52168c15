import Foundation

/// Which points are inside a path: `winding` is the non-zero rule, and `evenOdd` takes odd winding numbers.
public enum CGPathFillRule: Sendable {
    case winding
    case evenOdd
}

/// The kind of a `CGPathElement`, which tells how many points it has.
public enum CGPathElementType: Sendable {
    case moveToPoint
    case addLineToPoint
    case addQuadCurveToPoint
    case addCurveToPoint
    case closeSubpath
}

/// One move, line, curve or close, as `CGPath.applyWithBlock(_:)` passes it.
public struct CGPathElement {
    public var type: CGPathElementType
    /// The control points, and then the end point. The pointer is valid only inside the block.
    public var points: UnsafeMutablePointer<CGPoint>
}

/// An immutable path with Core Graphics' interface. It wraps a `Path`.
public class CGPath: @unchecked Sendable {
    fileprivate var path: Path

    fileprivate init(_ path: Path) {
        self.path = path
    }

    /// A closed rectangle. A nil transform is the identity.
    public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(Path(rect).applying(transform?.pointee ?? .identity))
    }

    /// The ellipse that fits a rectangle. A nil transform is the identity.
    public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(Path(ellipseIn: rect).applying(transform?.pointee ?? .identity))
    }

    /// A rectangle whose corners are quarter ellipses with these radii, which shrink to fit if they are too large.
    public convenience init(
        roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat,
        transform: UnsafePointer<CGAffineTransform>?
    ) {
        let corner = CGSize(width: cornerWidth, height: cornerHeight)
        self.init(
            Path(roundedRect: rect, cornerSize: corner, style: .circular).applying(transform?.pointee ?? .identity))
    }

    /// Whether the path has no elements, not even a move.
    public var isEmpty: Bool { path.isEmpty }
    /// Where the next line or curve would start, or zero for an empty path.
    public var currentPoint: CGPoint { path.currentPoint ?? .zero }
    /// The smallest rectangle around all the points, control points included. Null for an empty path.
    public var boundingBox: CGRect { path.controlBounds }
    /// The smallest rectangle around the lines and curves, without their control points. Null for an empty path.
    public var boundingBoxOfPath: CGRect { path.boundingRect }

    /// Whether filling the path by this rule would cover the point. A point on the outline counts as inside.
    public func contains(_ point: CGPoint, using rule: CGPathFillRule = .winding) -> Bool {
        path.contains(point, eoFill: rule == .evenOdd)
    }

    /// A transformed copy. In Whirl the result is never nil.
    public func copy(using transform: UnsafePointer<CGAffineTransform>?) -> CGPath? {
        CGPath(path.applying(transform?.pointee ?? .identity))
    }

    /// The outline of a stroke of this path, to be filled by the non-zero rule. The transform is applied to the
    /// outline.
    public func copy(
        strokingWithWidth lineWidth: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat,
        transform: CGAffineTransform = .identity
    ) -> CGPath {
        let style = StrokeStyle(
            lineWidth: lineWidth, lineCap: lineCap, lineJoin: lineJoin, miterLimit: miterLimit)
        return CGPath(path.strokedPath(style).applying(transform))
    }

    /// Calls the block with each element in order. The element is valid only during that call.
    public func applyWithBlock(_ block: (UnsafePointer<CGPathElement>) -> Void) {
        let points: UnsafeMutableBufferPointer<CGPoint> = .allocate(capacity: 3)
        defer { points.deallocate() }
        func pass(_ type: CGPathElementType, _ values: CGPoint...) {
            _ = points.initialize(from: values + repeatElement(.zero, count: 3 - values.count))
            points.baseAddress.map { withUnsafePointer(to: CGPathElement(type: type, points: $0), block) }
        }
        // swift-format-ignore: ReplaceForEachWithForLoop
        path.forEach { element in
            switch element {
            case .move(let end): pass(.moveToPoint, end)
            case .line(let end): pass(.addLineToPoint, end)
            case .quadCurve(let end, let control): pass(.addQuadCurveToPoint, control, end)
            case .curve(let end, let first, let second): pass(.addCurveToPoint, first, second, end)
            case .closeSubpath: pass(.closeSubpath)
            }
        }
    }
}

/// A `CGPath` that can be added to. Unlike `Path`, it is a class, so its references all see a change.
public final class CGMutablePath: CGPath, @unchecked Sendable {
    public init() {
        super.init(Path())
    }

    /// Starts a new subpath at the point.
    public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
        path.move(to: point.applying(transform))
    }

    /// Adds a line from the current point. It does nothing to an empty path.
    public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
        path.addLine(to: point.applying(transform))
    }

    /// Starts a subpath at the first point, and joins the rest by lines.
    public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
        path.addLines(points.map { $0.applying(transform) })
    }

    /// Adds a quadratic Bézier curve from the current point. It does nothing to an empty path.
    public func addQuadCurve(to end: CGPoint, control: CGPoint) { path.addQuadCurve(to: end, control: control) }

    /// Adds a cubic Bézier curve from the current point. It does nothing to an empty path.
    public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        path.addCurve(to: end, control1: control1, control2: control2)
    }

    /// Adds an arc as `Path` does, with angles in radians. `clockwise: false` looks clockwise on screen.
    public func addArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        path.addArc(
            center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
            clockwise: clockwise, transform: transform)
    }

    /// Adds a line and an arc that round the corner at `tangent1End`, on the way to `tangent2End`.
    public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
        path.addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius)
    }

    /// Adds a rectangle as a closed subpath.
    public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        path.addRect(rect, transform: transform)
    }

    /// Adds the ellipse that fits a rectangle, as a closed subpath.
    public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        path.addEllipse(in: rect, transform: transform)
    }

    /// Appends the subpaths of another path.
    public func addPath(_ other: CGPath, transform: CGAffineTransform = .identity) {
        path.addPath(other.path, transform: transform)
    }

    /// Closes the current subpath with a line back to its start.
    public func closeSubpath() { path.closeSubpath() }
}

extension Path {
    /// A path with the elements that the `CGPath` has now.
    public init(_ path: CGPath) {
        self = path.path
    }

    /// This path as a `CGPath`.
    public var cgPath: CGPath { CGPath(self) }
}
