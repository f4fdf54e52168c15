/// A function of one pixel, in gamma-encoded sRGB with straight alpha. Fully transparent pixels stay so.
package enum PixelFilter: Equatable, Sendable {
    /// Each output channel has weights for red, green, blue and alpha, and a constant in `offset`.
    case colorMatrix(
        red: SIMD4<Double>, green: SIMD4<Double>, blue: SIMD4<Double>, alpha: SIMD4<Double>, offset: SIMD4<Double>)
    /// Gives `color` where alpha is from `min` to `max`, and nothing elsewhere.
    case alphaThreshold(min: Double, max: Double, color: RGBA)

    package init(_ transform: ColorTransform) {
        let weights = SIMD4<Double>(1, 1, 1, 0)
        self = .colorMatrix(
            red: transform.red * weights, green: transform.green * weights, blue: transform.blue * weights,
            alpha: SIMD4(0, 0, 0, 1), offset: SIMD4(transform.red.w, transform.green.w, transform.blue.w, 0))
    }
}
