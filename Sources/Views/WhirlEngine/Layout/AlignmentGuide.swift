/// Names an alignment guide of your own.
public protocol AlignmentID {
    /// Where the guide lies in a view that does not set it, from the view's top or leading edge.
    static func defaultValue(in context: ViewDimensions) -> CGFloat
}

/// A guide along either axis, as layout asks for it: an edge, the centre, a baseline or an `AlignmentID`.
@_spi(Engine) public struct AlignmentKey: Equatable, Sendable {
    private enum FirstBaseline: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
    }

    private enum LastBaseline: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
    }

    package static let firstTextBaseline: AlignmentKey = AlignmentKey(
        axis: .vertical, fraction: 1, id: FirstBaseline.self)
    package static let lastTextBaseline: AlignmentKey = AlignmentKey(
        axis: .vertical, fraction: 1, id: LastBaseline.self)

    let axis: Axis
    /// From 0 at the top or leading edge to 1 at the other. For a guide with an `id` it serves only the grids.
    package private(set) var fraction: CGFloat = 0.5
    nonisolated(unsafe) private(set) var id: (any AlignmentID.Type)?

    public static func == (lhs: AlignmentKey, rhs: AlignmentKey) -> Bool {
        lhs.fraction == rhs.fraction && lhs.axis == rhs.axis && lhs.id == rhs.id
    }

    /// A container's guide, from those that its children set: the outermost for a baseline, and otherwise their mean.
    func merge(_ values: [CGFloat]) -> CGFloat? {
        if self == .firstTextBaseline { return values.min() }
        if self == .lastTextBaseline { return values.max() }
        return values.isEmpty ? nil : values.reduce(0, +) / CGFloat(values.count)
    }
}

/// A view's size and its alignment guides, which are measured from its top left corner.
public struct ViewDimensions: Equatable {
    let size: CGSize
    /// Nil for an empty frame, which sets no guide.
    private(set) var source: (element: Element, proposal: ProposedViewSize)?

    public var width: CGFloat { size.width }
    public var height: CGFloat { size.height }

    /// The guide as the view sets it, or else by default.
    public subscript(guide: HorizontalAlignment) -> CGFloat { self[guide.key] }
    /// The guide as the view sets it, or else by default.
    public subscript(guide: VerticalAlignment) -> CGFloat { self[guide.key] }
    /// The guide, if the view sets it.
    public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { self[explicit: guide.key] }
    /// The guide, if the view sets it.
    public subscript(explicit guide: VerticalAlignment) -> CGFloat? { self[explicit: guide.key] }

    public static func == (lhs: ViewDimensions, rhs: ViewDimensions) -> Bool {
        lhs.size == rhs.size && lhs.source?.element === rhs.source?.element
            && lhs.source?.proposal == rhs.source?.proposal
    }

    subscript(key: AlignmentKey) -> CGFloat {
        self[explicit: key] ?? key.id?.defaultValue(in: self) ?? (key.fraction == 0 ? 0 : key.fraction * size[key.axis])
    }

    /// Dimensions exist only during layout, which is on the main actor.
    private subscript(explicit key: AlignmentKey) -> CGFloat? {
        guard let (element, proposal) = source else { return nil }
        return MainActor.assumeIsolated { element.guide(key, for: proposal) }
    }
}

extension ViewDimensions {
    /// Those of an empty frame.
    package init(_ size: CGSize) {
        self.init(size: size, source: nil)
    }
}

extension ViewGraph {
    /// Whether a guide is an edge or the centre that no view has moved, so that layout need not ask any view for it.
    package func isPlain(_ key: AlignmentKey) -> Bool { key.id == nil && !explicitGuides.contains(key) }
    package func isPlain(_ alignment: Alignment) -> Bool {
        isPlain(alignment.horizontal.key) && isPlain(alignment.vertical.key)
    }
}

extension Element {
    /// The frame that aligns the element's guides with those of some bounds.
    package final func frame(in bounds: CGRect, alignment: Alignment, proposal: ProposedViewSize) -> CGRect {
        graph.isPlain(alignment)
            ? alignment.rect(of: size(for: proposal), in: bounds)
            : alignment.rect(of: dimensions(for: proposal), in: ViewDimensions(bounds.size), at: bounds.origin)
    }
}

extension View {
    /// Moves one of the view's guides. The stacks, frames and overlays around it align the view by that guide.
    public func alignmentGuide(_ g: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        wrapped(by: GuideWriter(key: g.key, compute: computeValue))
    }

    /// Moves one of the view's guides. The stacks, frames and overlays around it align the view by that guide.
    public func alignmentGuide(_ g: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat) -> some View
    {
        wrapped(by: GuideWriter(key: g.key, compute: computeValue))
    }
}

/// The modifier behind `alignmentGuide`. A closure cannot be compared, so each update causes a layout.
private struct GuideWriter: ElementModifier {
    let key: AlignmentKey
    let compute: (ViewDimensions) -> CGFloat

    func update(_ element: GuideElement, in context: UpdateContext) {
        if !context.graph.explicitGuides.contains(key) { context.graph.explicitGuides.append(key) }
        element.writer = self
        element.reader.onChange = { [weak element] in element?.invalidateLayout() }
        element.invalidateLayout()
    }
}

/// Answers for one guide, and passes the others on to its child.
private final class GuideElement: WrapperElement, DefaultWrapper {
    var writer: GuideWriter?
    lazy var reader: StateReader = StateReader(graph: graph)

    override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
        guard let writer, writer.key == key else { return child.guide(key, for: proposal) }
        return reader.evaluate { writer.compute(child.dimensions(for: proposal)) }
    }
}
