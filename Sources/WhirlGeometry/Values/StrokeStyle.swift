import Foundation

/// How a stroke ends.
public enum CGLineCap: Int32, Codable, Sendable {
    case butt
    case round
    case square
}

/// How a stroke turns a corner.
public enum CGLineJoin: Int32, Codable, Sendable {
    case miter
    case round
    case bevel
}

/// The pen that draws a path.
public struct StrokeStyle: Hashable, Codable, Sendable {
    public var lineWidth: CGFloat
    public var lineCap: CGLineCap
    public var lineJoin: CGLineJoin
    /// The longest miter, in line widths. A sharper corner is bevelled.
    public var miterLimit: CGFloat
    /// The lengths of dashes and gaps, in turn.
    public var dash: [CGFloat]
    /// How far into the dash pattern each subpath starts.
    public var dashPhase: CGFloat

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
