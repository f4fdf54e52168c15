/// The animatable data of a type-erased value. Values of different types cannot be interpolated, and jump.
public struct _AnyAnimatableData: VectorArithmetic {
    /// Nil for zero, which fits every type. NaN comes of mixing two types.
    private var data: (any VectorArithmetic)?
    private var owner: Any.Type?

    public static var zero: Self { Self() }

    public var magnitudeSquared: Double { data?.magnitudeSquared ?? 0 }

    public mutating func scale(by rhs: Double) { data?.scale(by: rhs) }

    public static func + (lhs: Self, rhs: Self) -> Self { lhs.combined(with: rhs, isSubtracting: false) }
    public static func - (lhs: Self, rhs: Self) -> Self { lhs.combined(with: rhs, isSubtracting: true) }

    public static func == (lhs: Self, rhs: Self) -> Bool {
        func matches<Data: VectorArithmetic>(_ data: Data) -> Bool { data == rhs.data as? Data }
        return lhs.owner == rhs.owner && lhs.data.map { matches($0) } ?? true
    }

    /// The data, if it is of the wanted type.
    package func unwrapped<Data>() -> Data? { data as? Data }

    private func combined(with other: Self, isSubtracting: Bool) -> Self {
        func combine<Data: VectorArithmetic>(_ own: Data) -> Self {
            guard owner == other.owner, let theirs = other.data as? Data else {
                return Self(data: Double.nan, owner: Never.self)
            }
            return Self(data: isSubtracting ? own - theirs : own + theirs, owner: owner)
        }
        guard let data else { return other.scaled(by: isSubtracting ? -1 : 1) }
        return other.data == nil ? self : combine(data)
    }
}

extension _AnyAnimatableData {
    /// - Parameter owner: the type of the value that the data belongs to.
    package init(_ data: some VectorArithmetic, of owner: Any.Type) {
        self.init(data: data, owner: owner)
    }
}
