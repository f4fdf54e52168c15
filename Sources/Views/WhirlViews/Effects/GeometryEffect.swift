@_spi(Engine) import WhirlEngine

/// An animatable transform of how a view is drawn, which leaves its layout alone.
@MainActor @preconcurrency
public protocol GeometryEffect: Animatable, ViewModifier {
    /// The transform, with the origin at the view's top left corner. From right to left it is mirrored.
    func effectValue(size: CGSize) -> ProjectionTransform
}

extension GeometryEffect {
    public func body(content: Content) -> some View { content.transformed(by: NonAnimated(value: self)) }

    /// The effect, hidden from the geometry readers, anchors and matched views inside it.
    public func ignoredByLayout() -> _IgnoredByLayoutEffect<Self> { _IgnoredByLayoutEffect(self) }
}

/// The effect that `ignoredByLayout` returns.
public struct _IgnoredByLayoutEffect<Base: GeometryEffect>: GeometryEffect {
    nonisolated(unsafe) public var base: Base

    public init(_ base: Base) {
        self.base = base
    }

    nonisolated public var animatableData: Base.AnimatableData {
        get { base.animatableData }
        set { base.animatableData = newValue }
    }

    public func effectValue(size: CGSize) -> ProjectionTransform { base.effectValue(size: size) }

    public func body(content: Content) -> some View {
        content.transformed(by: NonAnimated(value: self), isIgnoredByLayout: true)
    }
}

/// Wraps a value as `Animatable` with no animatable data, so that it changes at once.
struct NonAnimated<Value>: Animatable {
    let value: Value
}

/// An animatable transform of a view, evaluated for the view's size while the frame is drawn.
protocol Transformation: Animatable, SampledByName {
    @MainActor func projection(for size: CGSize) -> ProjectionTransform
}

extension Transformation {
    var namedValues: KeyValuePairs<String, Any> { [:] }
}

/// A `GeometryEffect` is an animatable modifier, so its body is already rebuilt with the interpolated value in every
/// frame. Its element must not interpolate it a second time.
extension NonAnimated: Transformation, SampledByName where Value: GeometryEffect {
    func projection(for size: CGSize) -> ProjectionTransform { value.effectValue(size: size) }
}

extension View {
    func transformed(by transformation: some Transformation, isIgnoredByLayout: Bool = false) -> some View {
        wrapped(by: TransformModifier(transformation: transformation, isIgnoredByLayout: isIgnoredByLayout))
    }
}

/// Gives a transformation to a `TransformElement` during the update.
private struct TransformModifier<T: Transformation>: ElementModifier {
    let transformation: T
    let isIgnoredByLayout: Bool

    func makeElement(around child: Element, in context: UpdateContext) -> TransformElement<T> {
        TransformElement(around: child, transformation: transformation, isIgnoredByLayout: isIgnoredByLayout)
    }

    func update(_ element: TransformElement<T>, in context: UpdateContext) {
        element.transformation.set(transformation, in: context)
        element.setNeedsDisplay()
    }
}

/// Draws and hit-tests its child through an animated transform. The child is laid out in a coordinate space of its own,
/// whose origin is this element's top left corner.
private final class TransformElement<T: Transformation>: WrapperElement {
    var transformation: Animated<T>
    private let isIgnoredByLayout: Bool

    init(around child: Element, transformation: T, isIgnoredByLayout: Bool) {
        self.isIgnoredByLayout = isIgnoredByLayout
        self.transformation = Animated(transformation)
        super.init(around: child)
    }

    override var listsFrame: Bool { true }

    override var childTransform: ProjectionTransform? {
        projection(of: transformation.value(at: graph.time), for: presentationFrame.size)
            .concatenating(ProjectionTransform(presentationFrame.localToParent))
    }

    override var childLayoutTransform: ProjectionTransform? {
        isIgnoredByLayout ? ProjectionTransform(presentationFrame.localToParent) : childTransform
    }

    override var finalChildLayoutTransform: ProjectionTransform? {
        let placement = ProjectionTransform(snappedFrame.localToParent)
        return isIgnoredByLayout
            ? placement : projection(of: transformation.model, for: snappedFrame.size).concatenating(placement)
    }

    /// From right to left, the transformation acts as it would in a mirror.
    private func projection(of transformation: T, for size: CGSize) -> ProjectionTransform {
        let projection: ProjectionTransform = transformation.projection(for: size)
        guard layoutDirection == .rightToLeft else { return projection }
        let mirror = ProjectionTransform(CGAffineTransform(mirroring: CGRect(origin: .zero, size: size)))
        return mirror.concatenating(projection).concatenating(mirror)
    }

    override func arrange(for proposal: ProposedViewSize, context: LayoutContext) {
        let origin: CGPoint = snappedFrame.origin
        var context = context
        context.offset = .zero
        context.safeArea = context.safeArea?.relative(to: origin)
        child.place(in: frame.offsetBy(dx: -origin.x, dy: -origin.y), proposal: proposal, context: context)
    }

    override func draw(in context: inout DrawingContext) {
        let frame: CGRect = presentationFrame(for: &context)
        let shown: T = transformation.value(for: &context)
        let projection: ProjectionTransform = projection(of: shown, for: frame.size)
        guard projection.isFinite else {
            return graph.post(.warning("a view's transform is not finite, so it is not drawn"))
        }
        if let affine: CGAffineTransform = projection.affine {
            context.transformed(by: affine.concatenating(frame.localToParent), child.drawRetained)
        } else {
            context.transformed(by: frame.localToParent) { $0.group(.projection(projection), child.drawRetained) }
        }
    }

    override func hitTest(_ point: CGPoint, responders: inout [any Responder]) -> Bool {
        guard var inverse: ProjectionTransform = childTransform, inverse.invert() else { return false }
        return child.hitTest(point.applying(inverse), responders: &responders)
    }
}
