/// A sidebar whose links lead to details. It is always one column, as on a phone, so the placeholder in `detail` is not
/// shown.
public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: View {
    private let sidebar: Sidebar

    public init(@ViewBuilder sidebar: () -> Sidebar, @ViewBuilder detail: () -> Detail) where Content == EmptyView {
        ignored("NavigationSplitView(detail:)", .changesScene)
        self.sidebar = sidebar()
    }

    public var body: some View { NavigationStack { sidebar } }
}
