/// A resolved style fitted to some bounds, ready to paint a fill, a stroke or text.
struct PlacedStyle: Equatable {
    let style: ResolvedStyle
    let bounds: CGRect
    var spread: GradientPaint.Spread = .pad

    /// - Parameter content: Gives the item in one paint. A style may take several copies, or use one as a mask.
    func painting(_ content: (Paint) -> DisplayItem.Content) -> DisplayItem.Content {
        switch style {
        case .color(let color): content(.color(color))
        case .gradient(let stops, let geometry, let space):
            content(
                .gradient(
                    GradientPaint(stops: stops, geometry: geometry.placed(in: bounds), spread: spread, space: space)))
        case .mesh(let mesh): mesh.painting(content, in: bounds)
        case .tiles(let tiles): tiles.painting(content, in: bounds)
        case .shader(let shader): shader.painting(content, in: bounds)
        case .modified(let base, let modifier): modifier.painting(content, with: base.placed(in: bounds))
        }
    }
}

extension DisplayItem.Content {
    /// The content as the only item of a group.
    func under(_ effect: Effect) -> DisplayItem.Content { .group(effect, [DisplayItem(self)]) }

    /// Back to front.
    static func stack(_ parts: DisplayItem.Content..., as effect: Effect = .plain) -> DisplayItem.Content {
        .group(effect, parts.map { DisplayItem($0) })
    }
}
