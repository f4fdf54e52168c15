extension Gradient {
    /// The space in which a gradient's colours are mixed.
    public struct ColorSpace: Hashable, Sendable {
        private enum Kind {
            case device, perceptual, linear
        }

        private let kind: Kind

        /// Gamma-encoded sRGB.
        public static let device: ColorSpace = ColorSpace(kind: .device)
        /// Oklab.
        public static let perceptual: ColorSpace = ColorSpace(kind: .perceptual)
        static let linear: ColorSpace = ColorSpace(kind: .linear)

        /// Premultiplied, with alpha last.
        func coordinates(of color: RGBA) -> SIMD4<Double> {
            func part(_ value: Double) -> Double { kind == .linear ? RGBA.decoded(value) : value }
            return kind == .perceptual
                ? color.premultipliedOklab
                : SIMD4(part(color.red), part(color.green), part(color.blue), 1) * color.alpha
        }

        func color(at point: SIMD4<Double>) -> RGBA {
            func part(_ value: Double) -> Double { kind == .linear ? RGBA.encoded(value / point.w) : value / point.w }
            return kind == .perceptual
                ? RGBA(premultipliedOklab: point)
                : RGBA(red: part(point.x), green: part(point.y), blue: part(point.z), alpha: point.w)
        }

        /// Sorted stops, with enough between them that mixing in Oklab follows this space.
        func refining(_ stops: [GradientPaint.Stop]) -> [GradientPaint.Stop] {
            guard kind != .perceptual else { return stops }
            return stops.prefix(1)
                + zip(stops, stops.dropFirst()).flatMap { from, to in
                    (1...24).map { step in
                        // Closer together at the ends, where a dark component changes fastest.
                        let t: Double = (1 - cos(.pi * Double(step) / 24)) / 2
                        return GradientPaint.Stop(
                            color: color(at: coordinates(of: from.color) * (1 - t) + coordinates(of: to.color) * t),
                            location: from.location + (to.location - from.location) * t)
                    }
                }
        }
    }

    /// The gradient with its colours mixed in another space.
    public func colorSpace(_ space: ColorSpace) -> AnyGradient { AnyGradient(mixed(in: space)) }

    func mixed(in space: ColorSpace) -> Gradient {
        var gradient = self
        gradient.space = space
        return gradient
    }
}

extension AnyGradient {
    /// The gradient with its colours mixed in another space.
    public func colorSpace(_ space: Gradient.ColorSpace) -> AnyGradient { gradient.colorSpace(space) }
}
