/// The `plot` overlay: the animated values that have changed lately, against time. Each is scaled to the full height.
struct ValuePlot: View {
    private struct Series {
        let name: String
        /// Time and value.
        let samples: [CGPoint]
        let range: ClosedRange<CGFloat>
    }

    private static let colors: [Color] = [.cyan, .pink, .yellow, .green, .purple, .orange]

    private let series: [Series]
    private let start: Double

    init(_ plotted: [ValueSeries], until end: Double) {
        series = plotted.prefix(Self.colors.count).map {
            let values: [CGFloat] = $0.samples.map(\.y)
            return Series(name: $0.name, samples: $0.samples, range: (values.min() ?? 0)...(values.max() ?? 1))
        }
        start = max(0, end - FrameHistory.span)
    }

    var body: some View {
        VStack(alignment: .leading, spacing: 6) {
            if series.isEmpty {
                Text("No number has been animated in the last \(FrameHistory.span.brief) seconds.")
                    .foregroundStyle(
                        .secondary)
            } else {
                Canvas(renderer: draw).frame(height: 96)
                ForEach(series.indices, id: \.self, content: legend)
            }
        }
        .font(.system(size: 11)).padding(12).panel()
    }

    private func legend(_ index: Int) -> some View {
        func text(_ value: CGFloat) -> String { String(format: "%.4g", value.native) }
        let line: Series = series[index]
        return HStack {
            Capsule().fill(Self.colors[index]).frame(width: 10, height: 3)
            Text(line.name).lineLimit(1)
            Spacer()
            Text("\(text(line.range.lowerBound)) to \(text(line.range.upperBound))").foregroundStyle(.secondary)
                .lineLimit(1)
            Text(text(line.samples[line.samples.count - 1].y)).monospaced().frame(minWidth: 48, alignment: .trailing)
        }
    }

    private func draw(in context: inout GraphicsContext, size: CGSize) {
        let height: CGFloat = size.height - 16
        func x(_ time: Double) -> CGFloat { 1 + (time - start) / FrameHistory.span * (size.width - 2) }
        for second in stride(from: start.rounded(.up), through: start + FrameHistory.span, by: 1) {
            context.fill(
                Path(CGRect(x: x(second).rounded() - 1, y: 0, width: 1, height: size.height)),
                with: .color(.white.opacity(0.12)))
            context.draw(
                Text("\(second.brief) s").foregroundStyle(.secondary), at: CGPoint(x: x(second) + 3, y: size.height),
                anchor: .bottomLeading)
        }
        for (line, color) in zip(series, Self.colors) {
            let span: CGFloat = line.range.upperBound - line.range.lowerBound
            let points: [CGPoint] = line.samples.map {
                CGPoint(x: x($0.x), y: 2 + (line.range.upperBound - $0.y) / span * (height - 4))
            }
            context.stroke(
                Path { $0.addLines(points) }, with: .color(color), style: StrokeStyle(lineWidth: 1.5, lineJoin: .round))
        }
    }
}
