/// A value with a part that animations interpolate. Its other properties jump.
public protocol Animatable {
    /// The vector type in which the value is interpolated.
    associatedtype AnimatableData: VectorArithmetic
    /// The part that is interpolated. While an animation runs, it is set to the value for each frame.
    var animatableData: AnimatableData { get set }
}

extension Animatable where Self: VectorArithmetic {
    public var animatableData: Self {
        get { self }
        set { self = newValue }
    }
}

extension Animatable where AnimatableData == EmptyAnimatableData {
    public var animatableData: EmptyAnimatableData {
        get { EmptyAnimatableData() }
        set {}
    }
}

/// The animatable data of a value that has none.
public struct EmptyAnimatableData: VectorArithmetic, Sendable {
    public init() {}

    public static var zero: EmptyAnimatableData { EmptyAnimatableData() }
    public static func + (lhs: Self, rhs: Self) -> Self { zero }
    public static func - (lhs: Self, rhs: Self) -> Self { zero }
    public mutating func scale(by rhs: Double) {}
    public var magnitudeSquared: Double { 0 }
}
