/// The animations of one episode, as named bars under a ruler.
struct TimelinePanel: View {
    private static let rulerHeight: CGFloat = 26

    let model: PlaygroundModel

    var body: some View {
        GeometryReader { panel in
            let axis: TimeAxis = TimelineLayout.axis(for: model.timeline.range, width: panel.size.width)
            VStack(spacing: 0) {
                TimelineRuler(axis: axis).frame(height: Self.rulerHeight).contentShape(.rect)
                    .gesture(
                        DragGesture(minimumDistance: 0).onChanged { model.scrub(to: axis.time(at: $0.location.x)) })
                PanelRule()
                GeometryReader { TimelineRows(model: model, size: $0.size) }
                    .overlay { Playhead(readouts: model.readouts, axis: axis) }
                PanelRule()
                TimelineFooter(model: model).frame(height: 32)
            }
        }
        .background(Theme.sidebar, in: .rect(cornerRadius: 12))
    }
}

private struct TimelineRuler: View {
    let axis: TimeAxis

    var body: some View {
        Canvas { context, size in
            context.draw(
                Text("ANIMATIONS").font(.system(size: 10, weight: .semibold)).foregroundStyle(Theme.faint),
                at: CGPoint(x: 16, y: size.height / 2 + 1), anchor: .leading)
            for time in axis.ticks(atLeast: 0.1) {
                let x: CGFloat = axis.x(of: time).rounded()
                context.fill(
                    Path(CGRect(x: x, y: size.height - 4, width: 1, height: 4)), with: .color(Theme.faint.opacity(0.6)))
                context.draw(
                    Text(time.brief).font(.system(size: 10)).foregroundStyle(Theme.faint),
                    at: CGPoint(x: x + 0.5, y: size.height - 6), anchor: .bottom)
            }
        }
    }
}

/// It is drawn straight from the time, so that no view is evaluated or laid out as it moves.
private struct Playhead: View {
    let readouts: Readouts
    let axis: TimeAxis

    var body: some View {
        Viewport(draw: line, receive: { _ in }).padding(.top, -8).allowsHitTesting(false)
    }

    private func line(in frame: CGRect) -> DisplayList {
        let time: Double = readouts.transport.time
        let line = CGRect(x: frame.minX + axis.x(of: time).rounded(), y: frame.minY, width: 1, height: frame.height)
        return axis.range.contains(time)
            ? [DisplayItem(.fill(Path(line), FillStyle(), .color(RGBA(hex: 0xDCDEEA))))] : []
    }
}

/// The rows that are in sight, with what has unfolded beneath the chosen one.
private struct TimelineRows: View {
    let model: PlaygroundModel
    let size: CGSize

    var body: some View {
        let timeline: TimelineModel = model.timeline
        let layout: TimelineLayout = timeline.layout(width: size.width)
        let offset: CGFloat = timeline.scroller.offset(length: layout.height, height: size.height)
        let first = Int(max(0, offset - layout.detailHeight) / TimelineLayout.rowHeight)
        let visible: Range<Int> = (first..<Int((offset + size.height) / TimelineLayout.rowHeight) + 1).clamped(
            to: layout.rows.indices)
        Viewport(
            draw: { frame in
                timeline.frame = frame
                return []
            }, receive: { timeline.receive($0, scrub: model.scrub) }
        )
        .overlay(alignment: .topLeading) {
            ZStack(alignment: .topLeading) {
                ForEach(visible, id: \.self) { index in
                    let row: TimelineRow = layout.rows[index]
                    let hit: TimelineLayout.Hit? = timeline.hit?.row == row.id ? timeline.hit : nil
                    TimelineRowView(
                        row: row, axis: layout.axis, width: size.width, isChosen: row.id == layout.chosen, hit: hit
                    ).equatable()
                        .offset(y: layout.top(ofRow: index) - offset)
                }
                if let index: Int = layout.chosenIndex {
                    RowDetail(
                        timeline: timeline, layout: layout, top: layout.top(ofRow: index) + TimelineLayout.rowHeight
                    )
                    .frame(width: size.width, height: layout.detailHeight, alignment: .topLeading)
                    .offset(y: layout.top(ofRow: index) + TimelineLayout.rowHeight - offset)
                }
                ScrollBar(scroller: timeline.scroller, length: layout.height, size: size)
            }
            .allowsHitTesting(false)
        }
        .overlay {
            if layout.rows.isEmpty {
                Text("Each animation that starts will be a bar here").foregroundStyle(Theme.faint).allowsHitTesting(
                    false)
            }
        }
        .clipped()
    }
}

/// Says what a drag would do. It has Save and Reset while the code panel is not there to have them.
private struct TimelineFooter: View {
    let model: PlaygroundModel

    var body: some View {
        HStack(spacing: 6) {
            Text(model.timeline.advice ?? "Click a bar for its line and its values. Drag it, or its end, to retime it")
                .foregroundStyle(Theme.faint).lineLimit(1)
            Spacer(minLength: 0)
            if !model.code.isOpen { DraftButtons(model: model.code) }
        }
        .font(.system(size: 12)).padding(.leading, 16).padding(.trailing, 6)
    }
}
