import Foundation

/// One axis of a separable Gaussian blur, for compositing: how many times to halve the layer, and the taps (shifted,
/// weighted copies) to sum before it is scaled back up.
struct BlurKernel {
    struct Tap {
        var offset: Double
        /// The shares add up to 1.
        var share: Float
    }

    /// Halving stops before sigma falls below this many pixels, so the result is smooth enough to scale up bilinearly.
    private static let smallestHalvedSigma: Double = 1.5

    let halvings: Int
    /// The kernel's radius, in pixels of the halved layer.
    let reach: Double
    private(set) var taps: [Tap] = []

    var scale: Double { Double(1 << halvings) }

    /// How much clear space a layer needs around it to be convolved: the taps reach beyond a result that is itself wider.
    var margin: Double { 2 * reach + LayerPool.narrowestMargin }

    static func halvings(for sigma: Double) -> Int {
        sigma > smallestHalvedSigma ? Int(log2(sigma / smallestHalvedSigma)) : 0
    }

    init(sigma: Double) {
        halvings = Self.halvings(for: sigma)
        // Halving is a box filter and scaling up a tent filter. Variances add, so the taps supply only the rest.
        let scale = Double(1 << halvings)
        let resampling: Double = halvings == 0 ? 0 : (scale * scale - 1) / 12 + scale * scale / 6
        let variance: Double = max((sigma * sigma - resampling) / (scale * scale), 1e-6)
        reach = (3 * variance.squareRoot()).rounded()
        func density(_ offset: Double) -> Double { offset > reach ? 0 : exp(-offset * offset / (2 * variance)) }

        let total: Double = stride(from: -reach, through: reach, by: 1).reduce(0) { $0 + density($1) }
        // Linear sampling: one tap between two texels reads both, in any proportion, which halves the number of taps.
        for first: Double in stride(from: -reach, through: reach, by: 2) {
            let pair: Double = density(first) + density(first + 1)
            taps.append(Tap(offset: first + density(first + 1) / pair, share: Float(pair / total)))
        }
    }
}
