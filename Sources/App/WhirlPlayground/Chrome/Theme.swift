/// The colours of the chrome.
enum Theme {
    static let window: RGBA = RGBA(hex: 0x1D1E26)
    static let sidebarBackground: RGBA = RGBA(hex: 0x15161C)
    static let sidebar: Color = Color(rgba: sidebarBackground)
    static let panel: Color = Color(rgba: RGBA(hex: 0x282A36))
    static let text: Color = Color(rgba: RGBA(hex: 0xECEDF5))
    static let faint: Color = Color(rgba: RGBA(hex: 0x9497AB))
    static let accentValue: RGBA = RGBA(hex: 0x7C6CFF)
    static let accent: Color = Color(rgba: accentValue)
    static let link: Color = Color(rgba: RGBA(hex: 0xB9A8FF))
    static let mark: Color = Color(rgba: RGBA(hex: 0xFFB84D))
    static let error: Color = Color(rgba: RGBA(hex: 0xFF8A8A))
}

extension View {
    /// The rounded, dark background of a panel that floats over the scene.
    func panel(cornerRadius: CGFloat = 12) -> some View {
        background {
            RoundedRectangle(cornerRadius: cornerRadius).fill(Theme.panel).strokeBorder(Color.white.opacity(0.09))
        }
        .foregroundStyle(Theme.text).colorScheme(.dark)
    }

    func scrollingIfTooTall() -> some View {
        ViewThatFits(in: .vertical) {
            self
            ScrollView { self }
        }
    }

    /// Rounds the corners by painting over them in the window's colour. Clipping to a rounded shape would cost layers.
    func roundedByPainting(radius: CGFloat) -> some View {
        overlay {
            CornerMask(radius: radius).fill(Color(rgba: Theme.window), style: FillStyle(eoFill: true))
                .allowsHitTesting(false)
        }
    }
}

private struct CornerMask: Shape {
    let radius: CGFloat

    func path(in rect: CGRect) -> Path {
        var path = Path(rect.insetBy(dx: -1, dy: -1))
        path.addPath(Path(roundedRect: rect, cornerRadius: radius))
        return path
    }
}

/// The name of a key, drawn as a keycap.
struct KeyCap: View {
    let name: String

    var body: some View {
        Text(name).font(.system(size: 11, weight: .medium)).foregroundStyle(Theme.text)
            .padding(.horizontal, 6).frame(minWidth: 20).frame(height: 20)
            .background(Color.white.opacity(0.12), in: .rect(cornerRadius: 5))
    }
}

/// The line between two parts of a panel.
struct PanelRule: View {
    var body: some View { Color.white.opacity(0.07).frame(height: 1) }
}
