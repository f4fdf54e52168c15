/// A sidebar whose links lead to details. It is always one column, as on a phone, so the placeholder in `detail` is not
/// shown.
public struct NavigationSplitView<Sidebar: View>: View {
    private let sidebar: Sidebar

    public init(@ViewBuilder sidebar: () -> Sidebar, @ViewBuilder detail: () -> some View) {
        self.sidebar = sidebar()
    }

    public var body: some View { NavigationStack { sidebar } }
}
