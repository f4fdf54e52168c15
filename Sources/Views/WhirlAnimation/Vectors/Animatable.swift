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
public struct EmptyAnimatableData: VectorArithmetic, @unchecked Sendable {
    /// A box, so that the usual, empty value is one word.
    private indirect enum Payload: Equatable {
        case data(AnyAnimatableData)
    }

    private var payload: Payload?

    public init() {}

    /// `AnyShape` was released with this type as its data, so the data of the shape inside has to travel in it.
    package init(carrying data: AnyAnimatableData?) {
        payload = data.map(Payload.data)
    }

    package var carried: AnyAnimatableData? { if case .data(let data) = payload { data } else { nil } }

    public static var zero: EmptyAnimatableData { EmptyAnimatableData() }
    public static func + (lhs: Self, rhs: Self) -> Self {
        rhs.carried.map { Self(carrying: (lhs.carried ?? .zero) + $0) } ?? lhs
    }
    public static func - (lhs: Self, rhs: Self) -> Self {
        rhs.carried.map { Self(carrying: (lhs.carried ?? .zero) - $0) } ?? lhs
    }
    public mutating func scale(by rhs: Double) { self = Self(carrying: carried?.scaled(by: rhs)) }
    public var magnitudeSquared: Double { carried?.magnitudeSquared ?? 0 }
}
