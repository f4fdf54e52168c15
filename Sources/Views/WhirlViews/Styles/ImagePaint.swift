/// An image that repeats from the top left corner of the painted bounds.
public struct ImagePaint: ShapeStyle, PrimitiveStyle, Sendable {
    public var image: Image
    /// The part of the image that repeats, as fractions of its size.
    public var sourceRect: CGRect
    public var scale: CGFloat

    public init(image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1) {
        self.image = image
        self.sourceRect = sourceRect
        self.scale = scale
    }

    func resolved(in environment: EnvironmentValues) -> ResolvedStyle {
        nonisolated(unsafe) let environment = environment
        return MainActor.assumeIsolated {
            guard let picture: LoadedImage = ViewGraph.current.map({ image.picture(in: environment, graph: $0) })
            else { return .color(.clear) }
            let size: CGSize = picture.size.applying(CGAffineTransform(scaleX: scale, y: scale))
            let part: CGRect = sourceRect.applying(CGAffineTransform(scaleX: size.width, y: size.height))
            guard min(part.width, part.height) > 0, max(part.width, part.height).isFinite else { return .color(.clear) }
            let whole = DisplayItem(picture.content(size: size), transform: part.localToParent.inverted())
            let tile: DisplayItem.Content =
                part == CGRect(origin: .zero, size: size)
                ? whole.content : .group(.clip(Path(part.bounds), FillStyle()), [whole])
            return .tiles(ImageTiles(tile: tile, size: part.size))
        }
    }
}

extension ShapeStyle where Self == ImagePaint {
    /// An image that repeats from the top left corner of the painted bounds.
    public static func image(
        _ image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
    ) -> ImagePaint {
        ImagePaint(image: image, sourceRect: sourceRect, scale: scale)
    }
}

/// A resolved `ImagePaint`.
struct ImageTiles: Equatable {
    let tile: DisplayItem.Content
    let size: CGSize

    func painting(_ content: (Paint) -> DisplayItem.Content, in bounds: CGRect) -> DisplayItem.Content {
        let stencil: DisplayItem.Content = content(.color(.white))
        let area: Box = Box(stencil.extent).moved(by: -Vector(bounds.origin))
        guard !area.isEmpty, area.size.isFinite else { return .stack() }
        let grid = DisplayItem(
            tile.under(.tiles(TileGrid(tileSize: size, area: area.outset(by: 1).rect))), transform: bounds.localToParent
        )
        return .group(.mask([DisplayItem(stencil)]), [grid])
    }
}
