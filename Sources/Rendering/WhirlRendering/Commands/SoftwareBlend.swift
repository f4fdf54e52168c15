import WhirlGraphics

/// The blend modes that fixed-function blending cannot express, computed on the CPU for a device without shaders.
///
/// The formulas are the W3C's, except for `softLight` and `plusDarker`, which are Apple's.
enum SoftwareBlend {
    /// Straight red, green and blue, from 0 to 1.
    private typealias Color = SIMD3<Float>

    /// The pixel that, drawn source-over on `backdrop`, gives `source` blended by `mode`.
    /// All three pixels are premultiplied.
    static func mix(_ source: Bitmap.Pixel, over backdrop: Bitmap.Pixel, by mode: BlendMode) -> Bitmap.Pixel {
        guard source.w > 0, backdrop.w > 0 else { return source }
        func straight(_ pixel: Bitmap.Pixel) -> Color {
            Color(Float(min(pixel.x, pixel.w)), Float(min(pixel.y, pixel.w)), Float(min(pixel.z, pixel.w)))
                / Float(pixel.w)
        }
        let own: Color = straight(source)
        let shown: Color = own + (blend(own, straight(backdrop), mode) - own) * (Float(backdrop.w) / 255)
        return (PremultipliedColor(shown, 1) * Float(source.w)).pixel
    }

    private static func blend(_ source: Color, _ backdrop: Color, _ mode: BlendMode) -> Color {
        func each(_ formula: (_ s: Float, _ b: Float) -> Float) -> Color {
            Color(formula(source.x, backdrop.x), formula(source.y, backdrop.y), formula(source.z, backdrop.z))
        }
        func hardLight(_ s: Float, _ b: Float) -> Float { s <= 0.5 ? 2 * s * b : 1 - 2 * (1 - s) * (1 - b) }
        return switch mode {
        case .overlay: each { s, b in hardLight(b, s) }
        case .hardLight: each(hardLight)
        case .softLight: each { s, b in (1 - 2 * s) * b * b + 2 * s * b }
        case .darken: each { s, b in min(s, b) }
        case .lighten: each { s, b in max(s, b) }
        case .difference: each { s, b in abs(s - b) }
        case .plusDarker: each { s, b in max(0, s + b - 1) }
        case .colorDodge: each { s, b in b == 0 ? 0 : min(1, b / (1 - s)) }
        case .colorBurn: each { s, b in b == 1 ? 1 : max(0, 1 - (1 - b) / s) }
        case .hue: settingLuminosity(settingSaturation(source, like: backdrop), like: backdrop)
        case .saturation: settingLuminosity(settingSaturation(backdrop, like: source), like: backdrop)
        case .color: settingLuminosity(source, like: backdrop)
        case .luminosity: settingLuminosity(backdrop, like: source)
        default: source
        }
    }

    /// The W3C's SetSat: keeps the hue of `color`, and takes the saturation (largest less least component) of `other`.
    private static func settingSaturation(_ color: Color, like other: Color) -> Color {
        let spread: Float = color.max() - color.min()
        return spread > 0 ? (color - color.min()) * ((other.max() - other.min()) / spread) : .zero
    }

    /// The W3C's SetLum and ClipColor: gives `color` the luminosity of `other`, then desaturates it into range.
    private static func settingLuminosity(_ color: Color, like other: Color) -> Color {
        let weights = Color(0.3, 0.59, 0.11)
        let grey: Float = (other * weights).sum()
        let chroma: Color = color - (color * weights).sum()
        let room: Float = min(1, grey / max(-chroma.min(), 1e-6), (1 - grey) / max(chroma.max(), 1e-6))
        return grey + chroma * room
    }
}
