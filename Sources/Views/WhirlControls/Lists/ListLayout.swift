@_spi(Engine) import WhirlEngine
@_spi(Engine) import WhirlViews

/// Stacks the rows with gaps between sections, and tells each row whether it begins or ends a group.
struct ListLayout: ContainerLayout {
    let look: ListLook
    let rowSpacing: CGFloat
    let sectionSpacing: CGFloat

    var axis: Axis? { .vertical }
    var lazyAxis: Axis? { .vertical }

    private var margin: CGFloat { look == .insetGrouped ? 20 : 0 }

    func size(of children: [Element], for proposal: ProposedViewSize) -> CGSize {
        let width: CGFloat =
            proposal.width ?? (children.map { $0.size(for: .unspecified).width }.max() ?? 0) + 2 * margin
        return CGSize(
            width: width, height: (frames(of: children, width: width).last?.maxY ?? 0) + (look.isGrouped ? 20 : 0))
    }

    func place(_ children: [Element], in frame: CGRect, proposal: ProposedViewSize, context: LayoutContext) {
        let members: [SectionMember] = children.map(\.sectionMember)
        for (index, own) in frames(of: children, width: frame.width).enumerated() {
            func isEnd(before neighbour: Int) -> Bool {
                rowSpacing > 0 || !members.indices.contains(neighbour) || members[neighbour] != members[index]
            }
            let row: ListRowElement? = children[index].wrapped(ListRowElement.self).first
            row?.isSeparatorHiddenByNext =
                !isEnd(before: index + 1) && children[index + 1][HiddenSeparators.self].contains(.top)
            row?.groupEdges =
                [isEnd(before: index - 1) ? .top : [], isEnd(before: index + 1) ? .bottom : []]
            children[index].place(
                in: own.offsetBy(dx: frame.minX, dy: frame.minY),
                proposal: ProposedViewSize(width: own.width, height: nil), context: context)
        }
    }

    private func frames(of children: [Element], width: CGFloat) -> [CGRect] {
        let offer = ProposedViewSize(width: max(0, width - 2 * margin), height: nil)
        var bottom: CGFloat = 0
        var previous: SectionMember? = nil
        return children.map { child in
            let member: SectionMember = child.sectionMember
            let top: CGFloat = bottom + gap(from: previous, to: member)
            bottom = top + child.size(for: offer).height
            previous = member
            return CGRect(x: margin, y: top, width: offer.width ?? 0, height: bottom - top)
        }
    }

    private func gap(from previous: SectionMember?, to member: SectionMember) -> CGFloat {
        guard previous?.section != member.section || previous == nil else { return previous == member ? rowSpacing : 0 }
        guard look.isGrouped else { return previous == nil ? 0 : rowSpacing }
        // A header or a footer takes its room out of the gap.
        return previous == nil
            ? 16 : member.part == .header || previous?.part == .footer ? sectionSpacing / 2 : sectionSpacing
    }
}
