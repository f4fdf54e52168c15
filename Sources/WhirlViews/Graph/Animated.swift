/// A value as the scene set it, and as it is shown on its way there.
@MainActor
struct Animated<Value: Animatable> {
    private(set) var model: Value
    /// Absent until an animation begins, so that a still value never computes its animatable data.
    private var flight: AnimatedValue<Value.AnimatableData>?

    /// Whether it was ever set, and so may be worth plotting.
    private(set) var hasChanged: Bool = false

    init(_ value: Value) {
        model = value
    }

    /// - Returns: whether an animation began.
    @discardableResult
    mutating func set(_ value: Value, in context: UpdateContext) -> Bool {
        set(value, transaction: context.transaction, at: context.graph.time)
    }

    @discardableResult
    mutating func set(_ value: Value, transaction: Transaction, at time: Double) -> Bool {
        defer { (model, hasChanged) = (value, true) }
        if !isMoving(at: time) { flight = transaction.animation == nil ? nil : AnimatedValue(model.animatableData) }
        guard flight?.set(value.animatableData, animation: transaction.animation, at: time) == true else {
            return false
        }
        if let animation: Animation = transaction.animation {
            transaction.completion?.wait(for: animation, begunAt: time)
        }
        return true
    }

    func isMoving(at time: Double) -> Bool { flight?.isMoving(at: time) ?? false }

    func value(at time: Double) -> Value {
        guard let flight, flight.isMoving(at: time) else { return model }
        var shown: Value = model
        shown.animatableData = flight.value(at: time)
        return shown
    }

    /// The value to draw with. While it moves, this asks for another frame.
    func value(for context: inout DrawingContext) -> Value {
        guard isMoving(at: context.time) else { return model }
        context.isAnimating = true
        return value(at: context.time)
    }
}
