/// The animatable data that `@Animatable` generates: one type-erased vector for each property. A missing field counts
/// as zero, so `zero` has no fields.
public struct _AnimatableFields: VectorArithmetic {
    private var fields: [any VectorArithmetic] = []

    public static var zero: Self { Self() }

    public init() {}

    public var magnitudeSquared: Double { fields.reduce(0) { $0 + $1.magnitudeSquared } }

    /// The fields with one more at the end. The generated getter calls this for each property.
    public func adding(_ value: some VectorArithmetic) -> Self {
        var result = self
        result.fields.append(value)
        return result
    }

    /// The fields with a property's animatable data at the end.
    @_disfavoredOverload
    public func adding(_ value: some Animatable) -> Self { adding(value.animatableData) }

    /// Writes a field back to its property. The generated setter calls this for each property.
    public func copy<Value: VectorArithmetic>(_ index: Int, to value: inout Value) { value = field(index) }

    /// Writes a field back to a property's animatable data.
    @_disfavoredOverload
    public func copy(_ index: Int, to value: inout some Animatable) { value.animatableData = field(index) }

    public mutating func scale(by factor: Double) {
        for index in fields.indices { fields[index].scale(by: factor) }
    }

    public static func + (lhs: Self, rhs: Self) -> Self {
        guard !lhs.fields.isEmpty else { return rhs }
        func sum<Value: VectorArithmetic>(_ value: Value, _ index: Int) -> any VectorArithmetic {
            value + rhs.field(index)
        }
        var result: Self = lhs
        for (index, value) in lhs.fields.enumerated() { result.fields[index] = sum(value, index) }
        return result
    }

    public static func - (lhs: Self, rhs: Self) -> Self { lhs + rhs.scaled(by: -1) }

    public static func == (lhs: Self, rhs: Self) -> Bool {
        guard !lhs.fields.isEmpty else { return rhs.magnitudeSquared == 0 }
        func matches<Value: VectorArithmetic>(_ value: Value, _ index: Int) -> Bool { value == rhs.field(index) }
        return lhs.fields.indices.allSatisfy { matches(lhs.fields[$0], $0) }
    }

    private func field<Value: VectorArithmetic>(_ index: Int) -> Value {
        fields.indices.contains(index) ? fields[index] as? Value ?? .zero : .zero
    }
}
