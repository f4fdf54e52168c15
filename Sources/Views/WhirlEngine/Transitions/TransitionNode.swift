/// Stands between a container and one child, as a modifier does, and applies the child's transition in its phase.
///
/// The transition's body is updated as any view is, around a `TransitionContent` that holds the child's element.
final class TransitionNode: ViewNode<Never> {
    private(set) var child: Child
    /// What the container lays out in place of the child's element.
    private(set) var element: Element
    /// Whether the child has been removed, and the transition is still playing.
    private(set) var isLeaving: Bool = false
    /// Set if the container must look at the child again, since its removal has ended or its body has other views.
    var needsAdoption: Bool { hasFinishedLeaving || !changedHandles.isEmpty }
    private var hasFinishedLeaving: Bool = false
    private var transition: AnyTransition
    private var phase: TransitionPhase = .identity
    /// The latest change of phase, and how many there have been.
    private var change: (transaction: Transaction, count: Int) = (Transaction(), 0)
    /// The transaction of an insertion that waits for the child to be laid out as it starts.
    private var insertion: Transaction?
    private var body: ViewNode<AnyView>?
    /// Whether the phase or the transition has changed since the body was updated.
    private var isStale: Bool = true
    private weak var edit: EnvironmentEdit?

    init(for child: Child, in container: AnyViewNode) {
        self.child = child
        element = child.element
        transition = child.traits.transition
        super.init(graph: container.graph)
        parent = container
    }

    override var children: [AnyViewNode] { body.map { [$0] } ?? [] }
    override var ownsElements: Bool { true }
    override var writtenContent: AnyViewNode? { child.member }

    /// Shows a new child as it is before it appears. Once it has been laid out so, it is animated to its identity.
    func insert(with transaction: Transaction, in context: UpdateContext) {
        phase = .willAppear
        insertion = transaction
        graph.scheduler.enqueue(self, in: .layout)
        update(to: child, in: context)
    }

    override func perform(in phase: FramePhase) {
        guard let transaction: Transaction = insertion.take() else { return }
        move(to: .identity, with: transaction)
        graph.scheduler.enqueue(in: .update) { [weak self] in self?.setNeedsVisit() }
    }

    /// Takes the child's latest traits.
    func update(to newChild: Child, in context: UpdateContext) {
        child = newChild
        if transition != child.traits.transition {
            if !transition.hasSameTypes(as: child.traits.transition) { body.take()?.remove() }
            transition = child.traits.transition
            isStale = true
        }
        applyChanges(in: context)
    }

    /// Plays the child's removal, or brings it back from one.
    func turn(with transaction: Transaction, in context: UpdateContext) {
        insertion = nil
        var transaction = transaction
        let departure: Departure? = child.element.departure
        isLeaving = departure != nil && transition.mayAnimate(.didDisappear, in: transaction)
        if isLeaving {
            departure?.transitionDidBegin()
            let count: Int = change.count + 1
            transaction.addAnimationCompletion(criteria: .removed) { [weak self, weak departure] in
                if self?.change.count == count { self?.finishLeaving() }
                departure?.transitionDidEnd()
            }
            let completion: AnimationCompletion? = transaction.completions.last
            graph.scheduler.enqueue(in: .actions) { [time = graph.time] in completion?.runIfOver(at: time) }
        }
        move(to: departure == nil ? .identity : .didDisappear, with: transaction)
        applyChanges(in: context)
    }

    override func reconcile(with view: Never?, in context: UpdateContext) {
        guard isStale else { return body?.revisit(in: context) ?? () }
        isStale = false
        let content = TransitionContent(node: self, revision: change.count)
        let modified: AnyView = transition.play(around: content, phase: phase, change: change, cause: cause)
        if body == nil { body = makeChild(for: modified) }
        body?.update(to: modified, in: context)
    }

    override func remove() {
        if child.member?.environmentEdit === edit { child.member?.environmentEdit = nil }
        super.remove()
    }

    /// Passes what the transition's body has set in the environment on to the child's own nodes, in a further update.
    func passOn(_ context: UpdateContext) {
        guard let member: AnyViewNode = child.member, let base: EnvironmentValues = environment else { return }
        guard !context.environment.isIdentical(to: edit?.edited ?? base) else { return }
        let transaction: Transaction = hasAppeared ? context.transaction : .frameTick
        member.environmentEdit = EnvironmentEdit(from: base, to: context.environment, with: transaction)
        edit = member.environmentEdit
        graph.scheduler.enqueue(in: .update) { [weak member] in member?.setNeedsVisit() }
    }

    /// Nil unless the run is inspected.
    private var cause: AnimationCause? {
        guard graph.recorder != nil else { return nil }
        let name: String = child.traits.hasTransition ? transition.name(isRemoving: phase == .didDisappear) : "default"
        return AnimationCause(.transition, name: name + " transition")
    }

    private func move(to newPhase: TransitionPhase, with transaction: Transaction) {
        phase = newPhase
        change = (transaction, change.count + 1)
        isStale = true
    }

    /// Updates the body, and makes its element stand for the child.
    private func applyChanges(in context: UpdateContext) {
        needsVisit = needsVisit || isStale
        revisit(in: context)
        hasFinishedLeaving = false
        changedHandles = []
        let former: Element = element
        element = body?.elements.first ?? former
        if element !== former, former.isPlaced {
            let added = element.wrapped(Element.self).prefix { $0 !== self.child.element }
            for wrapper in added where !wrapper.isPlaced { wrapper.takePlace(of: former) }
        }
        element.traits = child.traits
        element.visibility = child.element.visibility
        element.departure = child.element.departure
    }

    private func finishLeaving() {
        guard !isRemoved else { return }
        isLeaving = false
        graph.prepareForChange()
        hasFinishedLeaving = true
        setNeedsVisit()
    }
}
