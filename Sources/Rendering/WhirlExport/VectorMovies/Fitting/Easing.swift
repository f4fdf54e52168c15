import Foundation

/// A cubic Bézier timing curve from (0, 0) to (1, 1). Its handles stay in the unit square, as SVG demands, so it never
/// overshoots, and a spring takes a keyframe or two for each swing.
struct Easing: Hashable {
    static let linear: Easing = Easing(handles: SIMD4(0, 0, 1, 1))

    /// x₁, y₁, x₂ and y₂.
    var handles: SIMD4<Double>

    /// The curve's parameter at a time from 0 to 1, by Newton's method inside a bracket.
    private func parameter(at time: Double) -> Double {
        var lower: Double = 0
        var upper: Double = 1
        var t: Double = time
        for _ in 0..<30 {
            let excess: Double = Self.cubic(handles.x, handles.z, at: t) - time
            if abs(excess) < 1e-8 { break }
            if excess < 0 { lower = t } else { upper = t }
            let guess: Double = t - excess / Self.slope(handles.x, handles.z, at: t)
            t = guess > lower && guess < upper ? guess : (lower + upper) / 2
        }
        return t
    }

    private static func cubic(_ a: Double, _ b: Double, at t: Double) -> Double {
        3 * t * (1 - t) * (a * (1 - t) + b * t) + t * t * t
    }

    private static func slope(_ a: Double, _ b: Double, at t: Double) -> Double {
        3 * (a * (1 - t) * (1 - t) + 2 * (b - a) * t * (1 - t) + (1 - b) * t * t)
    }
}

extension Easing {
    /// What a curve must pass through.
    struct Sample {
        let time: Double
        let progress: Double
        let tolerance: Double
    }

    /// A curve within the tolerance of every sample, or nil if a few Gauss-Newton steps find none.
    /// - Parameter precision: how far rounding may move a handle.
    init?(fitting samples: [Sample], precision: Double) {
        self = .linear
        if samples.allSatisfy({ abs($0.time - $0.progress) <= $0.tolerance }) { return }
        handles = SIMD4(1, 1, 2, 2) / 3
        var earlierMiss = Double.infinity
        for iteration in 0..<12 {
            // From a straight line, moving a handle in time does the same as moving it in progress.
            let (miss, step): (Double, SIMD4<Double>) = improvement(for: samples, movesTimes: iteration > 0)
            if miss <= 1, iteration > 0 { return }
            if iteration > 2, miss > 0.9 * earlierMiss { break }
            earlierMiss = miss
            for index in 0..<4 {
                handles[index] = min(max(handles[index] + step[index], 0), 1).rounded(within: precision)
            }
        }
        return nil
    }

    /// The largest error as a multiple of its tolerance, and the change of the handles that least squares suggests.
    private func improvement(for samples: [Sample], movesTimes: Bool) -> (miss: Double, step: SIMD4<Double>) {
        var miss: Double = 0
        var rows = [SIMD4<Double>](repeating: .zero, count: 4)
        var step = SIMD4<Double>.zero
        for sample in samples {
            let t: Double = parameter(at: sample.time)
            let error: Double = sample.progress - Self.cubic(handles.y, handles.w, at: t)
            miss = max(miss, abs(error) / sample.tolerance)
            let speed: Double =
                movesTimes
                ? Self.slope(handles.y, handles.w, at: t) / max(Self.slope(handles.x, handles.z, at: t), 1e-3) : 0
            let gradient: SIMD4<Double> = SIMD4(-speed * (1 - t), 1 - t, -speed * t, t) * (3 * t * (1 - t))
            for index in 0..<4 { rows[index] += gradient * gradient[index] }
            step += gradient * error
        }
        for index in 0..<4 {
            // A handle that presses on the side of the square stays there.
            let isPinned: Bool = handles[index] == (step[index] < 0 ? 0 : 1)
            rows[index][index] += isPinned ? 1e12 : 1e-7 * Double(samples.count)
        }
        // Gauss-Jordan elimination, which needs no pivoting since the matrix is positive definite.
        for pivot in 0..<4 {
            for index in 0..<4 where index != pivot {
                let factor: Double = rows[index][pivot] / rows[pivot][pivot]
                rows[index] -= rows[pivot] * factor
                step[index] -= step[pivot] * factor
            }
        }
        step /= SIMD4(rows[0].x, rows[1].y, rows[2].z, rows[3].w)
        return (miss, step / max(1, 4 * max(step.max(), -step.min()) - 3))
    }
}

extension Double {
    /// The number with the fewest decimals that keep every number within the precision.
    func rounded(within precision: Double) -> Double { rounded(toOneIn: Self.divisions(for: precision)) }

    func rounded(toOneIn divisions: Double) -> Double { (self * divisions).rounded() / divisions }

    /// The power of ten into which 1 must be divided, for rounding to move no number by more than the precision.
    static func divisions(for precision: Double) -> Double {
        pow(10, min(max(-log10(2 * precision).rounded(.down), 0), 12))
    }
}
