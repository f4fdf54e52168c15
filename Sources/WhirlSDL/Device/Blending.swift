import CSDL
import WhirlGraphics

/// One way for the GPU to combine premultiplied pixels: the source times a factor, plus the target times another.
struct Blending: Equatable {
    let mode: SDL_BlendMode

    static let over: Blending = Blending(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA)
    static let replace: Blending = Blending(mode: SDL_BLENDMODE_NONE)
    static let add: Blending = Blending(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE)
    /// Each channel covers the target as alpha would.
    static let screen: Blending = Blending(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR, alpha: alphaOver)
    /// The source's colour, in the shape of the target.
    static let sourceIn: Blending = Blending(SDL_BLENDFACTOR_DST_ALPHA, SDL_BLENDFACTOR_ZERO)
    /// The target's colour, in the shape of the source.
    static let destinationIn: Blending = Blending(SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_SRC_ALPHA)

    private static let under: Blending = Blending(SDL_BLENDFACTOR_ONE_MINUS_DST_ALPHA, SDL_BLENDFACTOR_ONE)
    private static let alphaOver: Factors = (SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA)

    private typealias Factors = (source: SDL_BlendFactor, target: SDL_BlendFactor)

    /// Drawing the source once with each of these gives a blend mode exactly. Empty for a mode that needs `Mixing`.
    static func steps(for mode: BlendMode) -> [Blending] {
        switch mode {
        case .normal: normalSteps
        case .plusLighter: [add]
        case .destinationOver: [under]
        case .destinationOut: [Blending(SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA)]
        case .sourceAtop: [Blending(SDL_BLENDFACTOR_DST_ALPHA, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA)]
        case .screen: [screen]
        case .exclusion:
            [Blending(SDL_BLENDFACTOR_ONE_MINUS_DST_COLOR, SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR, alpha: alphaOver)]
        // The first step leaves the target's alpha as it was, and the second fills in where that is clear.
        case .multiply: [Blending(SDL_BLENDFACTOR_DST_COLOR, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA), under]
        default: []
        }
    }

    private static let normalSteps: [Blending] = [over]

    private init(_ source: SDL_BlendFactor, _ target: SDL_BlendFactor, alpha: Factors? = nil) {
        mode = SDL_ComposeCustomBlendMode(
            source, target, SDL_BLENDOPERATION_ADD, alpha?.source ?? source, alpha?.target ?? target,
            SDL_BLENDOPERATION_ADD)
    }

    private init(mode: SDL_BlendMode) {
        self.mode = mode
    }
}

extension BlendMode {
    var needsMixing: Bool { Blending.steps(for: self).isEmpty }
}
