import WhirlRendering

/// The frame rate, and what each stage of the latest frames cost. The figures include the chrome.
struct FrameRatePanel: View {
    fileprivate static let stages: KeyValuePairs<FrameCost.Stage, Color> = [
        .scene: .cyan, .tessellate: Theme.mark, .draw: Theme.accent,
    ]

    let model: PlaygroundModel

    var body: some View {
        let figures: FrameMeter.Figures = model.readouts.figures
        let latest: RenderStatistics = figures.latest
        HStack(spacing: 18) {
            Text(model.readouts.rateText).font(.system(size: 22, weight: .semibold)).fixedSize().frame(width: 88)
            CostGraph(model: model)
            VStack(spacing: 6) {
                ForEach(Array(Self.stages), id: \.key) { stage, color in
                    HStack(spacing: 6) {
                        Circle().fill(color).frame(width: 7, height: 7)
                        figure(
                            stage.rawValue.capitalized,
                            String(format: "%.1f ms", 1000 * figures.costs[stage, default: 0]))
                    }
                }
            }
            .frame(width: 144)
            VStack(spacing: 6) {
                figure("Missed frames", "\(figures.missedCount)")
                figure("Triangles", "\(latest.triangles)")
                figure("Draw calls", "\(latest.drawCalls)")
            }
            .frame(width: 124)
            VStack(spacing: 6) {
                figure("Layers drawn", "\(latest.layers)")
                figure("Layers reused", "\(latest.reusedLayers)")
                figure("Redrawn", String(format: "%.0f%%", 100 * latest.redrawnShare))
            }
            .frame(width: 124)
            DeviceSettings(model: model)
        }
        .font(.system(size: 12)).frame(height: 64).padding(.horizontal, 16).padding(.vertical, 12).panel()
    }

    private func figure(_ name: String, _ value: String) -> some View {
        HStack {
            Text(name).foregroundStyle(Theme.faint)
            Spacer()
            Text(value).monospaced()
        }
    }

}

/// A stacked area chart of the stages. The line halfway up is the display's frame budget. It is a view of its own so
/// that only it is evaluated in every frame.
private struct CostGraph: View {
    let model: PlaygroundModel

    var body: some View {
        let costs: [FrameCost] = model.readouts.meter.costs
        let budget: Double = 1 / model.window.refreshRate
        Canvas { context, size in
            context.fill(
                Path(roundedRect: CGRect(origin: .zero, size: size), cornerRadius: 4),
                with: .color(.black.opacity(0.25)))
            let width: CGFloat = size.width / CGFloat(FrameMeter.capacity - 1)
            let left: CGFloat = size.width - CGFloat(costs.count - 1) * width
            var floor: [CGPoint] = costs.indices.map { CGPoint(x: left + CGFloat($0) * width, y: size.height) }
            for (stage, color) in FrameRatePanel.stages {
                let top: [CGPoint] = zip(floor, costs).map {
                    CGPoint(x: $0.x, y: max(0, $0.y - $1[stage] / budget * size.height / 2))
                }
                // Without a fringe, the graph adds little to the cost that it shows.
                context.fill(
                    Path { $0.addLines(top + floor.reversed()) }, with: .color(color),
                    style: FillStyle(antialiased: false))
                floor = top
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

/// The vsync switch, and the names of the back end and the GPU.
private struct DeviceSettings: View {
    @Bindable var model: PlaygroundModel

    var body: some View {
        let device: String = BenchmarkReport.describe(device: model.window.renderer.device)
        VStack(alignment: .leading, spacing: 5) {
            Toggle("Vsync", isOn: $model.usesVSync)
            Text("\(model.window.renderer.name) on \(device)").font(.system(size: 10)).foregroundStyle(Theme.faint)
                .lineLimit(3)
        }
        .frame(width: 170)
    }
}
