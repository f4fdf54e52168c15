import Foundation

/// A value that can be interpolated: it adds, subtracts and scales.
public protocol VectorArithmetic: AdditiveArithmetic {
    /// Multiplies every component by a factor.
    mutating func scale(by rhs: Double)
    /// The sum of the squares of the components. Whirl does not use it to decide when an animation ends.
    var magnitudeSquared: Double { get }
}

extension VectorArithmetic {
    /// A copy with every component multiplied by a factor.
    @inlinable
    public func scaled(by rhs: Double) -> Self {
        var result = self
        result.scale(by: rhs)
        return result
    }

    /// Moves linearly towards `other`: an amount of 0 stays, 1 arrives, and other amounts are not clamped.
    public mutating func interpolate(towards other: Self, amount: Double) {
        self += (other - self).scaled(by: amount)
    }

    /// The linear interpolation that is this value at 0 and `other` at 1. The amount is not clamped.
    public func interpolated(towards other: Self, amount: Double) -> Self {
        self + (other - self).scaled(by: amount)
    }
}

extension Double: VectorArithmetic, Animatable {
    public typealias AnimatableData = Double
    public mutating func scale(by rhs: Double) { self *= rhs }
    public var magnitudeSquared: Double { self * self }
}

extension CGFloat: VectorArithmetic, Animatable {
    public typealias AnimatableData = CGFloat
    public mutating func scale(by rhs: Double) { self *= CGFloat(rhs) }
    public var magnitudeSquared: Double { Double(self * self) }
}

extension Float: VectorArithmetic, Animatable {
    public typealias AnimatableData = Float
    public mutating func scale(by rhs: Double) { self *= Float(rhs) }
    public var magnitudeSquared: Double { Double(self * self) }
}

extension VectorArithmetic {
    /// False if a component is NaN or infinite. It needs only subtraction and equality to be right.
    var isFinite: Bool { self - self == self - self }
}
