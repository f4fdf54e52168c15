/// A row's name, and its bars with their delays and their curves.
struct TimelineRowView: View, Equatable {
    private static let top: CGFloat = 6
    private static let barHeight: CGFloat = TimelineLayout.rowHeight - 2 * top
    /// How many of a stagger's animations are drawn.
    private static let strandLimit: Int = 12

    let row: TimelineRow
    let axis: TimeAxis
    let width: CGFloat
    let isChosen: Bool
    /// What the pointer is on in this row.
    let hit: TimelineLayout.Hit?

    var body: some View {
        HStack(spacing: 0) {
            VStack(alignment: .leading, spacing: 0) {
                Text(verbatim: row.title).font(.system(size: 12, weight: .medium))
                ViewThatFits(in: .horizontal) {
                    Text(verbatim: subtitle.joined(separator: "  ·  ")).fixedSize()
                    Text(verbatim: subtitle.first ?? "").truncationMode(.head)
                }
                .font(.system(size: 10)).foregroundStyle(Theme.faint)
            }
            .lineLimit(1).padding(.leading, 16).padding(.trailing, 8).frame(width: axis.origin, alignment: .leading)
            Canvas { context, _ in
                context.translateBy(x: -axis.origin, y: 0)
                for time in axis.ticks(atLeast: 0.1) {
                    let line = CGRect(x: axis.x(of: time).rounded(), y: 0, width: 1, height: TimelineLayout.rowHeight)
                    context.fill(Path(line), with: .color(.white.opacity(0.04)))
                }
                for group in row.groups { draw(group, in: context) }
            }
        }
        .frame(width: width, height: TimelineLayout.rowHeight)
        .background(Color.white.opacity(isChosen ? 0.07 : hit == nil ? 0 : 0.03))
    }

    /// The most useful part is first.
    private var subtitle: [String] {
        let first: AnimationGroup = row.groups[0]
        let isOneCurve: Bool = row.groups.allSatisfy { $0.curveName == first.curveName }
        let parts: [String?] = [
            row.line?.text, isOneCurve ? String(first.curveName) : nil,
            first.starts.count > 1 ? "stagger of \(first.starts.count)" : nil,
        ]
        return parts.compactMap(\.self)
    }

    /// Far outside the row, nothing needs to be drawn.
    private func x(of time: Double) -> CGFloat { max(axis.origin - 20, min(axis.x(of: time), width + 20)) }

    private func draw(_ group: AnimationGroup, in context: GraphicsContext) {
        let color: Color = group.kind.color
        let isHot: Bool = hit?.group?.id == group.id
        let left: CGFloat = x(of: min(group.start, group.end))
        let bar = CGRect(x: left, y: Self.top, width: max(2, x(of: group.end) - left), height: Self.barHeight)
        // What comes before a keyframe is other keyframes, and no delay.
        if group.kind != .keyframe, left - x(of: group.trigger) > 1 {
            var delay = Path(
                CGRect(x: x(of: group.trigger), y: bar.midY - 0.5, width: left - x(of: group.trigger), height: 1))
            delay.addRect(CGRect(x: x(of: group.trigger), y: bar.midY - 4, width: 1, height: 8))
            context.fill(delay, with: .color(color.opacity(0.6)))
        }
        let outline = Path(roundedRect: bar.insetBy(dx: 0.5, dy: 0.5), cornerRadius: 4, style: .circular)
        context.fill(outline, with: .color(color.opacity(isHot || isChosen ? 0.32 : 0.2)))
        context.stroke(outline, with: .color(color.opacity(isHot || isChosen ? 0.9 : 0.45)))
        let strands: [Int] = Array(
            stride(from: 0, to: group.starts.count, by: (group.starts.count - 1) / Self.strandLimit + 1))
        for member in strands.reversed() {
            let curve: Path = curve(of: group, member: member, in: bar.insetBy(dx: 0, dy: 3.5))
            context.stroke(
                curve, with: .color(member == 0 ? color.mix(with: .white, by: 0.5) : color.opacity(0.6)),
                lineWidth: member == 0 ? 1.5 : 1)
        }
        if isHot {
            let grip = CGRect(x: x(of: group.grip) - 5, y: bar.minY + 4, width: 3, height: bar.height - 8)
            context.fill(
                Path(roundedRect: grip, cornerRadius: 1.5), with: .color(.white.opacity(hit?.part == .end ? 1 : 0.4)))
        }
        let label: String =
            group.kind == .phase
            ? group.name : group.kind == .keyframe ? String(group.curveName) : group.end.isFinite ? "" : "for ever"
        if !label.isEmpty, min(bar.maxX, width) - max(bar.minX, axis.origin) > 70 {
            // It keeps to the corner that the curve leaves free.
            let y: CGFloat = bar.midY + (group.progress.last ?? 1 > 0.5 ? 4 : -4)
            context.draw(
                Text(verbatim: label).font(.system(size: 9.5)).foregroundStyle(Theme.text.opacity(0.75)),
                at: CGPoint(x: min(bar.maxX, width - 8) - 8, y: y), anchor: .trailing)
        }
    }

    /// An animation's progress from its start to its end, scaled to hold any overshoot.
    private func curve(of group: AnimationGroup, member: Int, in frame: CGRect) -> Path {
        let samples: [Float] = group.progress
        let start: Double = group.starts[member]
        let end: Double = group.ends[member]
        guard samples.count > 1, group.period > 0, x(of: end) > x(of: start) else { return Path() }
        let low = Double(min(0, samples.min() ?? 0))
        let high = Double(max(1, samples.max() ?? 1))
        // The others of a stagger may have durations of their own.
        let period: Double = member == 0 || group.repeats || !end.isFinite ? group.period : end - start
        let places: [CGFloat] = stride(from: x(of: start), to: x(of: end), by: 2) + [x(of: end)]
        return Path { path in
            path.addLines(
                places.map { place in
                    let cycles: Double =
                        max(0, axis.range.lowerBound + (place - axis.origin) / axis.length * axis.span - start) / period
                    let share: Double = group.repeats ? cycles - max(0, (cycles - 1e-6).rounded(.down)) : cycles
                    let position: Double = min(share, 1) * Double(samples.count - 1)
                    let index: Int = min(Int(position), samples.count - 2)
                    let value = Double(
                        samples[index] + (samples[index + 1] - samples[index]) * Float(position - Double(index)))
                    return CGPoint(x: place, y: frame.maxY - (value - low) / (high - low) * frame.height)
                })
        }
    }
}
