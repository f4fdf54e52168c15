@_exported import Foundation

// swift-format-ignore: TypeNamesShouldBeCapitalized
/// The arithmetic that files write an animatable array with.
public enum vDSP {
    public static func add<Value: Numeric>(_ a: some Collection<Value>, _ b: some Collection<Value>) -> [Value] {
        zip(a, b).map(+)
    }

    public static func subtract<Value: Numeric>(_ a: some Collection<Value>, _ b: some Collection<Value>) -> [Value] {
        zip(a, b).map(-)
    }

    public static func multiply<Value: Numeric>(_ a: some Collection<Value>, _ b: some Collection<Value>) -> [Value] {
        zip(a, b).map(*)
    }

    public static func multiply<Value: Numeric>(_ scalar: Value, _ vector: some Collection<Value>) -> [Value] {
        vector.map { $0 * scalar }
    }

    public static func add<Value: Numeric>(
        _ a: some Collection<Value>, _ b: some Collection<Value>, result: inout some MutableCollection<Value>
    ) {
        copy(add(a, b), to: &result)
    }

    public static func subtract<Value: Numeric>(
        _ a: some Collection<Value>, _ b: some Collection<Value>, result: inout some MutableCollection<Value>
    ) {
        copy(subtract(a, b), to: &result)
    }

    public static func multiply<Value: Numeric>(
        _ scalar: Value, _ vector: some Collection<Value>, result: inout some MutableCollection<Value>
    ) {
        copy(multiply(scalar, vector), to: &result)
    }

    public static func sum<Value: Numeric>(_ vector: some Collection<Value>) -> Value { vector.reduce(0, +) }

    public static func sumOfSquares<Value: Numeric>(_ vector: some Collection<Value>) -> Value {
        sum(multiply(vector, vector))
    }

    private static func copy<Value>(_ values: [Value], to result: inout some MutableCollection<Value>) {
        for (index, value) in zip(Array(result.indices), values) { result[index] = value }
    }
}
