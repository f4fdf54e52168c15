/// The closure of an image that is drawn. It is called only on the main thread, and equals only itself.
final class ImageDrawing: Equatable, @unchecked Sendable {
    private let size: CGSize
    private let isOpaque: Bool
    private let renderer: (inout GraphicsContext) -> Void

    init(size: CGSize, isOpaque: Bool, renderer: @escaping (inout GraphicsContext) -> Void) {
        self.size = size
        self.isOpaque = isOpaque
        self.renderer = renderer
    }

    static func == (lhs: ImageDrawing, rhs: ImageDrawing) -> Bool { lhs === rhs }

    func artwork(in environment: EnvironmentValues, graph: ViewGraph) -> Artwork {
        let picture: DisplayItem.Content = GraphicsContext.picture(
            size: size, isOpaque: isOpaque, environment: environment, graph: graph, drawing: renderer)
        return Artwork(size: size, items: [DisplayItem(picture)])
    }
}
