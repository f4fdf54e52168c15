/// The layout of `ZStack`: children on top of one another, each offered all the room. Those of the highest
/// priority decide its size.
public struct ZStackLayout: Equatable, Sendable {
    public var alignment: Alignment

    public init(alignment: Alignment = .center) {
        self.alignment = alignment
    }
}

extension ZStackLayout: ContainerLayout {
    package var axis: Axis? { nil }

    package func size(of children: [Element], for proposal: ProposedViewSize) -> CGSize {
        let leaders: [Element] = Self.leaders(among: children)
        var size: CGSize = leaders.reduce(.zero) { largest, child in
            let size: CGSize = child.size(for: proposal)
            return CGSize(width: max(largest.width, size.width), height: max(largest.height, size.height))
        }
        guard leaders.count > 1, !leaders[0].graph.isPlain(alignment) else { return size }
        for axis in Axis.allCases {
            guard let insets: [CGFloat] = leaders.insets(aligning: alignment[axis], proposal: { _ in proposal }) else {
                continue
            }
            size[axis] = zip(leaders, insets).map { $0.size(for: proposal)[axis] + $1 }.max() ?? 0
        }
        return size
    }

    @MainActor
    private static func leaders(among children: [Element]) -> [Element] {
        guard children.count > 1, children[0].graph.hasPriorities else { return children }
        let priorities: [Double] = children.map(\.traits.layoutPriority)
        let highest: Double? = priorities.max()
        return zip(children, priorities).filter { $1 == highest }.map(\.0)
    }

    package func place(_ children: [Element], in frame: CGRect, proposal: ProposedViewSize, context: LayoutContext) {
        // As in SwiftUI, children are placed with the stack's own size proposed, so flexible ones grow to fill it.
        let proposal: ProposedViewSize = children.count > 1 ? ProposedViewSize(frame.size) : proposal
        guard children.count > 1, !context.graph.isPlain(alignment) else {
            for child in children {
                child.place(within: frame, alignment: alignment, proposal: proposal, context: context)
            }
            return
        }
        let leaders: [ViewDimensions] = Self.leaders(among: children).map { $0.dimensions(for: proposal) }
        let meeting = CGPoint(
            x: frame.minX + (leaders.map { $0[alignment.horizontal] }.max() ?? 0),
            y: frame.minY + (leaders.map { $0[alignment.vertical] }.max() ?? 0))
        for child in children {
            let own: ViewDimensions = child.dimensions(for: proposal)
            let origin = CGPoint(x: meeting.x - own[alignment.horizontal], y: meeting.y - own[alignment.vertical])
            child.place(in: CGRect(origin: origin, size: own.size), proposal: proposal, context: context)
        }
    }
}
