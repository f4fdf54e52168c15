/// A large icon, a title, a description and some buttons, in the middle of a page that has nothing to show.
public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: View {
    private struct Style: LabelStyle {
        func makeBody(configuration: Configuration) -> some View {
            VStack(spacing: 16) {
                configuration.icon.font(.system(size: 48)).foregroundStyle(.secondary)
                configuration.title.font(.title2.bold())
            }
        }
    }

    private let label: Label
    private let description: Description
    private let actions: Actions

    public init(
        @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
        @ViewBuilder actions: () -> Actions = { EmptyView() }
    ) {
        self.label = label()
        self.description = description()
        self.actions = actions()
    }

    public var body: some View {
        VStack(spacing: 4) {
            label.labelStyle(Style())
            description.font(.subheadline).foregroundStyle(.secondary)
            actions.padding(.top, 12)
        }
        .multilineTextAlignment(.center).padding(32).frame(maxWidth: .infinity, maxHeight: .infinity)
    }
}

extension ContentUnavailableView
where Label == WhirlControls.Label<Text, Image>, Description == Text?, Actions == EmptyView {
    /// What a search shows that has found nothing.
    public static var search: Self {
        Self("No Results", systemImage: "magnifyingglass", description: Text("Check the spelling or try a new search."))
    }

    public init(_ titleKey: LocalizedStringKey, systemImage: String, description: Text? = nil) {
        self.init(label: { Label(titleKey, systemImage: systemImage) }, description: { description })
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, description: Text? = nil) {
        self.init(LocalizedStringKey(verbatim: title), systemImage: systemImage, description: description)
    }
}
