/// The forerunner of `NavigationStack`, which it behaves as. It never shows columns.
public struct NavigationView<Content: View>: View {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View { NavigationStack { content } }
}

/// The appearance of a `NavigationView`.
public protocol NavigationViewStyle {}

/// The same as `stack`.
public struct DefaultNavigationViewStyle: NavigationViewStyle {
    public init() {}
}

extension NavigationViewStyle where Self == DefaultNavigationViewStyle {
    /// The same as `stack`.
    public static var automatic: Self { Self() }
}

/// One page at a time.
public struct StackNavigationViewStyle: NavigationViewStyle {
    public init() {}
}

extension NavigationViewStyle where Self == StackNavigationViewStyle {
    /// One page at a time.
    public static var stack: Self { Self() }
}

extension View {
    /// Changes nothing: a stack is the only style.
    public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View {
        ignored("navigationViewStyle", .harmless, returning: self)
    }
}
