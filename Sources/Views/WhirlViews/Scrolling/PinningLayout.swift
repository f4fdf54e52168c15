@_spi(Engine) import WhirlEngine

/// The parts of its sections that a lazy container keeps in sight while the rest of the section is.
public struct PinnedScrollableViews: OptionSet, Sendable {
    public let rawValue: UInt32

    public static let sectionHeaders: Self = Self(rawValue: 1)
    public static let sectionFooters: Self = Self(rawValue: 2)

    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }
}

/// Another layout, whose section headers and footers stop at the edges of the enclosing scroll view.
package struct PinningLayout<Base: ContainerLayout>: Equatable {
    private let base: Base
    private let pinned: PinnedScrollableViews

    package init(_ base: Base, pinned: PinnedScrollableViews) {
        self.base = base
        self.pinned = pinned
    }
}

extension PinningLayout: ContainerLayout {
    private typealias Placement = (child: Element, frame: CGRect, proposal: ProposedViewSize)

    package var axis: Axis? { base.axis }
    package var lazyAxis: Axis? { base.lazyAxis }

    package func cellsPerLine(in size: CGSize) -> Int { base.cellsPerLine(in: size) }

    package func size(of children: [Element], for proposal: ProposedViewSize) -> CGSize {
        base.size(of: children, for: proposal)
    }

    package func place(_ children: [Element], in frame: CGRect, proposal: ProposedViewSize, context: LayoutContext) {
        guard !pinned.isEmpty, context.interceptPlacement == nil, let along: Axis = lazyAxis,
            let container: Element = children.first?.parent,
            let scroll = container.ancestors.first(where: { ($0 as? ScrollElement)?.axes.has(along) == true })
                as? ScrollElement
        else { return base.place(children, in: frame, proposal: proposal, context: context) }
        scroll.pinningContainers[ObjectIdentifier(container)] = Weak(object: container)
        var placements: [Placement] = []
        var probe: LayoutContext = context
        probe.interceptPlacement = { placements.append(($0, $1, $2)) }
        base.place(children, in: frame, proposal: proposal, context: probe)

        let viewport: CGRect = scroll.frame.bounds.offsetBy(
            dx: scroll.snappedOffset.width, dy: scroll.snappedOffset.height)
        let visible: CGRect = scroll.child.transform(to: container).project(viewport) ?? viewport
        let members: [SectionMember] = placements.map(\.child.sectionMember)
        var extents: [ObjectIdentifier?: CGRect] = [:]
        for (member, placement) in zip(members, placements) where member.section != nil {
            extents[member.section] = extents[member.section]?.union(placement.frame) ?? placement.frame
        }
        for (member, (child, own, proposal)) in zip(members, placements) {
            var shift: CGSize = .zero
            if let extent: CGRect = extents[member.section] {
                let start: CGFloat = own.start(along: along)
                let end: CGFloat = own.end(along: along)
                if member.part == .header, pinned.contains(.sectionHeaders) {
                    shift[along] = max(0, min(visible.start(along: along) - start, extent.end(along: along) - end))
                } else if member.part == .footer, pinned.contains(.sectionFooters) {
                    shift[along] = min(0, max(visible.end(along: along) - end, extent.start(along: along) - start))
                }
            }
            child.place(in: own.offsetBy(dx: shift.width, dy: shift.height), proposal: proposal, context: context)
        }
    }
}
