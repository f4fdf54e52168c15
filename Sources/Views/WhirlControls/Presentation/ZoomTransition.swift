@_spi(Engine) import WhirlEngine

/// How a page, a sheet or a cover comes and goes.
public struct NavigationTransition {
    fileprivate var source: ZoomSource?

    /// It slides.
    public static var automatic: NavigationTransition { NavigationTransition() }

    /// It grows out of the view that is the `matchedTransitionSource` with this identifier.
    public static func zoom(sourceID: some Hashable, in namespace: Namespace.ID) -> NavigationTransition {
        NavigationTransition(source: ZoomSource(id: sourceID, namespace: namespace))
    }
}

extension View {
    /// Sets how the page, the sheet or the cover that this view is in comes and goes.
    public func navigationTransition(_ style: NavigationTransition) -> some View {
        observed(by: ZoomRequest(source: style.source))
    }

    /// Makes this view the one that a zoom transition with the same identifier grows out of.
    public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View {
        wrapped(by: ZoomSource(id: id, namespace: namespace))
    }

    public func matchedTransitionSource(
        id: some Hashable, in namespace: Namespace.ID,
        configuration: (EmptyMatchedTransitionSourceConfiguration) -> some MatchedTransitionSourceConfiguration
    ) -> some View {
        configuration(EmptyMatchedTransitionSourceConfiguration())._decorate(AnyView(self)).matchedTransitionSource(
            id: id, in: namespace)
    }

    /// Makes this view the whole of what a zoom shows, and lets the views inside ask for one.
    func zoomable(by zoom: Zoom) -> some View {
        environment(\.zoom, zoom).anchoring(zoom.destination).observed(by: ZoomReset(zoom: zoom))
    }
}

/// Draws a page or a panel on its way out of a source view, if its content has asked for that. The content asks in the
/// update that inserts it, so the choice is made only while drawing.
@MainActor
final class Zoom {
    private static let cornerRadius: CGFloat = 20

    fileprivate let destination: PopupAnchor = PopupAnchor()
    fileprivate var source: ZoomSource? { didSet { if source != oldValue { found = nil } } }
    private weak var found: Element?

    /// Where the source is, from the top left corner of the destination.
    var sourceFrame: CGRect? {
        func search(_ element: Element) -> Element? {
            (element as? ZoomSourceElement)?.source == source ? element : element.children.lazy.compactMap(search).first
        }
        guard source != nil, let page: Element = destination.element else { return nil }
        found = found ?? Array(page.ancestors).last.flatMap(search)
        return found.flatMap { $0.transform(to: page).project($0.presentationFrame) }?.offsetBy(
            dx: -page.frame.minX, dy: -page.frame.minY)
    }

    /// - Parameter progress: from 0 in place to 1 at the source.
    /// - Returns: false if there is no zoom, and nothing was drawn.
    func draw(_ child: Element, in frame: CGRect, progress: CGFloat, context: inout DrawingContext) -> Bool {
        guard let small: CGRect = sourceFrame?.offsetBy(dx: frame.minX, dy: frame.minY) else { return false }
        let whole: CGRect = frame.outset(by: destination.element?.safeAreaInsets ?? EdgeInsets())
        var card: CGRect = whole
        card.animatableData.interpolate(towards: small.animatableData, amount: progress)
        // The destination keeps its proportions, and the card shows its middle.
        let scale: CGFloat = max(card.width / max(whole.width, 1), card.height / max(whole.height, 1))
        let fit = CGAffineTransform(translationX: card.midX, y: card.midY).scaledBy(x: scale, y: scale)
            .translatedBy(x: -whole.midX, y: -whole.midY)
        let outline = Path(
            roundedRect: card, cornerRadius: Self.cornerRadius * min(1, 10 * progress), style: .continuous)
        context.faded(to: min(1, 4 * (1 - progress))) { context in
            context.group(.isolate) {
                $0.group(.clip(outline, FillStyle())) { $0.transformed(by: fit, child.drawRetained) }
            }
        }
        return true
    }
}

private struct ZoomSource: Equatable {
    let id: AnyHashable
    let namespace: Namespace.ID
}

extension ZoomSource: ElementModifier {
    func update(_ element: ZoomSourceElement, in context: UpdateContext) { element.source = self }
}

private final class ZoomSourceElement: WrapperElement, DefaultWrapper {
    var source: ZoomSource?
}

/// Tells the enclosing zoom its source.
private struct ZoomRequest: UpdateObserver {
    let source: ZoomSource?

    func observe(_ memory: inout Void?, in context: inout UpdateContext) { context.environment.zoom?.source = source }
}

/// Forgets what an earlier page asked for, before a new one's content is first updated.
private struct ZoomReset: UpdateObserver {
    let zoom: Zoom

    func observe(_ hasAppeared: inout Bool?, in context: inout UpdateContext) {
        if hasAppeared == nil { zoom.source = nil }
        hasAppeared = true
    }
}

extension EnvironmentValues {
    private enum ZoomKey: EnvironmentKey {
        static var defaultValue: Zoom? { nil }
    }

    fileprivate var zoom: Zoom? {
        get { self[ZoomKey.self] }
        set { self[ZoomKey.self] = newValue }
    }
}

/// Slides a panel up from the bottom by its own height, unless it zooms.
struct PanelTransition: BuiltInTransition {
    nonisolated let zoom: Zoom

    nonisolated static func == (lhs: PanelTransition, rhs: PanelTransition) -> Bool { lhs.zoom === rhs.zoom }

    func body(content: Content, phase: TransitionPhase) -> some View {
        content.drawn(with: PanelShift(progress: phase.isIdentity ? 0 : 1, zoom: zoom))
    }
}

private struct PanelShift: DrawingEffect {
    /// From 0 in place to 1 gone.
    var progress: CGFloat
    let zoom: Zoom

    var animatableData: CGFloat {
        get { progress * .unitScale }
        set { progress = newValue / .unitScale }
    }

    func draw(_ child: Element, in frame: CGRect, context: inout DrawingContext) {
        guard progress == 0 || !zoom.draw(child, in: frame, progress: progress, context: &context) else { return }
        context.transformed(by: transform(of: child, in: frame) ?? .identity, child.draw)
    }

    func transform(of child: Element, in frame: CGRect) -> CGAffineTransform? {
        CGAffineTransform(translationX: 0, y: progress * frame.height)
    }
}
