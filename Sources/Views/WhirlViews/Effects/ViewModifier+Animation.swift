@_spi(Engine) import WhirlEngine

extension ViewModifier {
    /// This modifier, with every change to it animated. The view that it modifies is not affected.
    public func animation(_ animation: Animation?) -> some ViewModifier {
        transaction { if !$0.disablesAnimations, !$0.isFrameTick { $0.animation = animation } }
    }

    /// This modifier, with the transaction of its changes edited. The view that it modifies is not affected.
    public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some ViewModifier {
        ScopedTransaction(modifier: self, transform: transform)
    }
}

private struct ScopedTransaction<Modifier: ViewModifier>: ViewModifier {
    let modifier: Modifier
    let transform: (inout Transaction) -> Void
    @State private var outer: Reference<Transaction> = Reference(Transaction())

    func body(content: Content) -> some View {
        let outer: Reference<Transaction> = outer
        return content.transaction { $0 = outer.value }.modifier(modifier).transaction {
            outer.value = $0
            transform(&$0)
        }
    }
}
