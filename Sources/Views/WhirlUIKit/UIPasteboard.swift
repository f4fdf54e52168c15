/// The clipboard, for copying text to.
@MainActor @preconcurrency
public final class UIPasteboard {
    /// The only clipboard.
    public static var general: UIPasteboard { ViewGraph.current?.storage(default: UIPasteboard()) ?? UIPasteboard() }

    /// Setting this copies the text. Reading gives what was last set here, never what another program copied.
    public var string: String? {
        didSet { ViewGraph.current?.post(.copy(string ?? "")) }
    }

    private init() {}
}
