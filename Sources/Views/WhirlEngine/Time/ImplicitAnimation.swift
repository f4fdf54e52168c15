extension View {
    /// Animates every change to the view and its earlier modifiers, except those that the passing of time makes.
    public func animation(_ animation: Animation?) -> some View {
        transaction { if !$0.disablesAnimations, !$0.isFrameTick { $0.animation = animation } }
    }

    /// Animates the changes to the view and its earlier modifiers that come with a change of `value`.
    public func animation(_ animation: Animation?, value: some Equatable) -> some View {
        wrapped(
            by: TransactionModifier(trigger: value, animates: animation != nil) {
                if !$0.disablesAnimations { $0.animation = animation }
            })
    }

    /// Animates the modifiers that `body` adds, and nothing in the view itself.
    public func animation(_ animation: Animation?, @ViewBuilder body: (PlaceholderContentView<Self>) -> some View)
        -> some View
    {
        transaction({ if !$0.disablesAnimations, !$0.isFrameTick { $0.animation = animation } }, body: body)
    }

    /// Edits the transaction of the modifiers that `body` adds, and not that of the view itself.
    public func transaction(
        _ transform: @escaping (inout Transaction) -> Void,
        @ViewBuilder body: (PlaceholderContentView<Self>) -> some View
    ) -> some View {
        let outer = Reference(Transaction())
        let content = AnyView(transaction { $0 = outer.value })
        return body(PlaceholderContentView(content: content)).transaction {
            outer.value = $0
            transform(&$0)
        }
    }

    /// Edits the transaction of every change that reaches the view, for instance to remove its animation.
    public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
        wrapped(by: TransactionModifier<Never>(trigger: nil, transform: transform))
    }

    /// Edits the transaction of the changes that reach the view when `value` changes.
    public func transaction(value: some Equatable, _ transform: @escaping (inout Transaction) -> Void) -> some View {
        wrapped(by: TransactionModifier(trigger: value, transform: transform))
    }
}

/// Edits the transaction that an update carries into a view, except when the view first appears.
private struct TransactionModifier<Trigger: Equatable>: ElementModifier {
    /// The value whose change applies the transform. Nil applies it at every update.
    let trigger: Trigger?
    /// Whether the transform gives an animation, so that a change which it misses is worth a hint.
    var animates: Bool = false
    let transform: (inout Transaction) -> Void

    func editedTransaction(after previous: Self, isFirst: Bool, in context: UpdateContext) -> Transaction? {
        if trigger != nil { context.graph.note(.possible) }
        guard !isFirst else { return nil }
        var transaction: Transaction = context.transaction
        if trigger == nil || trigger != previous.trigger {
            transform(&transaction)
        } else {
            guard animates, !context.graph.hasHintedAtValue, transaction.isUnanimatedByDefault else { return nil }
            transaction.missedAnimation = true
        }
        return transaction
    }

    func update(_ element: TransactionElement, in context: UpdateContext) {
        element.unconditionalTransform = trigger == nil ? transform : nil
        element.latest = (context.graph.updateCount, context.transaction)
    }
}

/// Carries the edited transaction into layout, which follows the update, so that frames animate as values do.
private final class TransactionElement: WrapperElement, DefaultWrapper {
    /// The transform of a modifier with no trigger, for layout passes whose update did not reach the modifier.
    var unconditionalTransform: ((inout Transaction) -> Void)?
    var latest: (updateCount: Int, transaction: Transaction)?

    override func arrange(for proposal: ProposedViewSize, context: LayoutContext) {
        var context = context
        if let latest, latest.updateCount == graph.updateCount {
            context.transaction = latest.transaction
        } else {
            unconditionalTransform?(&context.transaction)
        }
        super.arrange(for: proposal, context: context)
    }
}
