/// A linear map of colours for a `Canvas` filter. Each of red, green, blue and alpha has weights for those four, and
/// then a constant.
public struct ColorMatrix: Equatable, Sendable {
    public var r1: Float = 1
    public var r2: Float = 0
    public var r3: Float = 0
    public var r4: Float = 0
    public var r5: Float = 0
    public var g1: Float = 0
    public var g2: Float = 1
    public var g3: Float = 0
    public var g4: Float = 0
    public var g5: Float = 0
    public var b1: Float = 0
    public var b2: Float = 0
    public var b3: Float = 1
    public var b4: Float = 0
    public var b5: Float = 0
    public var a1: Float = 0
    public var a2: Float = 0
    public var a3: Float = 0
    public var a4: Float = 1
    public var a5: Float = 0

    /// The matrix that changes nothing.
    public init() {}

    var filter: PixelFilter {
        func row(_ numbers: Float...) -> SIMD4<Double> { SIMD4(numbers.map(Double.init)) }
        return .colorMatrix(
            red: row(r1, r2, r3, r4), green: row(g1, g2, g3, g4), blue: row(b1, b2, b3, b4), alpha: row(a1, a2, a3, a4),
            offset: row(r5, g5, b5, a5))
    }
}
