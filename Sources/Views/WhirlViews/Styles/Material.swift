/// Frosted glass: what is behind it, blurred, under a grey that is light or dark with the scheme. Thicker is more opaque.
public struct Material: ShapeStyle, PrimitiveStyle, Sendable {
    private let alpha: Double

    public static let ultraThin: Material = Material(alpha: 0.45)
    public static let thin: Material = Material(alpha: 0.6)
    public static let regular: Material = Material(alpha: 0.75)
    public static let thick: Material = Material(alpha: 0.85)
    public static let ultraThick: Material = Material(alpha: 0.93)
    public static let bar: Material = Material(alpha: 0.8)

    /// The grey alone.
    public func resolve(in environment: EnvironmentValues) -> Color {
        Color(light: 0xF2F2F2, dark: 0x252525).opacity(alpha)
    }

    func resolved(in environment: EnvironmentValues) -> ResolvedStyle {
        FrostedStyle(color: resolve(in: environment), blur: 20).resolved(in: environment)
    }
}

/// A colour over the backdrop, blurred by a sigma in points.
struct FrostedStyle: PrimitiveStyle {
    let color: Color
    let blur: Double

    func resolved(in environment: EnvironmentValues) -> ResolvedStyle {
        .modified(color.resolved(in: environment), .backdropBlur(blur))
    }
}

extension ShapeStyle where Self == Material {
    public static var ultraThinMaterial: Material { .ultraThin }
    public static var thinMaterial: Material { .thin }
    public static var regularMaterial: Material { .regular }
    public static var thickMaterial: Material { .thick }
    public static var ultraThickMaterial: Material { .ultraThick }
    public static var bar: Material { Material.bar }
}
