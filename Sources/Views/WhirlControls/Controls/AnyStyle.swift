/// A control's style with its type erased, as the environment holds it.
struct AnyStyle<Configuration> {
    let makeBody: @MainActor (Configuration) -> AnyView
}

extension View {
    /// Sets a style for the controls inside. A control of the same kind in the style's own body has the default style.
    func controlStyle<Style, Configuration>(
        _ style: Style, for keyPath: WritableKeyPath<EnvironmentValues, AnyStyle<Configuration>?>,
        makeBody: @escaping @MainActor (Style, Configuration) -> some View
    ) -> some View {
        environment(style) { values, style in
            values[keyPath: keyPath] = AnyStyle { configuration in
                AnyView(
                    StyledBody(style: DynamicPropertyHost(value: style)) { makeBody($0, configuration) }.environment(
                        keyPath, nil))
            }
        }
    }
}

/// Evaluates a style's `makeBody` as a view's body, so that the style can have state and read the environment.
private struct StyledBody<Style, Content: View>: View {
    var style: DynamicPropertyHost<Style>
    let content: @MainActor (Style) -> Content

    var body: some View { content(style.value) }
}
