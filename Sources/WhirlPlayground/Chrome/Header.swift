/// The scene's title and explanation, and the toolbar.
struct Header: View {
    let studio: Studio

    var body: some View {
        let scene: Playable? = studio.selection.map { studio.scenes[$0] }
        VStack(alignment: .leading, spacing: 0) {
            HStack(spacing: 2) {
                Text(scene?.title ?? "Whirl").font(.system(size: 20, weight: .semibold)).lineLimit(1)
                Spacer()
                ForEach([Overlay.triangles, .points, .onion, .plot], id: \.self) { overlay in
                    button(.toggle(overlay), isOn: studio.overlays.contains(overlay))
                }
                separator
                button(.copyCommand)
                button(.open(.export), isOn: studio.panels.contains(.export))
                button(.open(.help), isOn: studio.panels.contains(.help))
                separator
                ToolButton(.open(.frameRate), studio: studio, isOn: studio.panels.contains(.frameRate)) {
                    RateReadout(studio: studio)
                }
            }
            .zIndex(1)
            Text(scene?.explanation ?? "").foregroundStyle(Theme.faint).lineLimit(1)
        }
    }

    private var separator: some View { Color.white.opacity(0.12).frame(width: 1, height: 16).padding(.horizontal, 7) }

    private func button(_ command: Command, isOn: Bool = false) -> some View {
        ToolButton(command, studio: studio, isOn: isOn) { Icon(for: command) }
    }
}

private struct RateReadout: View {
    let studio: Studio

    var body: some View {
        HStack(spacing: 7) {
            Circle().fill(studio.rateText.hasSuffix("fps") ? Color.green : Theme.faint).frame(width: 7, height: 7)
            Text(studio.rateText).font(.system(size: 12, weight: .medium)).fixedSize()
        }
        .frame(width: 82, height: 30)
    }
}
