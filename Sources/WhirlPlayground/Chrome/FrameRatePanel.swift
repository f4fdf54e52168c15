/// The rate, and what the latest frames cost. The figures are those of the whole window.
struct FrameRatePanel: View {
    private static let stages: KeyValuePairs<FrameCost.Stage, Color> = [
        .scene: .cyan, .tessellate: Theme.mark, .draw: Theme.accent,
    ]

    let studio: Studio

    var body: some View {
        let meter: FrameMeter = studio.meter
        VStack(alignment: .leading, spacing: 7) {
            Text(studio.rateText).font(.system(size: 22, weight: .semibold))
            graph(of: meter.costs).frame(height: 64)
            ForEach(Array(Self.stages), id: \.key) { stage, color in
                let recent: ArraySlice<FrameCost> = meter.costs.suffix(30)
                HStack {
                    Circle().fill(color).frame(width: 7, height: 7)
                    figure(
                        stage.rawValue.capitalized,
                        String(
                            format: "%.1f ms", 1000 * recent.reduce(0) { $0 + $1[stage] } / Double(max(recent.count, 1))
                        ))
                }
            }
            Divider()
            figure("Missed frames", "\(meter.missedCount)")
            figure("Triangles", "\(meter.costs.last?.statistics.triangles ?? 0)")
            figure("Draw calls", "\(meter.costs.last?.statistics.drawCalls ?? 0)")
            DeviceSettings(studio: studio)
        }
        .font(.system(size: 12)).frame(width: 240).padding(14).panel()
    }

    private func figure(_ name: String, _ value: String) -> some View {
        HStack {
            Text(name).foregroundStyle(Theme.faint)
            Spacer()
            Text(value).monospaced()
        }
    }

    /// A bar for each frame. The line halfway up is the time that the display allows.
    private func graph(of costs: [FrameCost]) -> some View {
        let budget: Double = 1 / studio.window.refreshRate
        return Canvas { context, size in
            context.fill(
                Path(roundedRect: CGRect(origin: .zero, size: size), cornerRadius: 4),
                with: .color(.black.opacity(0.25)))
            let width: CGFloat = size.width / CGFloat(FrameMeter.capacity)
            var tops: [CGFloat] = costs.map { _ in size.height }
            for (stage, color) in Self.stages {
                var bars: Path = Path()
                for (index, cost) in costs.enumerated() {
                    let height: CGFloat = min(cost[stage] / budget * size.height / 2, tops[index])
                    tops[index] -= height
                    bars.addRect(
                        CGRect(
                            x: size.width - CGFloat(costs.count - index) * width, y: tops[index], width: width,
                            height: height))
                }
                context.fill(bars, with: .color(color))
            }
            context.fill(
                Path(CGRect(x: 0, y: size.height / 2, width: size.width, height: 1)), with: .color(.white.opacity(0.4)))
            context.draw(
                Text(String(format: "%.1f ms", 1000 * budget)).font(.system(size: 10)).foregroundStyle(
                    .white.opacity(0.7)),
                at: CGPoint(x: 4, y: size.height / 2 - 2), anchor: .bottomLeading)
        }
    }
}

private struct DeviceSettings: View {
    @Bindable var studio: Studio

    var body: some View {
        Divider()
        Text("\(studio.window.renderer.name) on \(BenchReport.describe(device: studio.window.renderer.device))")
            .foregroundStyle(Theme.faint)
        Toggle("Vsync", isOn: $studio.usesVSync)
    }
}
