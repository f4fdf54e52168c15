/// Shows one of several views, chosen by a bar of buttons or, in the page style, by dragging sideways. A view is made
/// when it is first shown, and then keeps its state.
public struct TabView<Content: View>: View {
    /// A binding to a tag, with its type erased.
    private struct Selection {
        let index: ([Subview]) -> Int?
        let select: (Subview, _ index: Int) -> Void
    }

    private let content: Content
    private var selection: Selection?
    @State private var ownSelection: Subview.ID?
    @Environment(\.tabSettings.style) private var style: TabViewStyle

    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    /// The selection is a view's `tag`, or else its identifier in a `ForEach`, or else its position.
    public init<Value: Hashable>(selection: Binding<Value>?, @ViewBuilder content: () -> Content) {
        func value(of tab: Subview, at index: Int) -> Value? {
            tab.containerValues.tag(for: Value.self) ?? index as? Value
        }
        self.content = content()
        self.selection = selection.map { binding in
            Selection(
                index: { tabs in tabs.indices.first { value(of: tabs[$0], at: $0) == .some(binding.wrappedValue) } },
                select: { if let value: Value = value(of: $0, at: $1) { binding.wrappedValue = value } })
        }
    }

    public var body: some View {
        let tabs: [Subview] = Subview.all(in: content)
        let current: Subview? =
            selection?.index(tabs).map { tabs[$0] } ?? tabs.first { $0.id == ownSelection } ?? tabs.first
        let selected = Binding<Subview.ID?>(
            get: { current?.id },
            set: { id in
                ownSelection = id
                if let index: Int = tabs.firstIndex(where: { $0.id == id }) { selection?.select(tabs[index], index) }
            })
        Group {
            if let dots: TabViewStyle.IndexDisplayMode = style.pageDots {
                PagedTabs(
                    tabs: tabs, selected: selected, showsDots: dots == .always || dots == .automatic && tabs.count > 1)
            } else {
                BarTabs(tabs: tabs, selected: selected).restoringSafeArea()
            }
        }
        .environment(\.tabSettings.style, .automatic)
    }
}

/// A view of a `TabView` with the label of its button, and the value that selects it.
public struct Tab<Content: View>: View {
    private let content: Content
    private let label: AnyView
    private var value: AnyHashable?

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> some View = { EmptyView() }) {
        self.content = content()
        self.label = AnyView(label())
    }

    public init(
        value: some Hashable, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> some View = { EmptyView() }
    ) {
        self.init(content: content, label: label)
        self.value = value
    }

    public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content, label: { Label(title, systemImage: systemImage) })
    }

    public init(
        _ title: some StringProtocol, systemImage: String, value: some Hashable, @ViewBuilder content: () -> Content
    ) {
        self.init(value: value, content: content, label: { Label(title, systemImage: systemImage) })
    }

    public init(_ title: some StringProtocol, image: String, value: some Hashable, @ViewBuilder content: () -> Content)
    {
        self.init(value: value, content: content, label: { Label(title, image: image) })
    }

    public var body: some View { VStack { content }.tabItem { label }.containerValue(\.tag, value) }
}

/// How a `TabView` chooses between its views.
public struct TabViewStyle: Sendable {
    /// Whether the page style shows a dot for each page. `automatic` does if there are several.
    public enum IndexDisplayMode: Sendable {
        case automatic, always, never
    }

    fileprivate var pageDots: IndexDisplayMode?

    /// By a bar of buttons.
    public static let automatic: Self = Self()
    /// By dragging sideways.
    public static let page: Self = .page(indexDisplayMode: .automatic)

    /// By dragging sideways.
    public static func page(indexDisplayMode: IndexDisplayMode) -> Self { Self(pageDots: indexDisplayMode) }
}

/// The appearance of the dots of a `TabView` in the page style.
public struct IndexViewStyle: Sendable {
    /// Whether the dots are on a capsule. Only `always` puts them on one.
    public enum BackgroundDisplayMode: Sendable {
        case automatic, interactive, always, never
    }

    fileprivate let background: BackgroundDisplayMode

    public static let page: Self = .page(backgroundDisplayMode: .automatic)

    public static func page(backgroundDisplayMode: BackgroundDisplayMode) -> Self {
        Self(background: backgroundDisplayMode)
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The older spelling of `.page(indexDisplayMode:)`.
public func PageTabViewStyle(indexDisplayMode: TabViewStyle.IndexDisplayMode = .automatic) -> TabViewStyle {
    .page(indexDisplayMode: indexDisplayMode)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The older spelling of `.page(backgroundDisplayMode:)`.
public func PageIndexViewStyle(backgroundDisplayMode: IndexViewStyle.BackgroundDisplayMode = .automatic)
    -> IndexViewStyle
{
    .page(backgroundDisplayMode: backgroundDisplayMode)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The older spelling of `.automatic`.
public func DefaultTabViewStyle() -> TabViewStyle { .automatic }

extension View {
    /// Sets the label of the button for this view in the enclosing `TabView`.
    public func tabItem(@ViewBuilder _ label: () -> some View) -> some View {
        let label = AnyView(label())
        // A tab view can see into a view that has state only by making it.
        return contributing(label) { $0.tabSettings.hiddenLabel }.containerValue(\.tabLabel, label)
    }

    /// Sets how the tab views inside choose between their views.
    public func tabViewStyle(_ style: TabViewStyle) -> some View { environment(\.tabSettings.style, style) }

    /// Sets the appearance of the dots of the tab views inside.
    public func indexViewStyle(_ style: IndexViewStyle) -> some View {
        environment(\.tabSettings.showsDotsBackground, style.background == .always)
    }

    /// Shows a number on this view's button in a tab bar, or at the end of its row in a list. 0 shows none.
    public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text(String(count))) }

    /// Shows a string on this view's button in a tab bar, or at the end of its row in a list.
    public func badge(_ label: (some StringProtocol)?) -> some View { badge(label.map { Text($0) }) }

    /// Shows a text on this view's button in a tab bar, or at the end of its row in a list.
    public func badge(_ label: Text?) -> some View { modifier(RowBadge(label: label)).containerValue(\.badge, label) }
}

private struct RowBadge: ViewModifier {
    let label: Text?
    @Environment(\.list.look) private var list: ListLook?

    func body(content: Content) -> some View {
        if list == nil { content } else { LabeledContent(content: { label }, label: { content }) }
    }
}

/// The environment value in which modifiers reach the tab views inside them, and a tab view its views.
struct TabSettings: EnvironmentKey {
    static var defaultValue: TabSettings { TabSettings() }

    var style: TabViewStyle = .automatic
    var showsDotsBackground: Bool = false
    var bar: Contributions<BarOptions>?
    /// Takes the label of a tab whose `tabItem` is inside a body.
    var hiddenLabel: Contributions<AnyView>?
}

extension EnvironmentValues {
    var tabSettings: TabSettings {
        get { self[TabSettings.self] }
        set { self[TabSettings.self] = newValue }
    }
}

extension ContainerValues {
    private enum TabLabelKey: ContainerValueKey {
        static var defaultValue: AnyView? { nil }
    }

    private enum BadgeKey: ContainerValueKey {
        static var defaultValue: Text? { nil }
    }

    var tabLabel: AnyView? {
        get { self[TabLabelKey.self] }
        set { self[TabLabelKey.self] = newValue }
    }

    var badge: Text? {
        get { self[BadgeKey.self] }
        set { self[BadgeKey.self] = newValue }
    }
}
