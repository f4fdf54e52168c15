@_exported import Foundation

// swift-format-ignore: TypeNamesShouldBeCapitalized
/// The element-wise arithmetic that scenes use to make an array animatable, as plain loops. With collections of
/// different lengths, an operation stops at the shortest.
public enum vDSP {
    /// The element-wise sum.
    public static func add<Value: Numeric>(_ a: some Collection<Value>, _ b: some Collection<Value>) -> [Value] {
        zip(a, b).map(+)
    }

    /// The element-wise difference, `a` minus `b`.
    public static func subtract<Value: Numeric>(_ a: some Collection<Value>, _ b: some Collection<Value>) -> [Value] {
        zip(a, b).map(-)
    }

    /// The element-wise product.
    public static func multiply<Value: Numeric>(_ a: some Collection<Value>, _ b: some Collection<Value>) -> [Value] {
        zip(a, b).map(*)
    }

    /// Each element times a scalar.
    public static func multiply<Value: Numeric>(_ scalar: Value, _ vector: some Collection<Value>) -> [Value] {
        vector.map { $0 * scalar }
    }

    /// Writes the element-wise sum over the start of `result`.
    public static func add<Value: Numeric>(
        _ a: some Collection<Value>, _ b: some Collection<Value>, result: inout some MutableCollection<Value>
    ) {
        copy(add(a, b), to: &result)
    }

    /// Writes `a` minus `b` over the start of `result`.
    public static func subtract<Value: Numeric>(
        _ a: some Collection<Value>, _ b: some Collection<Value>, result: inout some MutableCollection<Value>
    ) {
        copy(subtract(a, b), to: &result)
    }

    /// Writes each element times a scalar over the start of `result`.
    public static func multiply<Value: Numeric>(
        _ scalar: Value, _ vector: some Collection<Value>, result: inout some MutableCollection<Value>
    ) {
        copy(multiply(scalar, vector), to: &result)
    }

    /// The sum of the elements.
    public static func sum<Value: Numeric>(_ vector: some Collection<Value>) -> Value { vector.reduce(0, +) }

    /// The sum of the squared elements, which is a vector's `magnitudeSquared`.
    public static func sumOfSquares<Value: Numeric>(_ vector: some Collection<Value>) -> Value {
        sum(multiply(vector, vector))
    }

    private static func copy<Value>(_ values: [Value], to result: inout some MutableCollection<Value>) {
        for (index, value) in zip(Array(result.indices), values) { result[index] = value }
    }
}
