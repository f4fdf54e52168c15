/// Collects the display list as the elements draw.
@MainActor
struct DrawingContext {
    let time: Double
    private(set) var list: DisplayList = []
    /// Whether anything drawn so far will look different in the next frame.
    var isAnimating: Bool = false
    private var transform: CGAffineTransform = .identity

    init(graph: ViewGraph) {
        time = graph.time
    }

    mutating func draw(_ content: DisplayItem.Content, at origin: CGPoint = .zero) {
        list.append(DisplayItem(content, transform: transform.translatedBy(x: origin.x, y: origin.y)))
    }

    mutating func transformed(by inner: CGAffineTransform, _ body: (inout DrawingContext) -> Void) {
        let outer: CGAffineTransform = transform
        transform = inner.concatenating(outer)
        body(&self)
        transform = outer
    }

    /// What `body` draws, in the present coordinates, without adding it to the picture.
    mutating func capture(_ body: (inout DrawingContext) -> Void) -> DisplayList {
        let outer: CGAffineTransform = transform
        var other: DisplayList = []
        swap(&list, &other)
        transform = .identity
        body(&self)
        transform = outer
        swap(&list, &other)
        return other
    }

    /// - Parameter origin: where the effect's own coordinates begin.
    mutating func group(_ effect: Effect, at origin: CGPoint = .zero, _ body: (inout DrawingContext) -> Void) {
        let items: DisplayList = capture {
            $0.transformed(by: CGAffineTransform(translationX: -origin.x, y: -origin.y), body)
        }
        if !items.isEmpty { draw(.group(effect, items), at: origin) }
    }

    mutating func faded(to opacity: Double, _ body: (inout DrawingContext) -> Void) {
        if opacity >= 1 { body(&self) } else if opacity > 0 { group(.opacity(opacity), body) }
    }
}
