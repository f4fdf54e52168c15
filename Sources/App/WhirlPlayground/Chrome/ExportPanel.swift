/// The export settings, and a row to start each kind of export.
struct ExportPanel: View {
    let model: PlaygroundModel

    var body: some View {
        @Bindable var exporter: Exporter = model.exporter
        VStack(alignment: .leading, spacing: 10) {
            Text("Export").font(.system(size: 15, weight: .semibold))
            Picker("Scale", selection: $exporter.settings.scale) {
                ForEach([1.0, 2, 3, 4], id: \.self) { Text("\($0.brief)×") }
            }
            Toggle("Stage only", isOn: $exporter.settings.cropsToStage)
            Toggle("Transparent", isOn: $exporter.settings.isTransparent)
            Toggle(
                "Show touches",
                isOn: Binding(
                    get: { model.overlays.contains(.touches) }, set: { _ in model.perform(.toggle(.touches)) }))
            LoopSetting(model: model)
            Picker("Frames a second", selection: $exporter.settings.rate) {
                ForEach([24.0, 25, 30, 50, 60], id: \.self) { Text("\($0.brief) fps") }
            }
            HStack {
                Text(exporter.settings.width > 0 ? "SVGs \(exporter.settings.width.brief) mm wide" : "SVGs in pixels")
                    .frame(width: 130, alignment: .leading)
                Slider(value: $exporter.settings.width, in: 0...600, step: 10).accessibilityLabel("Width")
                Stepper("Width", value: $exporter.settings.width, in: 0...600).labelsHidden()
            }
            Divider()
            HStack(spacing: 8) {
                ForEach([ExportKind.allCases.prefix(5), ExportKind.allCases.dropFirst(5)], id: \.self) { kinds in
                    VStack(spacing: 0) { ForEach(kinds.map(PlaygroundCommand.export), id: \.self, content: row) }
                }
            }
            .padding(.horizontal, -6)
            Text("Files go to the current folder, never over another.")
                .font(.system(size: 11)).foregroundStyle(Theme.faint)
        }
        .padding(14).scrollingIfTooTall().frame(maxWidth: 408).panel()
    }

    private func row(_ command: PlaygroundCommand) -> some View {
        CommandRow(command: command, height: 28) { model.perform(command) }
    }
}

/// How long a movie lasts: one pass of the loop, or some seconds from the time shown.
private struct LoopSetting: View {
    let model: PlaygroundModel

    var body: some View {
        @Bindable var exporter: Exporter = model.exporter
        let loop: ClosedRange<Double>? = model.readouts.transport.loop
        if let loop {
            Toggle(
                String(format: "Film the loop, %.2f to %.2f s", loop.lowerBound, loop.upperBound),
                isOn: $exporter.settings.followsLoop)
        }
        if loop == nil || !exporter.settings.followsLoop {
            Stepper("Film \(exporter.settings.duration) s from here", value: $exporter.settings.duration, in: 1...60)
        }
    }
}
