import WhirlGraphics

/// A fixed-function blend of premultiplied pixels: source times one factor, plus destination times another. Compositing
/// chooses a state for each batch.
package struct BlendState: Equatable, Sendable {
    package enum Factor: Sendable {
        case zero, one
        case sourceAlpha, oneMinusSourceAlpha, oneMinusSourceColor
        case destinationAlpha, oneMinusDestinationAlpha, destinationColor, oneMinusDestinationColor
    }

    package struct Factors: Equatable, Sendable {
        package let source: Factor
        package let destination: Factor
    }

    package let color: Factors
    package let alpha: Factors
    /// A mode that no factors give. A shader first recolours the source by a copy of the backdrop.
    package private(set) var backdropMode: BlendMode?

    /// No blending at all.
    package static var replace: BlendState { BlendState(.one, .zero) }
    package static var over: BlendState { BlendState(.one, .oneMinusSourceAlpha) }
    static var add: BlendState { BlendState(.one, .one) }
    /// Each channel accumulates as alpha does: source + destination × (1 - source).
    static var screen: BlendState { BlendState(.one, .oneMinusSourceColor, alpha: over.alpha) }
    /// Porter-Duff source-in: the source's colour, in the shape of the destination.
    static var sourceIn: BlendState { BlendState(.destinationAlpha, .zero) }
    /// Porter-Duff destination-in: the destination's colour, in the shape of the source.
    static var destinationIn: BlendState { BlendState(.zero, .sourceAlpha) }

    static var under: BlendState { BlendState(.oneMinusDestinationAlpha, .one) }

    /// The states that give a blend mode exactly when the source is drawn once with each, in order.
    static func passes(for mode: BlendMode) -> [BlendState] {
        switch mode {
        case .normal: normalPasses
        case .plusLighter: additivePasses
        case .destinationOver: [under]
        case .destinationOut: [BlendState(.zero, .oneMinusSourceAlpha)]
        case .sourceAtop: [BlendState(.destinationAlpha, .oneMinusSourceAlpha)]
        case .screen: [screen]
        case .exclusion: [BlendState(.oneMinusDestinationColor, .oneMinusSourceColor, alpha: over.alpha)]
        // The first pass leaves the destination's alpha as it was, and the second fills in where that alpha is 0.
        case .multiply: [BlendState(.destinationColor, .oneMinusSourceAlpha), under]
        default: [BlendState(readingBackdropFor: mode)]
        }
    }

    private static let normalPasses: [BlendState] = [over]
    private static let additivePasses: [BlendState] = [add]

    private init(readingBackdropFor mode: BlendMode) {
        self = .over
        backdropMode = mode
    }

    private init(_ source: Factor, _ destination: Factor, alpha: Factors? = nil) {
        color = Factors(source: source, destination: destination)
        self.alpha = alpha ?? color
    }
}
