/// The views that one node's code made when it last ran, each with the site at which it was written.
///
/// A view has no room for its site, and wrapping it would change its type. So a new node looks for its view in the logs of
/// its ancestors. A node keeps its place in the source for life, and so looks only once.
@MainActor
package final class SiteLog {
    private struct Entry {
        let site: Int
        let type: ObjectIdentifier
        let view: Any
    }

    /// How many views of one site are compared, starting from the likeliest.
    private static let searchLimit: Int = 64

    private var entries: [Entry] = []
    /// The positions of the entries, by type and then by site. It is made when a node first looks.
    private var index: [ObjectIdentifier: [Int: [Int]]]?
    /// How many living nodes have each site.
    private var claims: [Int: Int] = [:]

    /// Call this as a scene's code makes a view.
    package static func note<V>(_ view: V, writtenAt site: Int) {
        guard let trace: NodeTrace = AnyViewNode.evaluating?.traceForWriting else { return }
        let log: SiteLog = trace.log ?? SiteLog()
        trace.log = log
        log.entries.append(Entry(site: site, type: ObjectIdentifier(V.self), view: view))
        log.index = nil
    }

    func removeAll() {
        entries.removeAll(keepingCapacity: true)
        index = nil
    }

    func release(_ site: Int) { claims[site, default: 0] -= 1 }

    /// Gives a new node the site of its view, if a scene's code made that very view.
    static func locate<V>(_ view: V, of node: AnyViewNode) {
        var fallback: (site: Int, log: SiteLog)?
        for case let log? in node.writtenAncestry.lazy.map(\.trace?.log) {
            for (site, positions) in log.candidates(ofType: V.self) {
                if log.hasView(view, at: positions, from: log.claims[site] ?? 0) { return log.give(site, to: node) }
                if fallback == nil, log.claims[site, default: 0] < positions.count { fallback = (site, log) }
            }
        }
        // A copy can differ from its original in unused bytes, so the type may have to do. But Whirl makes plain texts
        // and images of its own, which must not be taken for a scene's.
        if let (site, log) = fallback, !FieldLayout.of(V.self).isPlainBuiltIn { log.give(site, to: node) }
    }

    private func give(_ site: Int, to node: AnyViewNode) {
        claims[site, default: 0] += 1
        node.traceForWriting.origin = (site, self)
    }

    /// The sites that made views of a type. Equal views are told apart by their order, so the site whose next view
    /// comes first is first, and those whose views all have nodes are last.
    private func candidates(ofType type: Any.Type) -> [(site: Int, positions: [Int])] {
        if index == nil {
            index = entries.indices.reduce(into: [:]) {
                $0[entries[$1].type, default: [:]][entries[$1].site, default: []].append($1)
            }
        }
        guard let sites: [Int: [Int]] = index?[ObjectIdentifier(type)] else { return [] }
        func rank(_ site: Int, _ positions: [Int]) -> Int {
            positions.dropFirst(claims[site] ?? 0).first ?? entries.count + positions[0]
        }
        return sites.sorted { rank($0.key, $0.value) < rank($1.key, $1.value) }.map { ($0, $1) }
    }

    private func hasView<V>(_ view: V, at positions: [Int], from start: Int) -> Bool {
        let layout = FieldLayout.comparing(V.self)
        return (0..<min(positions.count, Self.searchLimit)).contains { step in
            (entries[positions[(start + step) % positions.count]].view as? V).map { layout.isSame($0, view) } == true
        }
    }
}

extension Subview {
    /// Leads the nodes that show the subview back to the listing, in whose code its views were written.
    mutating func noteOrigin(_ node: AnyViewNode) {
        if node.graph.recorder != nil { modify { ListedContent(content: $0, origin: Weak(object: node)) } }
    }
}

private struct ListedContent: PrimitiveView {
    let content: AnyView
    let origin: Weak<AnyViewNode>

    func makeNode(in graph: ViewGraph) -> ViewNode<Self> { Node(content: content, graph: graph) }

    private final class Node: ParentNode<ListedContent, AnyView> {
        private weak var origin: AnyViewNode?

        override var writtenParent: AnyViewNode? { origin ?? parent }

        override func reconcile(with view: ListedContent?, in context: UpdateContext) {
            if let view { origin = view.origin.object }
            content.update(to: view?.content, in: context)
        }
    }
}

extension ListedContent: ModifyingView {
    func modify(_ subview: inout Subview) { subview.modify { ListedContent(content: $0, origin: origin) } }
}
