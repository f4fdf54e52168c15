extension GraphicsContext {
    /// What a gradient does beyond its ends, and how it mixes. With no options its end colours extend for ever.
    public struct GradientOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        /// Starts again at each end.
        public static var `repeat`: GradientOptions { GradientOptions(rawValue: 1) }
        /// Repeats, running backwards every other time.
        public static var mirror: GradientOptions { GradientOptions(rawValue: 2) }
        /// Mixes the colours in linear light.
        public static var linearColor: GradientOptions { GradientOptions(rawValue: 4) }

        public init(rawValue: UInt32) {
            self.rawValue = rawValue
        }
    }
}

extension ResolvedStyle {
    /// The most copies of a repeating gradient across one item. Beyond them the end colours extend.
    private static let mostRepeats: Double = 256

    /// A linear or radial gradient written out as one long one, with as many copies as it takes to cover an area.
    /// Its geometry must be in the area's coordinates.
    func repeated(over area: CGRect, mirrors: Bool) -> ResolvedStyle {
        guard case .gradient(let stops, var geometry) = self else { return self }
        let numbers: SIMD4<Double> = geometry.numbers
        let origin: SIMD2<Double> = numbers.lowHalf
        let isLinear: Bool = if case .linear = geometry { true } else { false }
        let axis: SIMD2<Double> = numbers.highHalf - origin
        let span: Double = numbers.w - numbers.z
        let offsets: [SIMD2<Double>] = area.corners.map { $0 - origin }
        func location(at offset: SIMD2<Double>) -> Double {
            isLinear ? offset.dot(axis) / axis.dot(axis) : (offset.length - numbers.z) / span
        }
        let reached: [Double] = (isLinear ? offsets : offsets + [.zero]).map(location)
        guard reached.allSatisfy({ abs($0) < 1e9 }), let least: Double = reached.min(), let most: Double = reached.max()
        else { return self }
        let first: Double = least.rounded(.down)
        let count: Double = min(most.rounded(.down) + 1 - first, Self.mostRepeats)
        let once = GradientPaint(stops: stops, geometry: .linear(start: .zero, end: .zero))
        let cycle: [GradientPaint.Stop] =
            [GradientPaint.Stop(color: once.color(at: 0), location: 0)] + stops.filter { (0...1).contains($0.location) }
            + [GradientPaint.Stop(color: once.color(at: 1), location: 1)]
        let copies: [GradientPaint.Stop] = (0..<Int(count)).flatMap { copy in
            let isBackwards: Bool = mirrors && !(Int(first) + copy).isMultiple(of: 2)
            return (isBackwards ? cycle.reversed() : cycle).map {
                GradientPaint.Stop(
                    color: $0.color, location: (Double(copy) + (isBackwards ? 1 - $0.location : $0.location)) / count)
            }
        }
        let start: SIMD2<Double> = axis * first
        let end: SIMD2<Double> = axis * (first + count)
        let radii = SIMD2<Double>(numbers.z + span * first, numbers.z + span * (first + count))
        geometry.numbers =
            isLinear ? SIMD4(lowHalf: origin + start, highHalf: origin + end) : SIMD4(lowHalf: origin, highHalf: radii)
        return .gradient(copies, geometry)
    }
}
