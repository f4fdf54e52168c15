extension View {
    /// Shows an alert while a binding is true. Each button dismisses it.
    public func alert(
        _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        let dialog = Dialog(title: title, message: message(), actions: actions())
        return presenting(PresentationState(isPresented), as: .alert) { dialog }
    }

    /// Shows an alert while a binding is true. Each button dismisses it.
    public func alert(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        let dialog = Dialog(title: Text(titleKey), message: message(), actions: actions())
        return presenting(PresentationState(isPresented), as: .alert) { dialog }
    }

    /// Shows an alert while a binding is true. Each button dismisses it.
    @_disfavoredOverload
    public func alert(
        _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        let dialog = Dialog(title: Text(title), message: message(), actions: actions())
        return presenting(PresentationState(isPresented), as: .alert) { dialog }
    }

    /// Shows an alert about some data while a binding is true.
    public func alert<Data>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Data?,
        @ViewBuilder actions: (Data) -> some View,
        @ViewBuilder message: (Data) -> some View
    ) -> some View {
        alert(Text(titleKey), isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
    }

    @_disfavoredOverload
    public func alert<Data>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Data?,
        @ViewBuilder actions: (Data) -> some View,
        @ViewBuilder message: (Data) -> some View
    ) -> some View {
        alert(
            LocalizedStringKey(verbatim: title), isPresented: isPresented, presenting: data, actions: actions,
            message: message)
    }

    /// Shows an alert about some data, with no message, while a binding is true.
    public func alert<Data>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Data?,
        @ViewBuilder actions: (Data) -> some View
    ) -> some View {
        alert(titleKey, isPresented: isPresented, presenting: data, actions: actions, message: { _ in EmptyView() })
    }

    @_disfavoredOverload
    public func alert<Data>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Data?,
        @ViewBuilder actions: (Data) -> some View
    ) -> some View {
        alert(LocalizedStringKey(verbatim: title), isPresented: isPresented, presenting: data, actions: actions)
    }

    /// Shows choices at the bottom of the screen while a binding is true. Each button dismisses them.
    public func confirmationDialog(
        _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        let dialog = Dialog(title: titleVisibility == .visible ? title : nil, message: message(), actions: actions())
        return presenting(PresentationState(isPresented), as: .actionSheet) { dialog }
    }

    /// Shows choices at the bottom of the screen while a binding is true. Each button dismisses them.
    public func confirmationDialog(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        let dialog = Dialog(
            title: titleVisibility == .visible ? Text(titleKey) : nil, message: message(), actions: actions())
        return presenting(PresentationState(isPresented), as: .actionSheet) { dialog }
    }

    /// Shows choices at the bottom of the screen while a binding is true. Each button dismisses them.
    @_disfavoredOverload
    public func confirmationDialog(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        let dialog = Dialog(
            title: titleVisibility == .visible ? Text(title) : nil, message: message(), actions: actions())
        return presenting(PresentationState(isPresented), as: .actionSheet) { dialog }
    }

    /// Shows choices at the bottom of the screen about some data while a binding is true.
    public func confirmationDialog<Data>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Data?,
        @ViewBuilder actions: (Data) -> some View,
        @ViewBuilder message: (Data) -> some View
    ) -> some View {
        confirmationDialog(
            Text(titleKey), isPresented: isPresented, titleVisibility: titleVisibility, actions: { data.map(actions) },
            message: { data.map(message) })
    }

    @_disfavoredOverload
    public func confirmationDialog<Data>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Data?,
        @ViewBuilder actions: (Data) -> some View,
        @ViewBuilder message: (Data) -> some View
    ) -> some View {
        confirmationDialog(
            LocalizedStringKey(verbatim: title), isPresented: isPresented, titleVisibility: titleVisibility,
            presenting: data, actions: actions, message: message)
    }

    /// Shows choices at the bottom of the screen about some data, with no message, while a binding is true.
    public func confirmationDialog<Data>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Data?,
        @ViewBuilder actions: (Data) -> some View
    ) -> some View {
        confirmationDialog(
            titleKey, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions,
            message: { _ in EmptyView() })
    }

    @_disfavoredOverload
    public func confirmationDialog<Data>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Data?,
        @ViewBuilder actions: (Data) -> some View
    ) -> some View {
        confirmationDialog(
            LocalizedStringKey(verbatim: title), isPresented: isPresented, titleVisibility: titleVisibility,
            presenting: data, actions: actions)
    }

    /// The older way to show an alert while a binding is true.
    public func alert(isPresented: Binding<Bool>, content: @escaping () -> Alert) -> some View {
        presenting(PresentationState(isPresented), as: .alert) { content().dialog }
    }

    /// The older way to show an alert while there is an item to make it from.
    public func alert<Item: Identifiable>(item: Binding<Item?>, content: @escaping (Item) -> Alert) -> some View {
        presenting(PresentationState(item), as: .alert) { item.wrappedValue.map(content)?.dialog }
    }

    /// The older form of `confirmationDialog`.
    public func actionSheet(isPresented: Binding<Bool>, content: @escaping () -> ActionSheet) -> some View {
        presenting(PresentationState(isPresented), as: .actionSheet) { content().alert.dialog }
    }
}

/// The older description of an alert.
public struct Alert {
    /// A button of an alert or an action sheet.
    public struct Button {
        fileprivate let label: Text
        fileprivate let role: ButtonRole?
        fileprivate let action: (() -> Void)?

        public static func `default`(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label: label, role: nil, action: action)
        }

        public static func cancel(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label: label, role: .cancel, action: action)
        }

        public static func cancel(_ action: (() -> Void)? = {}) -> Button { cancel(Text("Cancel"), action: action) }

        public static func destructive(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label: label, role: .destructive, action: action)
        }
    }

    private let title: Text
    private let message: Text?
    fileprivate var buttons: [Button]

    public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
        self.title = title
        self.message = message
        buttons = dismissButton.map { [$0] } ?? []
    }

    public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
        self.title = title
        self.message = message
        buttons = [primaryButton, secondaryButton]
    }

    @MainActor
    fileprivate var dialog: Dialog {
        let actions = ForEach(buttons.indices) { index in
            WhirlControls.Button(
                role: buttons[index].role, action: { buttons[index].action?() }, label: { buttons[index].label })
        }
        return Dialog(title: title, message: message, actions: actions)
    }
}

/// The older description of a confirmation dialog.
public struct ActionSheet {
    public typealias Button = Alert.Button

    fileprivate var alert: Alert

    public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {
        alert = Alert(title: title, message: message)
        alert.buttons = buttons
    }
}
