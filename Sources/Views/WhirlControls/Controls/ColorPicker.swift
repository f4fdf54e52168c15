/// A label and a row of eight system colours. Each is a button, which `--click` knows by the colour's name.
public struct ColorPicker: View {
    private static let choices: [(name: String, color: Color)] = [
        ("Red", .red), ("Orange", .orange), ("Yellow", .yellow), ("Green", .green), ("Teal", .teal), ("Blue", .blue),
        ("Purple", .purple), ("Black", .black),
    ]

    private let title: AnyView
    private let opacities: [Double]
    @Binding private var selection: Color
    @Environment(\.controlSettings.hidesLabels) private var hidesLabel: Bool

    /// With `supportsOpacity`, each further click on the chosen colour makes it a quarter fainter, and the fourth
    /// opaque.
    public init(_ titleKey: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(LocalizedStringKey(verbatim: title), selection: selection, supportsOpacity: supportsOpacity)
    }

    /// A picker with any view as its label.
    public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> some View) {
        title = AnyView(label())
        opacities = supportsOpacity ? [1, 0.75, 0.5, 0.25] : [1]
        _selection = selection
    }

    public var body: some View {
        HStack(spacing: 4) {
            if !hidesLabel {
                title
                Spacer()
            }
            ForEach(Self.choices, id: \.name) { name, color in
                let step: Int? = opacities.firstIndex { color.opacity($0) == selection }
                Pressable(
                    action: { selection = color.opacity(opacities[((step ?? -1) + 1) % opacities.count]) },
                    content: { _ in Circle().fill(step == nil ? color : selection).padding(step == nil ? 3 : 0) }
                )
                .frame(width: 22, height: 22).accessibilityLabel(name)
            }
        }
    }
}
