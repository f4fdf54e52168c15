/// The whole of a take: drag it to seek, or drag an end of the loop. Marks above it show when there was input.
struct Scrubber: View {
    private static let inset: CGFloat = 7
    private static let height: CGFloat = 52
    private static let middle: CGFloat = height / 2

    let transport: TransportState
    let scrub: (Double) -> Void
    let moveLoop: (_ isEnd: Bool, _ time: Double) -> Void

    var body: some View {
        GeometryReader { proxy in
            let axis = TimeAxis(
                range: 0...transport.span, origin: Self.inset, length: max(1, proxy.size.width - 2 * Self.inset))
            ZStack(alignment: .topLeading) {
                Ruler(axis: axis, top: Self.middle + 9)
                Canvas { context, _ in draw(in: context, along: axis) }
                    .gesture(DragGesture(minimumDistance: 0).onChanged { scrub(axis.time(at: $0.location.x)) })
                if let loop: ClosedRange<Double> = transport.loop {
                    handle(at: axis.x(of: loop.lowerBound) - 10) { moveLoop(false, axis.time(at: $0)) }
                    handle(at: axis.x(of: loop.upperBound) - 4) { moveLoop(true, axis.time(at: $0)) }
                }
            }
            .coordinateSpace(.named("scrubber"))
        }
        .frame(height: Self.height)
    }

    /// Where an end of the loop can be grabbed.
    private func handle(at x: CGFloat, move: @escaping (CGFloat) -> Void) -> some View {
        Color.clear.frame(width: 14, height: Self.height).contentShape(.rect)
            .gesture(
                DragGesture(minimumDistance: 2, coordinateSpace: .named("scrubber")).onChanged { move($0.location.x) }
            )
            .offset(x: x)
    }

    private func draw(in context: GraphicsContext, along axis: TimeAxis) {
        func bar(_ times: ClosedRange<Double>, y: CGFloat = Self.middle, size: CGSize, color: Color) {
            let start: CGFloat = axis.x(of: times.lowerBound)
            let end: CGFloat = axis.x(of: times.upperBound)
            let rect = CGRect(x: start, y: y, width: end - start, height: 0).insetBy(
                dx: -size.width / 2, dy: -size.height / 2)
            context.fill(
                Path(roundedRect: rect, cornerRadius: min(size.width, size.height) / 2, style: .circular),
                with: .color(color))
        }
        let track = CGSize(width: 4, height: 4)
        let end: Double = transport.furthestTime
        if let loop: ClosedRange<Double> = transport.loop {
            bar(loop, size: CGSize(width: 4, height: 18), color: Theme.accent.opacity(0.3))
        }
        bar(0...transport.span, size: track, color: .white.opacity(transport.hasEnd ? 0.04 : 0.1))
        bar(0...end, size: track, color: .white.opacity(0.18))
        bar(min(transport.loop?.lowerBound ?? 0, transport.time)...transport.time, size: track, color: Theme.accent)
        if transport.hasEnd { bar(end...end, size: CGSize(width: 2, height: 14), color: Theme.faint) }
        for mark in transport.marks {
            bar(mark, y: Self.middle - 15, size: CGSize(width: 5, height: 5), color: Theme.mark)
        }
        for time in transport.loop.map({ [$0.lowerBound, $0.upperBound] }) ?? [] {
            bar(time...time, size: CGSize(width: 5, height: 22), color: Theme.accent)
        }
        bar(transport.time...transport.time, size: CGSize(width: 13, height: 13), color: .white)
    }
}

/// Ticks at round times, in a view of its own so that it is not drawn again as the time moves.
private struct Ruler: View {
    let axis: TimeAxis
    let top: CGFloat

    var body: some View {
        Canvas { context, _ in
            for time in axis.ticks(atLeast: 0.5) {
                let x: CGFloat = axis.x(of: time).rounded()
                context.fill(Path(CGRect(x: x, y: top, width: 1, height: 4)), with: .color(Theme.faint.opacity(0.6)))
                guard time == time.rounded() else { continue }
                context.draw(
                    Text(time.brief).font(.system(size: 9)).foregroundStyle(Theme.faint),
                    at: CGPoint(x: x + 0.5, y: top + 5), anchor: time == axis.span && time >= 100 ? .topTrailing : .top)
            }
        }
    }
}
