import Foundation

/// A point in fractions of a frame: (0, 0) is its top leading corner and (1, 1) the opposite one.
public struct UnitPoint: Hashable, Codable, Sendable {
    /// The fraction of the width, from the leading edge. It may lie outside 0...1.
    public var x: CGFloat
    /// The fraction of the height, from the top. It may lie outside 0...1.
    public var y: CGFloat

    public static let zero: UnitPoint = UnitPoint()
    public static let topLeading: UnitPoint = UnitPoint(x: 0, y: 0)
    public static let top: UnitPoint = UnitPoint(x: 0.5, y: 0)
    public static let topTrailing: UnitPoint = UnitPoint(x: 1, y: 0)
    public static let leading: UnitPoint = UnitPoint(x: 0, y: 0.5)
    public static let center: UnitPoint = UnitPoint(x: 0.5, y: 0.5)
    public static let trailing: UnitPoint = UnitPoint(x: 1, y: 0.5)
    public static let bottomLeading: UnitPoint = UnitPoint(x: 0, y: 1)
    public static let bottom: UnitPoint = UnitPoint(x: 0.5, y: 1)
    public static let bottomTrailing: UnitPoint = UnitPoint(x: 1, y: 1)

    /// The top leading corner, (0, 0).
    public init() {
        self.init(x: 0, y: 0)
    }

    public init(x: CGFloat, y: CGFloat) {
        self.x = x
        self.y = y
    }

    package func point(in rect: CGRect) -> CGPoint {
        CGPoint(x: rect.minX + x * rect.width, y: rect.minY + y * rect.height)
    }
}
