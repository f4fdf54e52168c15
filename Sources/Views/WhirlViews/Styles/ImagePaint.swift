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
    /// Where a side of the painted item would take more tiles, they are enlarged.
    private static let mostAlongASide: Double = 128

    let tile: DisplayItem.Content
    let size: CGSize

    func painting(_ content: (Paint) -> DisplayItem.Content, in bounds: CGRect) -> DisplayItem.Content {
        let stencil: DisplayItem.Content = content(.color(.white))
        let area: Box = Box(stencil.extent).moved(by: -Vector(bounds.origin))
        guard !area.isEmpty, area.size.isFinite else { return .stack() }
        let growth: Double = max(1, (area.size / Vector(size.width, size.height)).max() / Self.mostAlongASide)
        let pitch = Vector(size.width, size.height) * growth
        func places(_ axis: Int) -> [Double] {
            let first: Double = (area.lower[axis] / pitch[axis]).rounded(.down)
            let count: Double = min((area.upper[axis] / pitch[axis]).rounded(.up) - first, Self.mostAlongASide + 1)
            return (0..<Int(max(0, count))).map { (first + Double($0)) * pitch[axis] }
        }
        // Where two tiles share a pixel, their coverages must add up, or a seam would show.
        let added: DisplayItem.Content = tile.under(.blend(.plusLighter))
        let row: DisplayList = places(0).map {
            DisplayItem(added, transform: CGAffineTransform(translationX: $0, y: 0).scaledBy(x: growth, y: growth))
        }
        let rows: DisplayList = places(1).map {
            DisplayItem(
                .group(.plain, row), transform: CGAffineTransform(translationX: bounds.minX, y: bounds.minY + $0))
        }
        return DisplayItem.Content.group(.isolate, rows).under(.mask([DisplayItem(stencil)]))
    }
}
