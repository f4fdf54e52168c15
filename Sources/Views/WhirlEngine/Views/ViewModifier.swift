/// A reusable change to a view. An `Animatable` modifier has its body evaluated in every frame of an animation.
@MainActor @preconcurrency
public protocol ViewModifier {
    /// The type of the modified view, usually inferred from `some View`.
    associatedtype Body: View
    /// Stands for the view that the modifier is applied to.
    typealias Content = _ViewModifier_Content<Self>
    /// Builds the modified view around `content`.
    @ViewBuilder func body(content: Content) -> Body
}

/// A modifier whose body is evaluated in every frame of an animation, with its `animatableData` interpolated.
@MainActor @preconcurrency
public protocol AnimatableModifier: Animatable, ViewModifier {}

/// A modifier that leaves its view unchanged.
public struct EmptyModifier: ViewModifier {
    public init() {}

    public func body(content: Content) -> some View { content }
}

/// Stands for the view that a modifier is applied to.
public struct _ViewModifier_Content<Modifier: ViewModifier>: View {
    let view: AnyView

    public var body: some View { view }
}

/// A view together with a modifier, as `modifier(_:)` returns them.
public struct ModifiedContent<Content, Modifier> {
    /// The view before it is modified.
    public var content: Content
    private var installed: DynamicPropertyHost<Modifier>

    /// The modifier that is applied to `content`.
    public var modifier: Modifier {
        get { installed.value }
        set { installed.value = newValue }
    }

    public init(content: Content, modifier: Modifier) {
        self.content = content
        installed = DynamicPropertyHost(value: modifier)
    }
}

extension ModifiedContent: View where Content: View, Modifier: ViewModifier {
    public var body: some View { modifier.body(content: Modifier.Content(view: AnyView(content))) }
}

extension ViewModifier {
    /// This modifier, and then another.
    public func concat<Next: ViewModifier>(_ modifier: Next) -> some ViewModifier {
        Concatenation(first: self, second: modifier)
    }
}

private struct Concatenation<First: ViewModifier, Second: ViewModifier>: ViewModifier {
    let first: First
    let second: Second

    func body(content: Content) -> some View { content.modifier(first).modifier(second) }
}

extension ModifiedContent: Animatable where Modifier: Animatable {
    public var animatableData: Modifier.AnimatableData {
        get { modifier.animatableData }
        set { modifier.animatableData = newValue }
    }
}

extension View {
    /// Applies a `ViewModifier`, which may have state and read the environment as a view does.
    public func modifier<Modifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
        ModifiedContent(content: self, modifier: modifier)
    }
}
