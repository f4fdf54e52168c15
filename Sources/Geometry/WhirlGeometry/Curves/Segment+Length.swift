extension Segment {
    /// The arc length. For a curve, it is accurate to about one part in ten million.
    var length: Double { length(from: 0, to: 1) }

    /// The unit tangent at the start, even where a control point lies on the start. NaN for a segment of no length.
    var startDirection: Vector {
        let noise: Double = 1e-9 * controlBox.extent
        if (control1 - start).length > noise { return (control1 - start).normalized }
        return ((control2 - start).length > noise ? control2 - start : end - start).normalized
    }

    var endDirection: Vector { -Segment(curveFrom: end, control2, control1, start).startDirection }

    /// The parameter at an arc length of `distance` past the parameter `origin`, or 1 if the segment ends before that.
    func parameter(atDistance distance: Double, after origin: Double = 0) -> Double {
        guard distance > 0 else { return origin }
        guard !isLine else { return min(1, origin + distance / (end - start).length) }
        // Newton's method, with bisection where it would leave the bracket.
        var lower: Double = origin
        var upper: Double = 1
        var t: Double = origin
        var excess: Double = -distance
        for _ in 0..<40 where abs(excess) > 1e-8 * distance {
            if excess < 0 { lower = t } else { upper = t }
            let guess: Double = t - excess / velocity(at: t).length
            t = guess > lower && guess < upper ? guess : (lower + upper) / 2
            excess = length(from: origin, to: t) - distance
        }
        return t
    }

    private func length(from a: Double, to b: Double) -> Double {
        guard !isLine else { return (end - start).length * (b - a) }
        let estimate: Double = gaussLength(from: a, to: b)
        return length(from: a, to: b, estimate: estimate, accuracy: 1e-7 * estimate, splitsLeft: 12)
    }

    /// Adaptive quadrature: halves the interval until the sum of the halves agrees with the estimate for the whole.
    private func length(from a: Double, to b: Double, estimate: Double, accuracy: Double, splitsLeft: Int) -> Double {
        let middle: Double = (a + b) / 2
        let first: Double = gaussLength(from: a, to: middle)
        let second: Double = gaussLength(from: middle, to: b)
        guard splitsLeft > 0, abs(first + second - estimate) > accuracy else { return first + second }
        return length(from: a, to: middle, estimate: first, accuracy: accuracy, splitsLeft: splitsLeft - 1)
            + length(from: middle, to: b, estimate: second, accuracy: accuracy, splitsLeft: splitsLeft - 1)
    }

    /// Three-point Gauss-Legendre quadrature of the speed.
    private func gaussLength(from a: Double, to b: Double) -> Double {
        let middle: Double = (a + b) / 2
        let offset: Double = (b - a) / 2 * 0.6.squareRoot()
        let sides: Double = velocity(at: middle - offset).length + velocity(at: middle + offset).length
        return (b - a) * (5 * sides + 8 * velocity(at: middle).length) / 18
    }
}
