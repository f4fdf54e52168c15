/// A label and a switch, which is green while it is on unless it has a `tint`. A click anywhere on the row flips it.
public struct Toggle<Label: View>: View {
    @Binding private var isOn: Bool
    private let label: Label
    @State private var controlState: ControlState = ControlState()
    @Environment(\.controlSettings.toggleStyle) private var style: AnyStyle<ToggleStyleConfiguration>?
    @Environment(\.controlSettings.context) private var context: ControlContext
    @Environment(\.isEnabled) private var isEnabled: Bool
    @Environment(\.controlSettings.hidesLabels) private var hidesLabel: Bool
    @Environment(\.customTint) private var tint: Color?

    /// A toggle with any view as its label.
    public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
        _isOn = isOn
        self.label = label()
    }

    public var body: some View {
        if context == .menu {
            Button(action: { isOn.toggle() }, label: { CheckedLabel(isChecked: isOn, label: label) })
        } else if let style {
            style.makeBody(
                ToggleStyleConfiguration(label: ButtonStyleConfiguration.Label(content: AnyView(label)), isOn: $isOn))
        } else {
            row
        }
    }

    private var row: some View {
        HStack {
            if hidesLabel {
                switchFace.named(by: label)
            } else {
                label
                Spacer()
                switchFace
            }
        }

        .wrapped(
            by: ControlModifier(
                role: .toggle, controlState: $controlState, value: isOn ? 1 : 0, activate: { isOn.toggle() }))
    }

    /// As on iOS, the switch reaches two points beyond its frame.
    private var switchFace: some View {
        Capsule().fill(isOn ? tint ?? .green : Color.switchFill.opacity(controlState.isHovered ? 1.5 : 1))
            .frame(width: 51, height: 31)
            .overlay { Knob(controlState: controlState).offset(x: isOn ? 10 : -10) }
            .animation(.easeOut(duration: 0.18), value: isOn)
            .opacity(isEnabled ? 1 : 0.5)
            .focusRing(controlState.isFocused, cornerRadius: 15.5)
            .frame(width: 49, alignment: .leading)
    }
}

extension Toggle where Label == Text {
    /// A toggle labelled with text.
    public init(_ titleKey: LocalizedStringKey, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Text(titleKey) }
    }

    /// A toggle labelled with a string.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Text(title) }
    }
}

extension Toggle where Label == WhirlControls.Label<Text, Image> {
    /// A toggle labelled with a title and a system symbol.
    public init(_ titleKey: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Label(titleKey, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, isOn: Binding<Bool>) {
        self.init(LocalizedStringKey(verbatim: title), systemImage: systemImage, isOn: isOn)
    }
}
