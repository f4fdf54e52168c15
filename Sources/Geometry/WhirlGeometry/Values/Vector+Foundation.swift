import Foundation

extension SIMD2<Double> {
    @inlinable package init(_ point: CGPoint) {
        self.init(point.x.native, point.y.native)
    }

    /// The Euclidean length, accurate even where the squares overflow or underflow.
    @inlinable package var length: Double {
        let square: Double = x * x + y * y
        return square.isNormal ? square.squareRoot() : hypot(x, y)
    }

    @inlinable package var normalized: Vector { self / length }

    @inlinable package init(angle: Double) {
        self.init(cos(angle), sin(angle))
    }

}

extension CGPoint {
    @inlinable package init(_ point: SIMD2<Double>) {
        self.init(x: point.x, y: point.y)
    }
}
