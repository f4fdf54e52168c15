extension View {
    /// Calls an action with each value that a publisher sends while the view is present.
    public func onReceive<Source: Publisher>(_ publisher: Source, perform action: @escaping (Source.Output) -> Void)
        -> some View where Source.Failure == Never
    {
        observed(by: SubscriptionAction(publisher: publisher, action: action))
    }
}

/// Holds a subscription from one update to the next. A new action is swapped in; only a new publisher resubscribes.
private struct SubscriptionAction<Source: Publisher>: UpdateObserver where Source.Failure == Never {
    typealias Memory = (publisher: Source, action: Reference<(Source.Output) -> Void>, subscription: AnyCancellable)

    let publisher: Source
    let action: (Source.Output) -> Void

    func observe(_ memory: inout Memory?, in context: inout UpdateContext) {
        memory?.action.value = action
        if let memory, FieldLayout.comparing(Source.self).isSame(memory.publisher, publisher) { return }
        let latest = Reference<(Source.Output) -> Void>(action)
        memory = (publisher, latest, publisher.sink { latest.value($0) })
    }

    func end(_ memory: Memory?, in graph: ViewGraph) { memory?.subscription.cancel() }
}
