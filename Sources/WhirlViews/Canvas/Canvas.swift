/// A view that is drawn by a closure. It clips to its frame, and its blend modes see only what it has drawn.
public struct Canvas: View, LeafView {
    public var renderer: (inout GraphicsContext, CGSize) -> Void
    private let isOpaque: Bool

    public init(
        opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void
    ) {
        (self.renderer, isOpaque) = (renderer, opaque)
    }

    func makeElement(in context: UpdateContext) -> CanvasElement {
        CanvasElement(self, environment: context.environment, graph: context.graph)
    }

    func update(_ element: CanvasElement, in context: UpdateContext) {
        (element.canvas, element.environment, element.last) = (self, context.environment, nil)
    }

    fileprivate func render(size: CGSize, environment: EnvironmentValues, graph: ViewGraph) -> DisplayItem.Content {
        let bounds: Path = Path(CGRect(origin: .zero, size: size))
        var context: GraphicsContext = GraphicsContext(size: size, environment: environment, graph: graph)
        let layer: Layer = context.layer
        if isOpaque { context.fill(bounds, with: .color(.black)) }
        renderer(&context, size)
        return .group(.clip(bounds, FillStyle()), [DisplayItem(.group(.isolate, layer.finish()))])
    }
}

final class CanvasElement: LeafElement {
    fileprivate var canvas: Canvas
    fileprivate var environment: EnvironmentValues
    fileprivate var last: (size: CGSize, content: DisplayItem.Content)?

    init(_ canvas: Canvas, environment: EnvironmentValues, graph: ViewGraph) {
        (self.canvas, self.environment) = (canvas, environment)
        super.init(graph: graph)
    }

    override func discardDrawings() { last = nil }

    override func draw(in context: inout DrawingContext) {
        let frame: CGRect = shownFrame(for: &context).finite
        if last?.size != frame.size {
            last = (frame.size, tracking { canvas.render(size: frame.size, environment: environment, graph: graph) })
        }
        if let last { context.draw(last.content, at: frame.origin) }
    }
}
