@_spi(Engine) import WhirlEngine

/// A view that is drawn by a closure. It clips to its frame, and its blend modes see only what it has drawn.
public struct Canvas<Symbols: View>: View, UnaryView {
    /// The views that the renderer can find with `resolveSymbol(id:)`.
    public var symbols: Symbols
    /// It is given the canvas's size, and runs again when the view, its size or any state that it read changes.
    public var renderer: (inout GraphicsContext, CGSize) -> Void
    /// An opaque canvas starts out black.
    public var isOpaque: Bool

    /// A canvas that can also draw views. `resolveSymbol(id:)` finds each by its `tag`, or by its identifier in a
    /// `ForEach`. Symbols may be animating, so `renderer` runs for every frame that is drawn.
    public init(
        opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void, @ViewBuilder symbols: () -> Symbols
    ) {
        ignored("Canvas(colorMode:)", .changesScene)
        ignored("Canvas(rendersAsynchronously:)", .harmless)
        self.symbols = symbols()
        self.renderer = renderer
        isOpaque = opaque
    }

    public var body: some View {
        let drawing = CanvasLeaf(renderer: renderer, isOpaque: isOpaque, hasSymbols: Symbols.self != EmptyView.self)
        if drawing.hasSymbols { drawing.background { hiddenSymbols } } else { drawing }
    }

    private var hiddenSymbols: some View { ZStack { ForEach(subviews: symbols) { $0 } }.hidden() }
}

extension Canvas where Symbols == EmptyView {
    /// A canvas with no symbols.
    public init(
        opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void
    ) {
        self.init(
            opaque: opaque, colorMode: colorMode, rendersAsynchronously: rendersAsynchronously, renderer: renderer,
            symbols: { EmptyView() })
    }
}

/// The drawing part of a `Canvas`, without the views of its symbols.
private struct CanvasLeaf: LeafView {
    let renderer: (inout GraphicsContext, CGSize) -> Void
    let isOpaque: Bool
    /// Whether the symbols are laid out as a hidden background, where the element finds them through its parent.
    let hasSymbols: Bool

    func makeElement(in context: UpdateContext) -> CanvasElement {
        CanvasElement(self, environment: context.environment, graph: context.graph)
    }

    func update(_ element: CanvasElement, in context: UpdateContext) {
        element.canvas = self
        element.environment = context.environment
        element.last = nil
        guard let shown = element.shown.take(), context.transaction.animation != nil, !hasSymbols, !element.waitsForStep
        else { return }
        context.graph.scheduler.enqueue(in: .actions) { element.hintIfChanged(from: shown) }
    }

    func render(
        size: CGSize, symbols: [(AnyHashable, GraphicsContext.ResolvedSymbol)], environment: EnvironmentValues,
        graph: ViewGraph
    ) -> DisplayItem.Content {
        GraphicsContext.picture(size: size, isOpaque: isOpaque, environment: environment, graph: graph) { context in
            context.symbols = Dictionary(symbols) { first, _ in first }
            renderer(&context, size)
        }
    }
}

/// Runs a canvas's closure while the frame is drawn, and reuses the result until the canvas or its size changes.
private final class CanvasElement: LeafElement {
    typealias Drawing = (size: CGSize, content: DisplayItem.Content)

    var canvas: CanvasLeaf
    var environment: EnvironmentValues
    var last: Drawing?
    /// What the latest frame showed, unless the canvas has been updated since.
    var shown: Drawing?
    /// What a canvas in a timeline goes on showing between two steps.
    private var held: DisplayItem.Content?

    init(_ canvas: CanvasLeaf, environment: EnvironmentValues, graph: ViewGraph) {
        self.canvas = canvas
        self.environment = environment
        super.init(graph: graph)
    }

    override var viewName: String? { "Canvas" }
    override var isDrawnByCalls: Bool { true }

    override func discardDrawings() { last = nil }

    override func draw(in context: inout DrawingContext) {
        let frame: CGRect = presentationFrame(for: &context).sanitized
        if waitsForStep {
            context.markAnimating()
            if let held { context.draw(held, at: frame.origin) }
            return
        }
        if last?.size != frame.size || canvas.hasSymbols {
            let symbols: [(AnyHashable, GraphicsContext.ResolvedSymbol)] =
                canvas.hasSymbols ? parent?.children.last?.symbols(for: &context) ?? [] : []
            render(size: frame.size, symbols: symbols)
        }
        shown = last
        held = last?.content
        if let last { context.draw(last.content, at: frame.origin) }
    }

    /// Call this as an animation begins. A canvas that is animated properly still draws what it drew before.
    func hintIfChanged(from earlier: Drawing) {
        render(size: earlier.size, symbols: [])
        guard last?.content != earlier.content else { return }
        graph.post(
            .hint("A Canvas jumped: it does not interpolate what it reads. Put it in a view that is Animatable."))
    }

    private func render(size: CGSize, symbols: [(AnyHashable, GraphicsContext.ResolvedSymbol)]) {
        last = (size, tracking { canvas.render(size: size, symbols: symbols, environment: environment, graph: graph) })
    }
}
