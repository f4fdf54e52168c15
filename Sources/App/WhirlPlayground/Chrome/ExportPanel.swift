/// What the user can export and for what, the latest files, and the settings. It stands beside the stage.
struct ExportPanel: View {
    private typealias Purpose = (title: String, detail: String, choices: KeyValuePairs<String, ExportKind>)

    private static let purposes: [Purpose] = [
        ("Web", "small files", ["Animated SVG": .animatedSVG, "WebM": .smallWebM, "WebP": .smallWebP]),
        ("Video editor", "every detail", ["ProRes": .mov, "Numbered PNGs": .frames]),
        ("App", "plays at any size", ["Lottie": .lottie]),
        ("Plotter", "lines for a pen", ["Plot": .plot]),
    ]

    let model: PlaygroundModel

    var body: some View {
        VStack(alignment: .leading, spacing: 10) {
            Text("Export for").font(.system(size: 15, weight: .semibold))
            ForEach(Self.purposes, id: \.title, content: row)
            savedFiles
            Divider()
            ExportSettingsView(model: model)
            Divider()
            VStack(spacing: 0) {
                ForEach(ExportKind.withKeys.map(PlaygroundCommand.export), id: \.self) { command in
                    CommandRow(command: command, height: 26) { model.perform(command) }
                }
            }
            .padding(.horizontal, -6)
        }
        .padding(14).frame(maxHeight: .infinity, alignment: .top).scrollingIfTooTall().frame(width: 290).panel()
    }

    private func row(for purpose: Purpose) -> some View {
        VStack(alignment: .leading, spacing: 5) {
            HStack(spacing: 6) {
                Text(purpose.title).fontWeight(.medium)
                Text(purpose.detail).font(.system(size: 11)).foregroundStyle(Theme.faint)
            }
            HStack(spacing: 6) {
                ForEach(Array(purpose.choices), id: \.key) { title, kind in
                    PanelButton(title, isPrimary: kind == purpose.choices[0].value) { model.perform(.export(kind)) }
                }
            }
        }
    }

    private var savedFiles: some View {
        VStack(alignment: .leading, spacing: 3) {
            ForEach(model.exporter.saved, id: \.self) { file in
                HStack {
                    Text(file.name).lineLimit(1).truncationMode(.middle)
                    Spacer(minLength: 4)
                    Text(file.size).foregroundStyle(Theme.mark).fixedSize()
                }
            }
            Text("Saved in the current folder, over no other file.").font(.system(size: 11)).foregroundStyle(
                Theme.faint)
        }
        .font(.system(size: 12))
    }
}

private struct ExportSettingsView: View {
    let model: PlaygroundModel

    var body: some View {
        @Bindable var exporter: Exporter = model.exporter
        LoopSetting(model: model)
        HStack {
            Picker("Frames a second", selection: $exporter.settings.rate) {
                ForEach([24.0, 25, 30, 50, 60], id: \.self) { Text($0.brief) }
            }
            Text("fps")
        }
        Picker("Scale", selection: $exporter.settings.scale) {
            ForEach([1.0, 2, 3, 4], id: \.self) { Text("\($0.brief)×") }
        }
        Toggle("Stage only", isOn: $exporter.settings.cropsToStage)
        Toggle("Transparent", isOn: $exporter.settings.isTransparent)
        if model.screen.device != nil { Toggle("Draw the device", isOn: $exporter.settings.showsOutline) }
        Toggle(
            "Show touches",
            isOn: Binding(get: { model.overlays.contains(.touches) }, set: { _ in model.perform(.toggle(.touches)) }))
        Toggle("Partial vector movies", isOn: $exporter.settings.isPartial)
        Stepper(
            exporter.settings.width > 0 ? "SVGs \(exporter.settings.width.brief) mm wide" : "SVGs in pixels",
            value: $exporter.settings.width, in: 0...600)
        Slider(value: $exporter.settings.width, in: 0...600, step: 10).accessibilityLabel("Width")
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
