import WhirlSourceIndex

/// What has been typed into a prompt, with the caret after it.
struct TypedText: View {
    let text: String
    /// Whether the next key replaces the text.
    var isSelected: Bool = false

    var body: some View {
        HStack(spacing: 0) {
            Text(verbatim: text).lineLimit(1).truncationMode(.head).background(
                Theme.accent.opacity(isSelected ? 0.7 : 0))
            Theme.mark.frame(width: 1.5, height: 14)
        }
        .font(.system(size: CodePane.fontSize, design: .monospaced)).padding(.horizontal, 4).frame(
            minWidth: 44, alignment: .leading
        )
        .frame(height: 21).background(Theme.panel, in: .rect(cornerRadius: 5))
        .overlay { RoundedRectangle(cornerRadius: 5).strokeBorder(Theme.accent) }
    }
}

/// The presets that can stand in a literal's place, each with its curve.
struct PresetMenu: View {
    private static let cell: CGSize = CGSize(width: 78, height: 52)
    static let size: CGSize = CGSize(width: 3 * cell.width + 12, height: 3 * cell.height + 12)

    let names: [String]
    let chosen: Int
    let choose: (Int) -> Void

    var body: some View {
        ZStack(alignment: .topLeading) {
            ForEach(names.indices, id: \.self) { index in
                item(index).offset(x: CGFloat(index % 3) * Self.cell.width, y: CGFloat(index / 3) * Self.cell.height)
            }
        }
        .padding(6).frame(width: Self.size.width, height: Self.size.height, alignment: .topLeading).panel(
            cornerRadius: 10)
    }

    private func item(_ index: Int) -> some View {
        let animation = ResolvedAnimation(
            Draft.animation(named: names[index], values: [], given: ["duration": 0.5]) ?? .default)
        let progress: [Double] = (0...32).map {
            animation.progress(after: Double($0) / 32 * min(animation.duration, 0.8))
        }
        return Pressable(isFocusable: false) {
            choose(index)
        } content: { controlState in
            VStack(spacing: 4) {
                Graph(values: progress, range: 0...1.05).stroke(
                    index == chosen ? Theme.mark : Theme.text, lineWidth: 1.5
                ).frame(width: 40, height: 22)
                Text(verbatim: names[index]).font(.system(size: 11))
            }
            .frame(width: Self.cell.width, height: Self.cell.height)
            .background(
                Color.white.opacity(controlState.isHovered ? 0.14 : index == chosen ? 0.06 : 0),
                in: .rect(cornerRadius: 7))
        }
    }
}
