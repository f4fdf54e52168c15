/// Ends a view that contains itself for ever with its name, just before it would overflow the stack.
@MainActor
enum StackGuard {
    /// Seven eighths of the stack, in bytes. Where it is unlimited, 64 MB count as its size.
    private static let allowance: Int = {
        var limit = rlimit()
        getrlimit(__rlimit_resource_t(RLIMIT_STACK.rawValue), &limit)
        return Int(min(limit.rlim_cur, 64 << 20)) / 8 * 7
    }()

    /// Where the stack stands now. It grows downwards.
    static var position: Int {
        var marker = 0
        return withUnsafeMutablePointer(to: &marker) { Int(bitPattern: $0) }
    }

    /// Traps if the stack has nearly run out. Call it before evaluating a node's body.
    static func check(at node: AnyViewNode) {
        guard let base: Int = node.graph.stackBase, base - position > allowance else { return }
        let types: [any View.Type] = sequence(first: node, next: \.parent).compactMap(\.typeWithBody)
        let culprit: any View.Type = types.first { !String(reflecting: $0).hasPrefix("Whirl") } ?? types[0]
        let depth: Int = types.count { $0 == culprit }
        fatalError(
            "endless recursion: \(ViewGraph.shortName(of: culprit)) is nested \(depth) deep inside itself; "
                + "give its body a condition that ends the nesting")
    }
}
