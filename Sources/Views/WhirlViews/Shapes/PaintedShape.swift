@_spi(Engine) import WhirlEngine

/// A shape with a style: the leaf view that every fill and stroke comes down to.
struct PaintedShape<Base: Shape, Style: ShapeStyle>: LeafView {
    let shape: Base
    let style: Style
    var fillStyle: FillStyle = FillStyle()

    func makeElement(in context: UpdateContext) -> ShapeElement<Base> {
        ShapeElement(
            shape, style: ResolvedStyle(style, in: context.environment), fillStyle: fillStyle, graph: context.graph)
    }

    func update(_ element: ShapeElement<Base>, in context: UpdateContext) {
        element.update(shape, style: ResolvedStyle(style, in: context.environment), fillStyle: fillStyle, in: context)
    }
}

/// A shape's path at one size.
private struct Outline {
    let size: CGSize
    let path: Path
    /// If set, the path is a centre line to stroke in this style. Otherwise it is filled.
    let strokeStyle: StrokeStyle?
    var followsContainer: Bool = false
}

/// Lays out, draws and hit-tests a painted shape, and animates the shape and its style. It asks for a path only when
/// the shape, its size or state that `path(in:)` read has changed.
package final class ShapeElement<Base: Shape>: LeafElement {
    private let fieldLayout: FieldLayout = FieldLayout.comparing(Base.self)
    private let strokeType: (any StrokeShape.Type)? = Base.self as? any StrokeShape.Type
    private var style: Animated<ResolvedStyle>
    private var fillStyle: FillStyle
    private var outline: Outline?
    private var lastProposal: ProposedViewSize?
    private var shape: Animated<Base>
    /// What `outline` was made from.
    private var outlinedShape: Base

    init(_ shape: Base, style: ResolvedStyle, fillStyle: FillStyle, graph: ViewGraph) {
        self.shape = Animated(shape)
        outlinedShape = shape
        self.style = Animated(style)
        self.fillStyle = fillStyle
        super.init(graph: graph)
    }

    func update(_ newShape: Base, style newStyle: ResolvedStyle, fillStyle: FillStyle, in context: UpdateContext) {
        self.fillStyle = fillStyle
        if newStyle != style.model { style.set(newStyle, in: context) }
        guard !fieldLayout.isSame(shape.model, newShape) else { return }
        if context.transaction.animation != nil,
            let hint: Notice = jumpHint(from: shape.model, to: newShape, in: frame.bounds)
        {
            graph.post(hint)
        }
        if let lastProposal, newShape.sizeThatFits(lastProposal) != shape.model.sizeThatFits(lastProposal) {
            invalidateLayout()
        }
        shape.set(newShape, in: context)
    }

    /// The recorder asks while `shape` is being set, when that cannot be read.
    package override var viewName: String? { baseName(of: outlinedShape) }

    package override func discardDrawings() { outline = nil }

    package override func measure(_ proposal: ProposedViewSize) -> CGSize { shape.model.sizeThatFits(proposal) }

    package override func arrange(for proposal: ProposedViewSize, context: LayoutContext) { lastProposal = proposal }

    package override func draw(in context: inout DrawingContext) {
        let frame: CGRect = presentationFrame(for: &context).sanitized
        let shown: Base = shape.value(for: &context)
        if Base._isPure { shareOutline(of: shown, size: frame.size, in: &context) }
        let outline: Outline = outline(of: shown, size: frame.size)
        if outline.followsContainer { context.markVolatile() }
        let style: ResolvedStyle = style.value(for: &context)
        if case .color(let color) = style, color.alpha == 0 { return }
        let content: DisplayItem.Content = style.placed(in: frame.bounds).painting { paint in
            outline.strokeStyle.map { .stroke(outline.path, $0, paint) }
                ?? .fill(outline.path, fillStyle, paint)
        }
        context.draw(content, at: frame.origin)
    }

    package override func hitTest(_ point: CGPoint, responders: inout [any Responder]) -> Bool {
        if case .color(let color) = style.model, color.alpha == 0 { return false }
        let frame: CGRect = presentationFrame.sanitized
        let local: CGPoint = point.applying(frame.localToParent.inverted())
        let outline: Outline = outline(of: shape.value(at: graph.time), size: frame.size)
        guard let strokeStyle: StrokeStyle = outline.strokeStyle else {
            return outline.path.contains(local, eoFill: fillStyle.isEOFilled)
        }
        // Outlining a long stroke would make the pointer lag, so anywhere in its bounds counts as a hit.
        let isNear: Bool = outline.path.controlBounds.insetBy(dx: -strokeStyle.reach, dy: -strokeStyle.reach)
            .contains(local)
        return isNear
            && (outline.path.points.count > 2000 || outline.path.strokedPath(strokeStyle).contains(local))
    }

    private func hasOutline(of shape: Base, size: CGSize) -> Bool {
        outline?.followsContainer == false && outline?.size == size && fieldLayout.isSame(outlinedShape, shape)
    }

    /// Takes the outline of an equal shape that has just been drawn, if this element needs one. A grid of equal tiles then
    /// makes, sends and keeps one path.
    private func shareOutline(of shape: Base, size: CGSize, in context: inout DrawingContext) {
        guard !hasOutline(of: shape, size: size) else { return }
        let hash: Int =
            fieldLayout.hash(of: shape) ^ Int(truncatingIfNeeded: (size.width + .pi * size.height).bitPattern)
        if let maker: Element = context[makerOf: hash], type(of: maker) == type(of: self),
            case let twin = unsafeDowncast(maker, to: ShapeElement.self), twin.hasOutline(of: shape, size: size),
            twin.layoutDirection == layoutDirection, twin.fillStyle == fillStyle
        {
            outline = twin.outline
            outlinedShape = shape
        } else {
            context[makerOf: hash] = self
        }
    }

    private func outline(of shape: Base, size: CGSize) -> Outline {
        if hasOutline(of: shape, size: size), let outline { return outline }
        let made: Outline =
            Base._isPure ? makeOutline(of: shape, size: size) : makeTrackedOutline(of: shape, size: size)
        outline = made
        outlinedShape = shape
        return made
    }

    /// For a scene's own shape, which may read state, draw random numbers, follow its container or make a mistake.
    private func makeTrackedOutline(of shape: Base, size: CGSize) -> Outline {
        graph.hintAtIgnoredSegment()
        defer { graph.hintAtIgnoredSegment(in: baseName(of: shape)) }
        var (made, followsContainer): (Outline, Bool) = tracking(isMoving: self.shape.isMoving(at: graph.time)) {
            ContainerShapeQuery.path(for: self) { makeOutline(of: shape, size: size) }
        }
        if made.strokeStyle == nil, made.path.isOpenLine {
            graph.post(.hint("\(baseName(of: shape)) is an open line, so filling it draws nothing. Give it a stroke."))
        }
        made.followsContainer = followsContainer
        return made
    }

    private func makeOutline(of shape: Base, size: CGSize) -> Outline {
        let bounds = CGRect(origin: .zero, size: size)
        func outline(_ path: Path, strokeStyle: StrokeStyle?) -> Outline {
            Outline(size: size, path: shape.resolve(path, in: bounds, for: layoutDirection), strokeStyle: strokeStyle)
        }
        func centerline<Stroke: StrokeShape>(as type: Stroke.Type) -> Outline {
            let stroke: Stroke = unsafeBitCast(shape, to: type)
            return outline(stroke.centerline(in: bounds), strokeStyle: stroke.style)
        }
        // The display list's strokes are always anti-aliased, so an aliased stroke is filled as an outline.
        guard let strokeType, fillStyle.isAntialiased else { return outline(shape.path(in: bounds), strokeStyle: nil) }
        return centerline(as: strokeType)
    }
}
