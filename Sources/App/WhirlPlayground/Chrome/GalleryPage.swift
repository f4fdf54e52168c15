/// The page that the window opens on: a thumbnail of each bundled scene, under its family's heading.
struct GalleryPage: View {
    private static let spacing: CGFloat = 16
    private static let margin: CGFloat = 28

    let model: PlaygroundModel
    let gallery: Gallery

    var body: some View {
        GeometryReader { page in
            let width: CGFloat = layOutCards(across: min(page.size.width, 1500) - 2 * Self.margin)
            ScrollView {
                VStack(alignment: .leading, spacing: Self.spacing) {
                    heading
                    ForEach(gallery.rows, id: \.self) { row($0, cardWidth: width) }
                }
                .frame(width: CGFloat(gallery.columns) * (width + Self.spacing) - Self.spacing)
                .padding(.vertical, Self.margin).frame(maxWidth: .infinity)
            }
        }
    }

    /// Chooses the number of columns.
    /// - Returns: a card's width.
    private func layOutCards(across room: CGFloat) -> CGFloat {
        gallery.columns = max(2, Int((room + Self.spacing) / 225))
        return max(40, ((room + Self.spacing) / CGFloat(gallery.columns)).rounded(.down) - Self.spacing)
    }

    private var heading: some View {
        VStack(alignment: .leading, spacing: 8) {
            HStack {
                Wordmark()
                Spacer()
                ToolButton(.open(.help), model: model) { Icon(for: .open(.help)) }
            }
            .zIndex(1)
            Text("Animated shapes in SwiftUI. Open one to play with it, or start your own with “whirl new Wave”.")
                .foregroundStyle(Theme.faint)
        }
        .zIndex(1)
    }

    @ViewBuilder
    private func row(_ indices: [Int], cardWidth: CGFloat) -> some View {
        let family: String = gallery.scenes[indices[0]].family
        if indices[0] == 0 || gallery.scenes[indices[0] - 1].family != family {
            Text(family).font(.system(size: 16, weight: .semibold)).padding(.top, 12)
        }
        HStack(alignment: .top, spacing: Self.spacing) {
            ForEach(indices, id: \.self) { index in
                Pressable {
                    model.select(index)
                } content: { controlState in
                    SceneCard(
                        title: gallery.scenes[index].title,
                        thumbnail: gallery.thumbnails.indices.contains(index) ? gallery.thumbnails[index] : nil,
                        width: cardWidth, isHighlighted: controlState.isHovered || gallery.highlighted == index)
                }
                .scrolledIntoView(when: gallery.highlighted == index)
            }
        }
    }
}

/// A scene's picture above its title.
private struct SceneCard: View {
    let title: String
    let thumbnail: Gallery.Thumbnail?
    let width: CGFloat
    let isHighlighted: Bool

    var body: some View {
        VStack(alignment: .leading, spacing: 7) {
            Viewport(draw: picture, receive: { _ in }).allowsHitTesting(false)
                .frame(width: width, height: (width * 0.72).rounded())
                .roundedByPainting(radius: 10)
                .overlay {
                    RoundedRectangle(cornerRadius: 12).inset(by: -2)
                        .stroke(isHighlighted ? Theme.accent : .clear, lineWidth: 3)
                }
            Text(title).font(.system(size: 13, weight: .medium)).lineLimit(1).frame(width: width, alignment: .leading)
        }
    }

    private func picture(in frame: CGRect) -> DisplayList {
        let sheet = DisplayItem(
            .fill(Path(frame), FillStyle(), .color(thumbnail?.frame.background ?? Theme.sidebarBackground)))
        guard let thumbnail, case let region = thumbnail.region, !region.isEmpty else { return [sheet] }
        let zoom: CGFloat = 0.9 * min(frame.width / region.width, frame.height / region.height)
        let transform = CGAffineTransform(
            translationX: frame.midX - zoom * region.midX, y: frame.midY - zoom * region.midY
        )
        .scaledBy(x: zoom, y: zoom)
        let scene = DisplayItem(.group(.plain, thumbnail.frame.displayList), transform: transform)
        return [sheet, DisplayItem(.group(.clip(Path(region.applying(transform).integral), FillStyle()), [scene]))]
    }
}
