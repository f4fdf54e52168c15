/// An angle, which turns clockwise on screen as it grows.
public struct Angle: Hashable, Comparable, Codable, Sendable {
    /// The angle in radians. It is not wrapped to one turn.
    public var radians: Double

    /// The angle in degrees. It is not wrapped to one turn.
    public var degrees: Double {
        get { radians * (180 / .pi) }
        set { radians = newValue * (.pi / 180) }
    }

    public static let zero: Angle = Angle()

    public init() {
        radians = 0
    }

    public init(radians: Double) {
        self.radians = radians
    }

    public init(degrees: Double) {
        radians = degrees * (.pi / 180)
    }

    /// An angle in radians, of which a full turn has 2π.
    public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }

    /// An angle in degrees, of which a full turn has 360.
    public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }

    public static func < (lhs: Angle, rhs: Angle) -> Bool { lhs.radians < rhs.radians }

    // Users' files often define these operators themselves, and their definitions must win.

    @_disfavoredOverload
    public static prefix func - (angle: Angle) -> Angle { Angle(radians: -angle.radians) }

    @_disfavoredOverload
    public static func + (lhs: Angle, rhs: Angle) -> Angle { Angle(radians: lhs.radians + rhs.radians) }

    @_disfavoredOverload
    public static func - (lhs: Angle, rhs: Angle) -> Angle { Angle(radians: lhs.radians - rhs.radians) }

    @_disfavoredOverload
    public static func * (angle: Angle, factor: Double) -> Angle { Angle(radians: angle.radians * factor) }

    @_disfavoredOverload
    public static func / (angle: Angle, divisor: Double) -> Angle { Angle(radians: angle.radians / divisor) }

    @_disfavoredOverload
    public static func += (lhs: inout Angle, rhs: Angle) { lhs = lhs + rhs }

    @_disfavoredOverload
    public static func -= (lhs: inout Angle, rhs: Angle) { lhs = lhs - rhs }

    @_disfavoredOverload
    public static func *= (angle: inout Angle, factor: Double) { angle = angle * factor }

    @_disfavoredOverload
    public static func /= (angle: inout Angle, divisor: Double) { angle = angle / divisor }
}
