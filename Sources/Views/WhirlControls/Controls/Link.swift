/// Opens a URL. Whirl opens no browser: unless a handler takes the URL, it is put on the clipboard.
public struct OpenURLAction {
    /// What a handler did with a URL.
    public struct Result: Sendable {
        fileprivate let isAccepted: Bool
        fileprivate var isLeftToSystem: Bool = false
        fileprivate var replacement: URL?

        public static let handled: Result = Result(isAccepted: true)
        public static let discarded: Result = Result(isAccepted: false)
        public static let systemAction: Result = Result(isAccepted: true, isLeftToSystem: true)

        public static func systemAction(_ url: URL) -> Result {
            Result(isAccepted: true, isLeftToSystem: true, replacement: url)
        }
    }

    private let handler: (URL) -> Result

    public init(handler: @escaping (URL) -> Result) {
        self.handler = handler
    }

    @MainActor @preconcurrency
    public func callAsFunction(_ url: URL, completion: (_ accepted: Bool) -> Void = { _ in }) {
        let result: Result = handler(url)
        if result.isLeftToSystem { ViewGraph.current?.post(.copy((result.replacement ?? url).absoluteString)) }
        completion(result.isAccepted)
    }
}

extension EnvironmentValues {
    private enum OpenURLKey: EnvironmentKey {
        static var defaultValue: OpenURLAction? { nil }
    }

    /// What a `Link` does with its URL.
    public var openURL: OpenURLAction {
        get { self[OpenURLKey.self] ?? OpenURLAction { _ in .systemAction } }
        set { self[OpenURLKey.self] = newValue }
    }
}

/// A button that gives a URL to the environment's `openURL`.
public struct Link<Label: View>: View {
    private let destination: URL
    private let label: Label
    @Environment(\.openURL) private var open: OpenURLAction

    public init(destination: URL, @ViewBuilder label: () -> Label) {
        self.destination = destination
        self.label = label()
    }

    public var body: some View { Button(action: { open(destination) }, label: { label }) }
}

extension Link where Label == Text {
    /// A link labelled with text.
    public init(_ titleKey: LocalizedStringKey, destination: URL) {
        self.init(destination: destination) { Text(titleKey) }
    }

    /// A link labelled with text.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: URL) {
        self.init(destination: destination) { Text(title) }
    }
}

/// A button that shares a string or a URL. Whirl has no share sheet, and puts it on the clipboard.
public struct ShareLink<Label: View>: View {
    private let text: String
    private let label: Label

    public init(item: String, @ViewBuilder label: () -> Label) {
        text = item
        self.label = label()
    }

    public init(item: URL, @ViewBuilder label: () -> Label) {
        self.init(item: item.absoluteString, label: label)
    }

    public var body: some View { Button(action: { ViewGraph.current?.post(.copy(text)) }, label: { label }) }
}

extension ShareLink where Label == WhirlControls.Label<Text, Image> {
    public init(_ title: String = "Share…", item: String) {
        self.init(item: item) { Label(title, systemImage: "square.and.arrow.up") }
    }

    public init(_ title: String = "Share…", item: URL) {
        self.init(title, item: item.absoluteString)
    }
}
