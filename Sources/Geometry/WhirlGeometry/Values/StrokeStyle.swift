import Foundation

/// How a stroke ends.
public enum CGLineCap: Int32, Codable, Sendable {
    /// Flat, at the end point.
    case butt
    /// A half circle around the end point.
    case round
    /// Flat, half the line width past the end point.
    case square
}

/// How a stroke turns a corner.
public enum CGLineJoin: Int32, Codable, Sendable {
    /// A point, or a bevel where the point would exceed the miter limit.
    case miter
    /// An arc around the corner.
    case round
    /// A straight cut across the corner.
    case bevel
}

/// How a path is stroked: the width, caps, joins and dashes. Lengths are in the path's own coordinates.
public struct StrokeStyle: Hashable, Codable, Sendable {
    /// The full width of the stroke, half of which lies on each side of the path.
    public var lineWidth: CGFloat
    /// The shape at the ends of open subpaths and of dashes.
    public var lineCap: CGLineCap
    /// The shape at corners.
    public var lineJoin: CGLineJoin
    /// The longest miter, in line widths. A sharper corner is bevelled.
    public var miterLimit: CGFloat
    /// The lengths of dashes and gaps, in turn. The line is solid if this is empty, all zeros or has a negative length.
    public var dash: [CGFloat]
    /// How far into the dash pattern each subpath starts.
    public var dashPhase: CGFloat

    /// By default, a solid line of width 1 with butt caps and mitered joins.
    public init(
        lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter, miterLimit: CGFloat = 10,
        dash: [CGFloat] = [], dashPhase: CGFloat = 0
    ) {
        self.lineWidth = lineWidth
        self.lineCap = lineCap
        self.lineJoin = lineJoin
        self.miterLimit = miterLimit
        self.dash = dash
        self.dashPhase = dashPhase
    }

    /// How far from its path a stroke can reach, miters and square caps included.
    package var reach: Double {
        let join: Double = lineJoin == .miter ? min(max(1, Double(miterLimit)), 1e6) : 1
        let cap: Double = lineCap == .square ? 2.0.squareRoot() : 1
        return abs(Double(lineWidth)) / 2 * max(join, cap)
    }
}
