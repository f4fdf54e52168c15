import Foundation
import WhirlGeometry

/// How far nested blurs and shadows carry their content. Their variances add, so a hundred of them reach far less than
/// a hundred times as far as one.
struct BlurSpread {
    /// Encloses the content and each offset copy of it, unblurred.
    var core: Box
    var variance: Vector = .zero
    /// The logarithm of the most by which the shadows, each added to its content, can have multiplied a faint alpha.
    var gain: Double = 0
    /// That of the outermost shadow, which only counts once something else is blurred around it.
    private var pendingGain: Double = 0

    init(core: Box) {
        self.core = core
    }

    /// By the Chernoff bound, alpha outside is at most what one blur leaves beyond three sigmas.
    var bounds: Box { core.outset(by: (variance * (9 + 2 * gain)).squareRoot() + 1) }

    /// - Parameter shadowAlpha: Nil for a blur, which replaces its content.
    func adding(_ blur: GaussianBlur, shadowAlpha: Double?) -> BlurSpread {
        var wider = BlurSpread(core: core.moved(by: blur.offset).union(shadowAlpha == nil ? Box() : core))
        wider.variance = variance + blur.sigma * blur.sigma
        wider.gain = gain + pendingGain
        wider.pendingGain = log1p(shadowAlpha ?? 0)
        return wider
    }

    func union(_ other: BlurSpread) -> BlurSpread {
        var both = BlurSpread(core: core.union(other.core))
        both.variance = pointwiseMax(variance, other.variance)
        both.gain = max(gain, other.gain)
        both.pendingGain = max(pendingGain, other.pendingGain)
        return both
    }
}
