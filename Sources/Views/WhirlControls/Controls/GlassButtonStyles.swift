/// A label on a capsule of glass.
public struct GlassButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        GlassButton(configuration: configuration, isProminent: false)
    }
}

extension PrimitiveButtonStyle where Self == GlassButtonStyle {
    /// A label on a capsule of glass.
    public static var glass: Self { Self() }
}

/// A white label on a capsule of glass in the tint.
public struct GlassProminentButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        GlassButton(configuration: configuration, isProminent: true)
    }
}

extension PrimitiveButtonStyle where Self == GlassProminentButtonStyle {
    /// A white label on a capsule of glass in the tint.
    public static var glassProminent: Self { Self() }
}

private struct GlassButton: View {
    let configuration: PrimitiveButtonStyleConfiguration
    let isProminent: Bool
    @Environment(\.isEnabled) private var isEnabled: Bool

    var body: some View {
        Pressable(action: configuration.action) { controlState in
            configuration.label.foregroundStyle(isProminent ? AnyShapeStyle(.white) : AnyShapeStyle(.foreground))
                .padding(.horizontal, 12).padding(.vertical, 7)
                .glassEffect(.regular.tint(isProminent ? .accentColor : nil)).opacity(isEnabled ? 1 : 0.5)
                .scaleEffect(controlState.isPressed ? 1.08 : 1).animation(.bouncy, value: controlState.isPressed)
        }
    }
}
