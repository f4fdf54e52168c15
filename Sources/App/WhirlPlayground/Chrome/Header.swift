/// The scene's title and explanation, and the toolbar.
struct Header: View {
    let model: PlaygroundModel
    let hasSidebar: Bool
    /// In a narrow window most commands are left to the key sheet, whose rows can be clicked.
    let isCompact: Bool

    var body: some View {
        let scene: GalleryScene? = model.selection.map { model.scenes[$0] }
        VStack(alignment: .leading, spacing: 0) {
            HStack(spacing: 2) {
                if !hasSidebar { navigation }
                Text(scene?.title ?? "Whirl").font(.system(size: isCompact ? 17 : 20, weight: .semibold)).lineLimit(1)
                Spacer(minLength: 4)
                ZoomReadout(model: model)
                if model.code.isAvailable { button(.toggleCode, isOn: model.code.isOpen) }
                button(.toggleTimeline, isOn: model.timeline.isOpen)
                button(.togglePicking, isOn: model.picker.isToolChosen)
                if !isCompact { viewButtons }
                button(.open(.export), isOn: model.panels.contains(.export))
                button(.open(.help), isOn: model.panels.contains(.help))
                if !isCompact {
                    separator
                    ToolButton(.open(.frameRate), model: model, isOn: model.panels.contains(.frameRate)) {
                        RateReadout(model: model)
                    }
                }
            }
            .zIndex(1)
            Subtitle(model: model, explanation: scene?.explanation ?? "")
        }
        .padding(.top, isCompact ? 8 : 13)
    }

    @ViewBuilder
    private var navigation: some View {
        if model.scenes.count > 1 {
            let command: PlaygroundCommand = isCompact && model.gallery != nil ? .showGallery : .toggleSidebar
            ToolButton(command, model: model, tipEdge: .leading) { Icon(for: command) }.padding(.trailing, 4).zIndex(1)
        }
    }

    @ViewBuilder
    private var viewButtons: some View {
        separator
        button(.changeDevice, isOn: model.screen.device != nil)
        button(.toggleDark, isOn: model.screen.isDark)
        separator
        ForEach([Overlay.triangles, .points, .onion], id: \.self) { overlay in
            button(.toggle(overlay), isOn: model.overlays.contains(overlay))
        }
        separator
        button(.copyCommand)
    }

    private var separator: some View { Color.white.opacity(0.12).frame(width: 1, height: 16).padding(.horizontal, 7) }

    private func button(_ command: PlaygroundCommand, isOn: Bool = false) -> some View {
        ToolButton(command, model: model, isOn: isOn) { Icon(for: command) }
    }
}

/// The scene's explanation, or in its place the status, which there covers nothing.
private struct Subtitle: View {
    let model: PlaygroundModel
    let explanation: String

    var body: some View {
        let status: String? = model.status
        Text(status ?? explanation).foregroundStyle(status == nil ? Theme.faint : Theme.mark).lineLimit(2)
    }
}

/// How large the scene is shown, unless that is its own size. A click undoes any zoom.
private struct ZoomReadout: View {
    let model: PlaygroundModel

    var body: some View {
        if let percentage: Int = model.stage.percentage {
            ToolButton(.zoomToFit, model: model) {
                Text("\(percentage)%").font(.system(size: 12, weight: .medium))
                    .fixedSize().padding(.horizontal, 8)
            }
        }
    }
}

/// The frame rate in the toolbar. It is a view of its own so that a new rate does not evaluate the header's body.
private struct RateReadout: View {
    let model: PlaygroundModel

    var body: some View {
        HStack(spacing: 7) {
            Circle().fill(
                model.readouts.slowSpeed != nil
                    ? Theme.mark : model.readouts.rateText.hasSuffix("fps") ? .green : Theme.faint
            )
            .frame(width: 7, height: 7)
            Text(model.readouts.rateText).font(.system(size: 12, weight: .medium)).fixedSize()
        }
        .frame(width: 82, height: 30)
    }
}
