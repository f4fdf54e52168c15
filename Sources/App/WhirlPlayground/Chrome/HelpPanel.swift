/// Every command and its key, in as many columns as the window has room for. A click on a row runs its command.
struct HelpPanel: View {
    let model: PlaygroundModel

    var body: some View {
        GeometryReader { window in
            let isSmall: Bool = window.size.width < 540
            let columns: Int = window.size.width < 1020 ? 2 : 4
            let sheet: some View = sheet(columns: columns, isSmall: isSmall).padding(isSmall ? 8 : 20)
            let width: CGFloat = max(0, min(CGFloat(columns) * 250, window.size.width - 16))
            ZStack {
                Color.black.opacity(0.45).onTapGesture { model.perform(.open(.help)) }
                sheet.scrollingIfTooTall().frame(width: width).panel(cornerRadius: 16).padding(8)
            }
        }
    }

    private func sheet(columns: Int, isSmall: Bool) -> some View {
        VStack(alignment: .leading, spacing: isSmall ? 8 : 14) {
            KeyRow(title: "Keys", key: PlaygroundCommand.dismiss.keyName).font(.system(size: 20, weight: .semibold))
                .padding(.horizontal, 6).contentShape(.rect).onTapGesture { model.perform(.open(.help)) }
            ForEach(Array(stride(from: 0, to: PlaygroundCommand.groups.count, by: columns)), id: \.self) { first in
                HStack(alignment: .top, spacing: isSmall ? 4 : 20) {
                    ForEach(
                        PlaygroundCommand.groups.dropFirst(first).prefix(columns).map(\.self), id: \.key,
                        content: column)
                }
                .font(.system(size: isSmall ? 12 : 13))
            }
            if !isSmall {
                Text(
                    "Tab moves through the scene's controls. Ctrl and the wheel zoom; the wheel or the right button then pans."
                )
                .font(.system(size: 12)).foregroundStyle(Theme.faint).padding(.horizontal, 6)
            }
        }
        .fixedSize(horizontal: false, vertical: true)
    }

    private func column(_ group: (key: String, value: [PlaygroundCommand])) -> some View {
        VStack(alignment: .leading, spacing: 0) {
            Text(group.key.uppercased()).font(.system(size: 10, weight: .semibold)).foregroundStyle(Theme.faint)
                .padding(.horizontal, 6).padding(.bottom, 4)
            ForEach(group.value, id: \.self) { command in
                CommandRow(command: command, height: 23) {
                    model.perform(.open(.help))
                    if command != .open(.help) { model.perform(command) }
                }
            }
        }
    }
}

/// A command's title and key, as a button.
struct CommandRow: View {
    let command: PlaygroundCommand
    let height: CGFloat
    let action: () -> Void

    var body: some View {
        Pressable(action: action) { controlState in
            KeyRow(title: command.title, key: command.keyName).padding(.horizontal, 6).frame(height: height)
                .background(Theme.accent.opacity(controlState.isHovered ? 1 : 0), in: .rect(cornerRadius: 7))
        }
    }
}

/// A command's title beside its key.
struct KeyRow: View {
    let title: String
    let key: String

    var body: some View {
        HStack {
            Text(title).lineLimit(1).minimumScaleFactor(0.8)
            Spacer(minLength: 0)
            KeyCap(name: key)
        }
    }
}
