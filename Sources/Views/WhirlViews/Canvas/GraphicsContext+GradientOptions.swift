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

        var spread: GradientPaint.Spread { contains(.mirror) ? .mirror : contains(.repeat) ? .repeat : .pad }
    }
}
