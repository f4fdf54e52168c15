/// A value as the scene set it, with the animations that lead to it. It is set during the update or layout and
/// evaluated while drawing, so an element animates without any body being evaluated.
@MainActor
package struct Animated<Value: Animatable> {
    /// Absent until an animation begins, so that a still value never computes its animatable data.
    private var animatedValue: AnimatedValue<Value.AnimatableData>?
    /// Present after changes that were made by a gesture.
    private var velocityTracker: VelocityTracker<Value.AnimatableData>?

    /// The value that was last set, at which the animations end. It comes last, so that the rest have fixed offsets.
    package private(set) var model: Value

    package init(_ value: Value) {
        model = value
    }

    /// - Returns: whether an animation began.
    @discardableResult
    package mutating func set(_ value: Value, in context: UpdateContext) -> Bool {
        if context.transaction.missedAnimation { hintIfJumping(to: value, in: context.graph) }
        return set(value, transaction: context.transaction, at: context.graph.time, owner: context.graph.updatingNode)
    }

    /// - Parameters:
    ///   - owner: the node whose value it is, and whose environment a `CustomAnimation` reads.
    ///   - isListed: whether the timeline shows the value.
    @discardableResult
    package mutating func set(
        _ value: Value, transaction: Transaction, at time: Double, owner: @autoclosure () -> AnyViewNode? = nil,
        isListed: @autoclosure () -> Bool = true
    ) -> Bool {
        let mayMove: Bool = animatedValue != nil || transaction.hasAnimation || transaction.tracksVelocity
        let hasBegun: Bool =
            mayMove && animate(to: value, transaction: transaction, at: time, owner: owner(), isListed: isListed())
        model = value
        return hasBegun
    }

    @inline(never)
    private func hintIfJumping(to value: Value, in graph: ViewGraph) {
        guard !graph.hasHintedAtValue, value.animatableData != model.animatableData else { return }
        graph.hintAtUnchangedValue(between: model, and: value)
    }

    @inline(never)
    private mutating func animate(
        to value: Value, transaction: Transaction, at time: Double, owner: @autoclosure () -> AnyViewNode?,
        isListed: @autoclosure () -> Bool
    ) -> Bool {
        if transaction.animation == nil, transaction.tracksVelocity {
            velocityTracker = velocityTracker ?? VelocityTracker()
            velocityTracker?.add(value.animatableData, at: time)
        }
        let history: AnyObject? = animatedValue?.history
        if !isMoving(at: time) {
            animatedValue = transaction.animation == nil ? nil : AnimatedValue(model.animatableData)
        } else if !isKnownUniquelyReferenced(&animatedValue) {
            animatedValue = animatedValue?.copy()
        }
        let hasBegun: Bool? = animatedValue?.set(
            value.animatableData, animation: transaction.animation, at: time,
            velocity: velocityTracker?.velocity(at: time), source: owner())
        if let animatedValue, hasBegun == true || history != nil,
            let recorder: AnimationRecorder = ViewGraph.current?.recorder, isListed()
        {
            animatedValue.history = history
            recorder.record(
                value, in: animatedValue, hasBegun: hasBegun == true, cause: transaction.cause, node: owner())
        }
        guard hasBegun == true, let running: AnyRunningAnimation = animatedValue?.newest else { return false }
        velocityTracker = nil
        ViewGraph.current?.note(.changesState)
        if running.takesSteps { (owner()?.graph ?? ViewGraph.current)?.scheduleSteps(of: running) }
        for completion in transaction.completions { completion.wait(for: running) }
        return true
    }

    /// When the value comes to rest, as far as is known yet.
    package var end: Double { animatedValue?.end ?? -.infinity }

    package func isMoving(at time: Double) -> Bool { animatedValue?.isMoving(at: time) ?? false }

    package func value(at time: Double) -> Value {
        guard let animatedValue, animatedValue.isMoving(at: time) else { return model }
        var shown: Value = model
        shown.animatableData = animatedValue.value(at: time)
        return shown
    }

    /// The value to draw with. While it is animating, this asks for the scene to be drawn again.
    package func value(for context: inout DrawingContext) -> Value {
        guard isMoving(at: context.time) else { return model }
        context.markAnimating()
        return value(at: context.time)
    }
}
