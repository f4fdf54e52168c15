/// How far an `AsyncImage` has come. In Whirl it is always `empty`.
public enum AsyncImagePhase {
    case empty
    case success(Image)
    case failure(any Error)

    public var image: Image? { if case .success(let image) = self { image } else { nil } }
    public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// An image from the network, as it looks while it loads. Whirl fetches nothing, so that a frame follows from its time.
public struct AsyncImage<Content: View>: View {
    private let url: URL?
    private let placeholder: Content

    public init(
        url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
        @ViewBuilder content: (AsyncImagePhase) -> Content
    ) {
        self.url = url
        placeholder = content(.empty)
    }

    public init(
        url: URL?, scale: CGFloat = 1, @ViewBuilder content: (Image) -> some View,
        @ViewBuilder placeholder: () -> Content
    ) {
        self.url = url
        self.placeholder = placeholder()
    }

    public init(url: URL?, scale: CGFloat = 1) where Content == Color {
        self.url = url
        placeholder = .secondarySystemBackground
    }

    public var body: some View {
        ignored("AsyncImage", .changesScene, returning: placeholder).onAppear {
            if url != nil {
                ViewGraph.current?.post(.warning("an AsyncImage shows its placeholder, since Whirl fetches nothing"))
            }
        }
    }
}
