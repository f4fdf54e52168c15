/// The node of a view that has a body. An update evaluates the body only if the view's properties or something that it
/// read have changed, or if the view is `Animatable` and in motion.
final class BodyNode<V: View>: ViewNode<V> {
    private let fieldLayout: FieldLayout
    private var view: V
    private var storage: [AnyObject?] = []
    private var content: ViewNode<V.Body>?
    private var interpolator: (any Interpolator<V>)?
    private var evaluationTime: Double = 0
    private var wasMoving: Bool = false

    init(_ view: V, fieldLayout: FieldLayout, graph: ViewGraph) {
        self.view = view
        self.fieldLayout = fieldLayout
        super.init(graph: graph)
        isDirty = true
    }

    override var children: [AnyViewNode] { content.map { [$0] } ?? [] }
    override var typeWithBody: (any View.Type)? { V.self }
    override var ownName: String? { fieldLayout.isKnownByName ? fieldLayout.typeName : nil }

    override func appendHandles(to handles: inout [Child]) { content?.appendHandles(to: &handles) }

    override func reconcile(withNew newView: V, in context: UpdateContext) {
        if hasAppeared, !fieldLayout.isSame(view, newView) {
            evaluateAtCurrentTime(in: context)
            view = newView
            isDirty = true
        }
        refresh(in: context)
    }

    override func reconcile(with newView: V?, in context: UpdateContext) {
        if let newView { reconcile(withNew: newView, in: context) } else { refresh(in: context) }
    }

    private func refresh(in context: UpdateContext) {
        if isDirty || environmentChanged, fieldLayout.install(in: &view, storage: &storage, context: context) {
            isDirty = true
        }
        guard isDirty else {
            content?.revisit(in: context)
            return
        }
        if fieldLayout.isAnimatable {
            interpolator = interpolator ?? makeInterpolator(for: view)
            interpolator?.retarget(view, in: context)
        }
        evaluateBody(in: context)
    }

    private func evaluateBody(in context: UpdateContext) {
        if content == nil { StackGuard.check(at: self) }
        evaluationTime = context.graph.time
        let shown: V = interpolator == nil ? view : interpolatedView()
        let body: V.Body = evaluate { shown.body }
        if content == nil { content = makeChild(for: body) }
        content?.update(to: body, in: context)
    }

    /// The view as it is now. While it moves, this asks for another evaluation in the next frame.
    private func interpolatedView() -> V {
        let isMoving: Bool = interpolator?.isMoving(in: graph) == true
        let shown: V = (wasMoving && !isMoving ? interpolator?.lastStep : interpolator?.value(in: graph)) ?? view
        wasMoving = isMoving
        if isMoving { graph.scheduler.enqueue(self, in: .tick) }
        return shown
    }

    /// Evaluates the body for the present time before a change is applied. Otherwise the views inside would take the
    /// motion since the last frame for part of the change, and animate that too.
    private func evaluateAtCurrentTime(in context: UpdateContext) {
        guard interpolator != nil, evaluationTime != graph.time else { return }
        evaluateBody(in: context.with(.frameTick))
    }
}

/// An `Animated` without its constraint, for a view whose `Animatable` conformance is known only at run time.
@MainActor
private protocol Interpolator<Value> {
    associatedtype Value
    mutating func retarget(_ value: Value, in context: UpdateContext)
    func value(in graph: ViewGraph) -> Value
    func isMoving(in graph: ViewGraph) -> Bool
    /// The final value, with its `animatableData` set once more. Scenes watch that setter for the end of an animation.
    var lastStep: Value { get }
}

extension Animated: Interpolator {
    fileprivate mutating func retarget(_ value: Value, in context: UpdateContext) { set(value, in: context) }

    fileprivate func value(in graph: ViewGraph) -> Value { value(at: graph.time) }

    fileprivate func isMoving(in graph: ViewGraph) -> Bool { isMoving(at: graph.time) }

    fileprivate var lastStep: Value {
        var value: Value = model
        value.animatableData = model.animatableData
        return value
    }
}

@MainActor
private func makeInterpolator<V>(for view: V) -> (any Interpolator<V>)? {
    func open(_ value: some Animatable) -> Any { Animated(value) }
    return (view as? any Animatable).flatMap { open($0) as? any Interpolator<V> }
}
