/// The modes of a `COLRTable`'s composite paint, in the table's order. The formulas are the W3C's.
enum COLRCompositing: Int {
    case clear, source, destination, sourceOver, destinationOver, sourceIn, destinationIn, sourceOut, destinationOut
    case sourceAtop, destinationAtop, xor, plus
    case screen, overlay, darken, lighten, colorDodge, colorBurn, hardLight, softLight, difference, exclusion, multiply
    case hue, saturation, color, luminosity

    private typealias RGB = SIMD3<Double>

    static func over(_ source: SIMD4<Double>, _ backdrop: SIMD4<Double>) -> SIMD4<Double> {
        source + backdrop * (1 - source.w)
    }

    /// The colours are premultiplied.
    func combine(_ source: SIMD4<Double>, _ backdrop: SIMD4<Double>) -> SIMD4<Double> {
        let sourceAlone: SIMD4<Double> = source * (1 - backdrop.w)
        let backdropAlone: SIMD4<Double> = backdrop * (1 - source.w)
        switch self {
        case .clear: return .zero
        case .source: return source
        case .destination: return backdrop
        case .sourceOver: return source + backdropAlone
        case .destinationOver: return backdrop + sourceAlone
        case .sourceIn: return source * backdrop.w
        case .destinationIn: return backdrop * source.w
        case .sourceOut: return sourceAlone
        case .destinationOut: return backdropAlone
        case .sourceAtop: return source * backdrop.w + backdropAlone
        case .destinationAtop: return backdrop * source.w + sourceAlone
        case .xor: return sourceAlone + backdropAlone
        case .plus: return pointwiseMin(source + backdrop, .one)
        default:
            let overlap: Double = source.w * backdrop.w
            guard overlap > 0 else { return source + backdrop }
            let blended: RGB = blend(
                RGB(source.x, source.y, source.z) / source.w, RGB(backdrop.x, backdrop.y, backdrop.z) / backdrop.w)
            return sourceAlone + backdropAlone + SIMD4(blended, 1) * overlap
        }
    }

    private func blend(_ source: RGB, _ backdrop: RGB) -> RGB {
        switch self {
        case .hue: Self.color(Self.color(source, withSaturationOf: backdrop), withLuminosityOf: backdrop)
        case .saturation: Self.color(Self.color(backdrop, withSaturationOf: source), withLuminosityOf: backdrop)
        case .color: Self.color(source, withLuminosityOf: backdrop)
        case .luminosity: Self.color(backdrop, withLuminosityOf: source)
        default: RGB(blend(source.x, backdrop.x), blend(source.y, backdrop.y), blend(source.z, backdrop.z))
        }
    }

    private func blend(_ source: Double, _ backdrop: Double) -> Double {
        switch self {
        case .screen: return source + backdrop - source * backdrop
        case .overlay: return Self.hardLight.blend(backdrop, source)
        case .darken: return min(source, backdrop)
        case .lighten: return max(source, backdrop)
        case .colorDodge: return min(backdrop / max(1 - source, 1e-9), 1)
        case .colorBurn: return max(1 - (1 - backdrop) / max(source, 1e-9), 0)
        case .hardLight: return source <= 0.5 ? 2 * source * backdrop : Self.screen.blend(2 * source - 1, backdrop)
        case .softLight:
            let lit: Double =
                backdrop <= 0.25 ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : backdrop.squareRoot()
            return backdrop + (2 * source - 1) * (source <= 0.5 ? backdrop * (1 - backdrop) : lit - backdrop)
        case .difference: return abs(source - backdrop)
        case .exclusion: return source + backdrop - 2 * source * backdrop
        default: return source * backdrop
        }
    }

    private static func color(_ color: RGB, withSaturationOf other: RGB) -> RGB {
        (color - color.min()) * ((other.max() - other.min()) / max(color.max() - color.min(), 1e-9))
    }

    private static func color(_ color: RGB, withLuminosityOf other: RGB) -> RGB {
        let weights = RGB(0.3, 0.59, 0.11)
        let grey: Double = (other * weights).sum()
        let tint: RGB = color - (color * weights).sum()
        return grey + tint * min(1, grey / max(-tint.min(), 1e-9), (1 - grey) / max(tint.max(), 1e-9))
    }
}
