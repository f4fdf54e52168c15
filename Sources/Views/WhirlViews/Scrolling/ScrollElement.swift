@_spi(Engine) import WhirlEngine

/// An element around a scroll view that follows it, as `scrollPosition` and `onScrollGeometryChange` do. It follows the
/// first scroll view inside it.
@MainActor
protocol ScrollObserver: Element {
    /// Called outside any update, after the offset, the phase or the layout has changed.
    func scrollDidChange(_ scroll: ScrollElement)
}

/// Lays its child out at its ideal length, and draws it clipped and shifted. The scroll offset is a transform, so
/// scrolling needs no layout. The frame is the room for content at rest; it scrolls on through the unsafe margins.
///
/// Offsets and the coordinates of the content count from the leading edge, so they are mirrored from right to left.
final class ScrollElement: WrapperElement, DefaultWrapper, Responder, ScrollContainer {
    var axes: Axis.Set = .vertical { didSet { invalidateLayout() } }
    var settings: ScrollSettings = ScrollSettings()
    var device: Device?
    /// The containers inside that place their children by the offset.
    var pinningContainers: [ObjectIdentifier: Weak<Element>] = [:]
    private(set) lazy var controller: ScrollController = ScrollController(of: self)
    private var isReportQueued: Bool = false
    /// Those of the frame and of the content.
    private var laidOutSizes: [CGSize] = []

    /// The offsets at which the content can rest along an axis.
    func range(along axis: Axis) -> ClosedRange<Double> {
        0...(axes.has(axis) ? max(0, child.frame.size[axis] - frame.size[axis]).native : 0)
    }

    /// The part of the content that fills the frame.
    var viewport: CGRect { frame.bounds.offsetBy(dx: controller.offset.width, dy: controller.offset.height) }

    var visibleFrame: CGRect {
        settings.isClipDisabled ? frame.insetBy(dx: -1e4, dy: -1e4) : frame.outset(by: safeAreaInsets)
    }

    /// A rectangle in the space of a descendant's frame, in the coordinates of the content.
    func contentRect(_ rect: CGRect, of element: Element) -> CGRect {
        (element.transform(to: child).project(rect) ?? rect).resolved(in: layoutDirection, within: frame.bounds)
    }

    /// Draws the scroll view again, and tells the views that follow it.
    func noteChange() {
        setNeedsDisplay()
        guard !isReportQueued else { return }
        isReportQueued = true
        graph.scheduler.enqueue(in: .actions) { [self] in
            isReportQueued = false
            // What follows from the offset alone must not join an animation that an observer starts.
            withTransaction(.frameTick, graph.prepareForChange)
            for container in pinningContainers.values { container.object?.invalidatePlacement() }
            pinningContainers = [:]
            for case let observer as any ScrollObserver in ancestors.prefix(while: { !($0 is ScrollElement) })
            where observer.first(ScrollElement.self) === self {
                observer.scrollDidChange(self)
            }
        }
    }

    // MARK: Layout

    override var defaultPriority: Double { 0 }
    override var spacing: ViewSpacing { .plain }
    override var explicitGuideKinds: GuideKinds { [] }

    override var listsFrame: Bool { true }
    override var clipsChildren: Bool { !settings.isClipDisabled }
    override var childTransform: ProjectionTransform? { ProjectionTransform(shift(in: presentationFrame)) }

    /// The offset, on the grid of pixels.
    var snappedOffset: CGSize { CGSize { (controller.offset[$0] * graph.scale).rounded() / graph.scale } }

    private func shift(in frame: CGRect) -> CGAffineTransform {
        frame.localToParent.translatedBy(x: -snappedOffset.width * layoutDirection.sign, y: -snappedOffset.height)
    }

    private func childProposal(from outer: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: axes.contains(.horizontal) ? nil : outer.width, height: axes.contains(.vertical) ? nil : outer.height
        )
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let size: CGSize = child.size(for: childProposal(from: proposal))
        return CGSize { axes.has($0) ? proposal[$0] ?? size[$0] : size[$0] }
    }

    override func arrange(for proposal: ProposedViewSize, context: LayoutContext) {
        var context = context
        context.offset = .zero
        context.safeArea = nil
        let proposal: ProposedViewSize = childProposal(from: proposal)
        let size: CGSize = child.size(for: proposal)
        let spare = CGSize { max(0, frame.size[$0] - size[$0]) * (settings.defaultAnchor?[$0] ?? 0) }
        let content = CGRect(origin: CGPoint(x: spare.width, y: spare.height), size: size)
        child.place(
            in: content.resolved(in: layoutDirection, within: frame.bounds), proposal: proposal, context: context)
        guard laidOutSizes != [frame.size, size] else { return }
        laidOutSizes = [frame.size, size]
        controller.sizesDidChange()
        noteChange()
    }

    // MARK: Drawing

    override func draw(in context: inout DrawingContext) {
        let frame: CGRect = presentationFrame(for: &context)
        if settings.isClipDisabled {
            context.transformed(by: shift(in: frame), child.drawRetained)
        } else {
            context.group(.clip(Path(frame.outset(by: safeAreaInsets)), FillStyle())) {
                $0.transformed(by: shift(in: frame), child.drawRetained)
            }
        }
        // A device shows its indicator only while the content is moving.
        guard !settings.hidesIndicators, range(along: .vertical).upperBound > 0,
            device == nil || controller.phase.isScrolling
        else { return }
        let track: CGRect = frame.inset(by: settings.indicatorMargins)
        let share: CGFloat = track.height / child.frame.height
        let top: CGFloat = (0...track.height).clamping(viewport.minY * share)
        let bottom: CGFloat = (top...track.height).clamping(viewport.maxY * share)
        let end: CGFloat = track.maxX + safeAreaInsets.resolved(in: layoutDirection).trailing
        let bar: CGRect = CGRect(x: end - 6, y: track.minY + top, width: 3, height: bottom - top)
            .resolved(in: layoutDirection, within: frame)
        context.draw(.fill(Capsule().path(in: bar), FillStyle(), .color(RGBA(hex: 0x8E8E93, alpha: 0.45))))
    }

    // MARK: Input

    var isPan: Bool { true }

    /// A press on content that is coasting stops it, and reaches nothing inside.
    var precedence: Precedence { controller.isCoasting ? .high : .normal }

    override func hitTest(_ point: CGPoint, responders: inout [any Responder]) -> Bool {
        let isInside: Bool = presentationFrame.outset(by: safeAreaInsets).contains(point)
        guard isInside || settings.isClipDisabled,
            child.hitTest(point.applying(shift(in: presentationFrame).inverted()), responders: &responders) || isInside
        else { return false }
        if !settings.isDisabled { responders.append(self) }
        return true
    }

    func respond(to press: Press) -> Bool { controller.follow(press) }

    func scroll(by distance: CGSize, at point: CGPoint) -> Bool {
        var distance = CGSize(width: distance.width * layoutDirection.sign, height: distance.height)
        // Most wheels turn only one way, which must also move a row, unless there is a column around it.
        if axes == .horizontal, abs(distance.height) > abs(distance.width) {
            guard !ancestors.contains(where: { ($0 as? ScrollElement)?.range(along: .vertical).upperBound ?? 0 > 0 })
            else { return false }
            distance.width = distance.height
        }
        guard Axis.allCases.contains(where: { distance[$0] != 0 && range(along: $0).upperBound > 0 }) else {
            return false
        }
        controller.turnWheel(by: distance)
        return true
    }

    /// Scrolls as little as will show a rectangle of the content, with a margin of its own length on either side.
    func reveal(_ rect: CGRect) {
        let wanted: CGSize = offset(showing: rect.insetBy(dx: -rect.width, dy: -rect.height), anchor: nil)
        controller.scroll(with: nil) { wanted }
    }

    /// The offset at which an anchor of a rectangle of the content meets that of the frame. With no anchor, it is the
    /// nearest at which the rectangle shows.
    func offset(showing rect: CGRect, anchor: UnitPoint?) -> CGSize {
        CGSize { axis in
            let start: CGFloat = rect.start(along: axis)
            let excess: CGFloat = rect.size[axis] - frame.size[axis]
            return anchor.map { start + excess * $0[axis] } ?? min(max(controller.offset[axis], start + excess), start)
        }
    }
}
