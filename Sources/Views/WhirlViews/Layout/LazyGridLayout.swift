@_spi(Engine) import WhirlEngine

/// The layout of both lazy grids. It sizes the tracks (a vertical grid's columns), then deals the children across them,
/// one row after another. A section's header or footer takes a row of its own.
struct LazyGridLayout: ContainerLayout {
    private typealias Track = (start: CGFloat, breadth: CGFloat, alignment: Alignment)
    private typealias Cell = (frame: CGRect, proposal: ProposedViewSize, alignment: Alignment)

    /// The most tracks that one adaptive item becomes.
    private static let adaptiveLimit: CGFloat = 1000

    /// The axis along which the grid grows.
    let along: Axis
    let items: [GridItem]
    /// The fraction of the unused space that goes before the first track: 0, 0.5 or 1, from the alignment.
    let alignmentFraction: CGFloat
    let spacing: CGFloat?

    var axis: Axis? { nil }
    var lazyAxis: Axis? { along }

    func cellsPerLine(in size: CGSize) -> Int { max(1, tracks(in: size[along.other]).count) }

    func size(of children: [Element], for proposal: ProposedViewSize) -> CGSize { layOut(children, in: proposal).size }

    func place(_ children: [Element], in frame: CGRect, proposal: ProposedViewSize, context: LayoutContext) {
        for (child, cell) in zip(children, layOut(children, in: proposal).cells) {
            child.place(
                within: cell.frame.offsetBy(dx: frame.minX, dy: frame.minY), alignment: cell.alignment,
                proposal: cell.proposal, context: context)
        }
    }

    private func layOut(_ children: [Element], in proposal: ProposedViewSize) -> (cells: [Cell], size: CGSize) {
        let room: CGFloat = proposal[along.other].flatMap { $0.isFinite ? $0 : nil } ?? 0
        let tracks: [Track] = tracks(in: room)
        guard let used: CGFloat = tracks.last.map({ $0.start + $0.breadth }) else { return ([], .zero) }
        var size: CGSize = .zero
        size[along.other] = proposal[along.other] == .infinity ? .infinity : max(room, used)
        var cells: [Cell] = []
        while cells.count < children.count {
            if !cells.isEmpty { size[along] += spacing ?? StackLayout.defaultSpacing }
            let rest: ArraySlice<Element> = children[cells.count...].prefix(tracks.count)
            if let title: Element = rest.first, title.sectionMember.part != .row {
                let line: Track = (0, max(room, used), .center)
                var start: CGSize = .zero
                var extent: CGSize = title.size(for: offer(in: line))
                start[along] = size[along]
                extent[along.other] = line.breadth
                cells.append(
                    (CGRect(origin: CGPoint(x: start.width, y: start.height), size: extent), offer(in: line), .center))
                size[along] += extent[along]
                continue
            }
            let member: SectionMember? = rest.first?.sectionMember
            let count: Int = max(1, rest.prefix { !$0.traits.isOmittedRows && $0.sectionMember == member }.count)
            let length: CGFloat = zip(rest.prefix(count), tracks).map { $0.size(for: offer(in: $1))[along] }.max() ?? 0
            for track in tracks.prefix(count) {
                let frame: CGRect =
                    along == .vertical
                    ? CGRect(
                        x: track.start + max(0, room - used) * alignmentFraction, y: size.height, width: track.breadth,
                        height: length)
                    : CGRect(
                        x: size.width, y: track.start + max(0, room - used) * alignmentFraction, width: length,
                        height: track.breadth)
                cells.append((frame, offer(in: track), track.alignment))
            }
            size[along] += length
        }
        return (cells, size)
    }

    private func offer(in track: Track) -> ProposedViewSize {
        var offer: ProposedViewSize = .unspecified
        offer[along.other] = track.breadth
        return offer
    }

    private func tracks(in room: CGFloat) -> [Track] {
        var free: CGFloat = room - items.dropLast().reduce(0) { $0 + ($1.spacing ?? StackLayout.defaultSpacing) }
        var sharers: CGFloat = 0
        for item in items {
            if case .fixed(let breadth) = item.size { free -= breadth } else { sharers += 1 }
        }
        var tracks: [Track] = []
        var start: CGFloat = 0
        for item in items {
            let gap: CGFloat = item.spacing ?? StackLayout.defaultSpacing
            var count: CGFloat = 1
            var breadth: CGFloat = free / max(sharers, 1)
            switch item.size {
            case .fixed(let fixed): breadth = fixed
            case .flexible(let least, let most): breadth = max(least, min(breadth, most))
            case .adaptive(let least, let most):
                count = max(1, min(((breadth + gap) / (least + gap)).rounded(.down), Self.adaptiveLimit))
                breadth = max(least, min((breadth + gap) / count - gap, most))
            }
            if item.size != .fixed(breadth) {
                free = free - count * (breadth + gap) + gap
                sharers = sharers - 1
            }
            for _ in 0..<Int(count) {
                tracks.append((start, breadth, item.alignment ?? .center))
                start += breadth + gap
            }
        }
        return tracks
    }
}
