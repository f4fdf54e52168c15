/// An affine map of gamma-encoded red, green and blue, which leaves alpha alone.
package struct ColorTransform: Hashable, Codable, Sendable {
    /// The weights of red, green and blue, then a constant, for each output component.
    package var red: SIMD4<Double>
    package var green: SIMD4<Double>
    package var blue: SIMD4<Double>

    package init(red: SIMD4<Double>, green: SIMD4<Double>, blue: SIMD4<Double>) {
        self.red = red
        self.green = green
        self.blue = blue
    }

    package func apply(to color: RGBA) -> RGBA {
        let input = SIMD4<Double>(color.red, color.green, color.blue, 1)
        return RGBA(
            red: (red * input).sum(), green: (green * input).sum(), blue: (blue * input).sum(), alpha: color.alpha)
    }
}

extension [ColorTransform] {
    /// The transforms are listed from the outermost group inwards, so the last is applied first.
    package func apply(to color: RGBA) -> RGBA {
        reversed().reduce(color) { $1.apply(to: $0) }
    }
}
