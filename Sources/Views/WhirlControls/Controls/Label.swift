/// An icon followed by a title.
public struct Label<Title: View, Icon: View>: View {
    private let title: Title
    private let icon: Icon
    @Environment(\.controlSettings.labelStyle) private var style: AnyStyle<LabelStyleConfiguration>?
    @Environment(\.controlSettings.context) private var context: ControlContext

    public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
        self.title = title()
        self.icon = icon()
    }

    public var body: some View {
        if let style {
            style.makeBody(
                LabelStyleConfiguration(title: .init(content: AnyView(title)), icon: .init(content: AnyView(icon))))
        } else {
            switch context {
            case .plain: TitleAndIconLabelStyle.row(title: title, icon: icon)
            case .listRow:
                TitleAndIconLabelStyle.row(
                    title: title, icon: icon.foregroundStyle(.tint).frame(width: 28).padding(.trailing, 6))
            case .toolbar, .swipeActions: icon.named(by: title)
            case .alert, .actionSheet: title
            case .tabBar: TabLabel(title: title, icon: icon)
            case .menu:
                HStack {
                    title
                    Spacer()
                    icon.frame(width: 24)
                }
            }
        }
    }
}

extension Label where Title == LabelStyleConfiguration.Title, Icon == LabelStyleConfiguration.Icon {
    /// The label that a style was given, for the style to decorate.
    public init(_ configuration: LabelStyleConfiguration) {
        title = configuration.title
        icon = configuration.icon
    }
}

extension Label where Title == Text, Icon == Image {
    /// A title and a system image.
    public init(_ titleKey: LocalizedStringKey, systemImage name: String) {
        title = Text(titleKey)
        icon = Image(systemName: name)
    }

    /// A title and a system image.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage name: String) {
        self.title = Text(title)
        icon = Image(systemName: name)
    }

    /// A title and an image from an asset catalogue or a file.
    public init(_ titleKey: LocalizedStringKey, image name: String) {
        self.title = Text(titleKey)
        icon = Image(name)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image name: String) {
        self.init(LocalizedStringKey(verbatim: title), image: name)
    }

    /// A title and an image from an asset catalogue.
    public init(_ titleKey: LocalizedStringKey, image resource: ImageResource) {
        self.title = Text(titleKey)
        icon = Image(resource)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image resource: ImageResource) {
        self.init(LocalizedStringKey(verbatim: title), image: resource)
    }
}

extension Button where Label == WhirlControls.Label<Text, Image> {
    /// A button labelled with a title and a system image.
    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(titleKey, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(LocalizedStringKey(verbatim: title), systemImage: systemImage, role: role, action: action)
    }

    /// A button labelled with a title and an image from an asset catalogue.
    public init(
        _ titleKey: LocalizedStringKey, image: ImageResource, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(titleKey, image: image) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, image: ImageResource, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(LocalizedStringKey(verbatim: title), image: image, role: role, action: action)
    }
}
