/// A type-erased transition: how a view appears and disappears when its insertion or removal is animated.
public struct AnyTransition: Equatable, Sendable {
    /// One `Transition`, with the directions in which it plays and its own animation.
    struct Part: Equatable {
        let base: Base
        var inserts: Bool = true
        var removes: Bool = true
        /// Nil leaves it to the change. An animation that is itself nil makes the part happen at once.
        var animation: Animation??

        func animation(in transaction: Transaction) -> Animation? { animation ?? transaction.animation }

        /// The phase that this part is in when the view is in a phase.
        func phase(for phase: TransitionPhase) -> TransitionPhase {
            (phase == .willAppear ? inserts : removes) ? phase : .identity
        }
    }

    /// Only the main actor uses the transition inside. Built-in ones are compared by value, and others by identity.
    final class Base: Equatable, @unchecked Sendable {
        let transition: any Transition
        let isBuiltIn: Bool

        init(_ transition: any Transition) {
            self.transition = transition
            isBuiltIn = transition is any BuiltInTransition
        }

        @MainActor
        func apply(to view: some View, phase: TransitionPhase) -> AnyView {
            func open(_ transition: some Transition) -> AnyView {
                AnyView(
                    TransitionBody(
                        transition: DynamicPropertyHost(value: transition), content: AnyView(view), phase: phase))
            }
            return open(transition)
        }

        static func == (lhs: Base, rhs: Base) -> Bool {
            func matches<Value: Equatable>(_ value: Value) -> Bool { value == rhs.transition as? Value }
            return lhs === rhs || (lhs.transition as? any BuiltInTransition).map { matches($0) } == true
        }
    }

    /// Innermost first.
    private(set) var parts: [Part]

    private init(parts: [Part]) {
        self.parts = parts
    }

    public init(_ transition: some Transition) {
        parts = (transition as? any CompositeTransition)?.erased.parts ?? [Part(base: Base(transition))]
    }

    /// Appears and disappears at once.
    public static let identity: AnyTransition = AnyTransition(parts: [])
    /// Fades in and out. This is the default.
    public static let opacity: AnyTransition = AnyTransition(OpacityTransition())

    /// Inserts with one transition and removes with another, each with its own animation if it has one.
    public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
        insertion.changingParts { $0.removes = false }.combined(with: removal.changingParts { $0.inserts = false })
    }

    /// Plays both transitions at once, each with its own animation if it has one.
    public func combined(with other: AnyTransition) -> AnyTransition {
        AnyTransition(parts: (parts + other.parts).filter { $0.inserts || $0.removes })
    }

    /// Gives the transition its own animation, which plays even if the change is not animated. A part that already has
    /// one keeps it. With nil, the transition happens at once.
    public func animation(_ animation: Animation?) -> AnyTransition {
        changingParts { if $0.animation == nil { $0.animation = .some(animation) } }
    }

    /// Whether it changes only how a view is drawn, and leaves a present view as it is.
    var isBuiltIn: Bool { parts.allSatisfy(\.base.isBuiltIn) }

    /// Whether one transition's body can be updated to the other's.
    func hasSameTypes(as other: AnyTransition) -> Bool {
        parts.elementsEqual(other.parts) { type(of: $0.base.transition) == type(of: $1.base.transition) }
    }

    /// Such as "scale + opacity", from the types of the parts that play.
    @MainActor
    func name(isRemoving: Bool) -> String {
        parts.filter { isRemoving ? $0.removes : $0.inserts }.map { part in
            let name: String = FieldLayout.of(type(of: part.base.transition)).typeName.replacing(
                /(?<stem>.)Transition$/
            ) { $0.stem }
            return part.base.isBuiltIn ? name.prefix(1).lowercased() + name.dropFirst() : name
        }.joined(separator: " + ")
    }

    /// False if going to or from a phase is sure to take no time.
    func mayAnimate(_ phase: TransitionPhase, in transaction: Transaction) -> Bool {
        parts.contains {
            $0.phase(for: phase) == phase && ($0.animation(in: transaction) != nil || !$0.base.isBuiltIn)
        }
    }

    @MainActor
    package func apply(to view: some View, phase: TransitionPhase) -> AnyView {
        parts.reduce(AnyView(view)) { $1.base.apply(to: $0, phase: $1.phase(for: phase)) }
    }

    /// The view in a phase, to which each part goes with its own animation.
    /// - Parameter change: the transaction of the latest change of phase, and how many there have been.
    @MainActor
    func play(
        around view: some View, phase: TransitionPhase, change: (transaction: Transaction, count: Int),
        cause: AnimationCause?
    ) -> AnyView {
        parts.reduce(AnyView(view)) { view, part in
            var own: Transaction = change.transaction
            own.animation = part.animation(in: own)
            if let cause { own.cause = cause }
            let body: AnyView = part.base.apply(to: view, phase: part.phase(for: phase))
            // A built-in part moves no frames, so layout keeps the transaction that it has.
            return part.base.isBuiltIn
                ? AnyView(body.observed(by: PhaseChange(transaction: own, count: change.count)))
                : AnyView(
                    ContainerView(layout: ZStackLayout(), content: body).transaction(value: change.count) { $0 = own })
        }
    }

    private func changingParts(_ change: (inout Part) -> Void) -> AnyTransition {
        var changed = self
        for index in parts.indices { change(&changed.parts[index]) }
        return changed
    }
}

/// Gives the update that changes a transition's phase the transaction of that change.
private struct PhaseChange: UpdateObserver {
    let transaction: Transaction
    let count: Int

    func observe(_ lastCount: inout Int?, in context: inout UpdateContext) {
        if let lastCount, lastCount != count { context.transaction = transaction }
        lastCount = count
    }
}

/// Evaluates a transition's body as a view's, so that the transition can have state and read the environment.
private struct TransitionBody<Base: Transition>: View {
    var transition: DynamicPropertyHost<Base>
    let content: AnyView
    let phase: TransitionPhase

    var body: some View { transition.value.body(content: Base.Content(content: content), phase: phase) }
}
