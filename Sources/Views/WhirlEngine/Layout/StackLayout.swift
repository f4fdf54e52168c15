/// The layout of `HStack` and `VStack`: children in a line along an axis. They choose their sizes in order of priority
/// and then least flexible first, each being offered an equal share of the room that its priority has left.
package struct StackLayout: ContainerLayout {
    package static let defaultSpacing: CGFloat = 8
    /// From text down to another kind of view, in ems: 12.3 points were measured under body text on iOS.
    private static let gapBelowText: CGFloat = 12.3 / 17

    package let along: Axis
    package let alignment: Alignment
    package let spacing: CGFloat?

    package let lazyAxis: Axis?

    package init(along: Axis, alignment: Alignment, spacing: CGFloat?, isLazy: Bool = false) {
        self.along = along
        self.alignment = alignment
        self.spacing = spacing
        lazyAxis = isLazy ? along : nil
    }

    package var axis: Axis? { along }

    package func size(of children: [Element], for proposal: ProposedViewSize) -> CGSize {
        let traits: [ViewTraits] = children.map(\.traits)
        var size: CGSize = .zero
        size[along] = gaps(between: traits).reduce(0, +)
        let offers: [ProposedViewSize] = offers(to: children, traits: traits, from: proposal)
        let insets: [CGFloat]? = children.insets(aligning: alignment[along.other]) { offers[$0] }
        for (index, (child, offer)) in zip(children, offers).enumerated() {
            let chosen: CGSize = child.size(for: offer)
            size[along] += chosen[along]
            size[along.other] = max(size[along.other], chosen[along.other] + (insets?[index] ?? 0))
        }
        return size
    }

    package func place(_ children: [Element], in frame: CGRect, proposal: ProposedViewSize, context: LayoutContext) {
        var proposal = proposal
        proposal[along.other] = proposal[along.other] ?? frame.size[along.other]
        let traits: [ViewTraits] = children.map(\.traits)
        var start: CGSize = .zero
        let offers: [ProposedViewSize] = offers(to: children, traits: traits, from: proposal)
        let insets: [CGFloat]? = children.insets(aligning: alignment[along.other]) { offers[$0] }
        let alignment: Alignment = insets == nil ? alignment : .topLeading
        for (index, (child, (offer, gap))) in zip(children, zip(offers, [0] + gaps(between: traits))).enumerated() {
            start[along] += gap
            start[along.other] = insets?[index] ?? 0
            let rest: CGRect = frame.offsetBy(dx: start.width, dy: start.height)
            start[along] += child.size(for: offer)[along]
            child.place(within: rest, alignment: alignment, proposal: offer, context: context)
        }
    }

    package func gaps(between traits: [ViewTraits]) -> [CGFloat] {
        zip(traits, traits.dropFirst()).map { before, after in
            if let spacing { return spacing }
            if before.isSpacer || after.isSpacer { return 0 }
            guard along == .vertical, let fontSize: CGFloat = before.textAtBottom else { return Self.defaultSpacing }
            return after.textAtTop == nil ? fontSize * Self.gapBelowText : 0
        }
    }

    /// The proposal for each child. A child's flexibility is its maximum length less its minimum.
    private func offers(to children: [Element], traits: [ViewTraits], from proposal: ProposedViewSize)
        -> [ProposedViewSize]
    {
        var offers = [ProposedViewSize](repeating: proposal, count: children.count)
        guard children.count > 1, let length: CGFloat = proposal[along], length.isFinite else { return offers }
        func extent(of child: Element, offered: CGFloat) -> CGFloat {
            var offer: ProposedViewSize = proposal
            offer[along] = offered
            return child.size(for: offer)[along]
        }
        let least: [CGFloat] = children.map { extent(of: $0, offered: 0) }
        let most: [CGFloat] = children.map { extent(of: $0, offered: .infinity) }
        var room: CGFloat = length - gaps(between: traits).reduce(0, +) - least.reduce(0, +)
        let ranks: [Double: [Int]] = Dictionary(grouping: children.indices) { traits[$0].layoutPriority }
        for (_, peers) in ranks.sorted(by: { $0.key > $1.key }) {
            // Only their minimum lengths are held back for children of lower priority.
            room += peers.reduce(0) { $0 + least[$1] }
            for (turn, index) in peers.sorted(by: { most[$0] - least[$0] < most[$1] - least[$1] }).enumerated() {
                offers[index][along] = max(0, room / CGFloat(peers.count - turn))
                room -= children[index].size(for: offers[index])[along]
            }
        }
        return offers
    }
}

extension [Element] {
    /// How far from a container's top or leading edge each element starts, so that their guides meet. Nil if edges or
    /// centres alone decide that.
    @MainActor
    func insets(aligning key: AlignmentKey, proposal: (_ index: Int) -> ProposedViewSize) -> [CGFloat]? {
        guard first?.graph.isPlain(key) == false else { return nil }
        let guides: [CGFloat] = indices.map { self[$0].dimensions(for: proposal($0))[key] }
        let farthest: CGFloat = guides.max() ?? 0
        return guides.map { $0 < farthest ? farthest - $0 : 0 }
    }
}
