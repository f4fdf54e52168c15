/// Closes the sheet or the popover that a view is in, or goes back from its page.
public struct DismissAction {
    /// A reference, so that the environment stays the same when the action is replaced.
    var action: Reference<() -> Void>?

    /// Dismisses, when called as `dismiss()`. In a view that was not presented it does nothing.
    public func callAsFunction() { action?.value() }
}

/// The older way to dismiss a view, and to ask whether it was presented.
public struct PresentationMode {
    fileprivate let action: DismissAction

    public var isPresented: Bool { action.action != nil }

    public mutating func dismiss() { action() }
}

extension EnvironmentValues {
    private enum DismissKey: EnvironmentKey {
        static var defaultValue: DismissAction { DismissAction() }
    }

    /// The action that closes the sheet or the popover that this view is in, or goes back from its page.
    public internal(set) var dismiss: DismissAction {
        get { self[DismissKey.self] }
        set { self[DismissKey.self] = newValue }
    }

    /// Whether this view is in a sheet, a popover or a page that was navigated to.
    public var isPresented: Bool { dismiss.action != nil }

    /// The older form of `dismiss` and `isPresented`.
    public var presentationMode: Binding<PresentationMode> { .constant(PresentationMode(action: dismiss)) }
}

extension View {
    /// Puts an action in the environment of the views inside.
    func dismissing(
        through keyPath: WritableKeyPath<EnvironmentValues, DismissAction> = \.dismiss, by action: @escaping () -> Void
    )
        -> some View
    {
        modifier(DismissProvider(keyPath: keyPath, action: action))
    }
}

private struct DismissProvider: ViewModifier {
    let keyPath: WritableKeyPath<EnvironmentValues, DismissAction>
    let action: () -> Void
    @State private var latest: Reference<() -> Void> = Reference {}

    func body(content: Content) -> some View {
        latest.value = action
        return content.environment(keyPath, DismissAction(action: latest))
    }
}
