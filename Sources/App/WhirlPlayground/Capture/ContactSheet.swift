import WhirlRendering

/// Several frames side by side, each at its full size and with a caption.
struct ContactSheet: FrameSource {
    typealias Tile = (caption: String, source: any FrameSource)

    let background: RGBA
    private let sources: [any FrameSource]
    private let layout: TileLayout
    private let captions: DisplayList
    private let scale: Double

    /// - Parameter columns: with nil the tiles make one row, or about a square if no picture can be that wide.
    init(_ tiles: [Tile], columns: Int?, options: CaptureOptions, measurer: any ContentMeasurer) {
        sources = tiles.map(\.source)
        scale = options.scale
        let sizes: [CGSize] = sources.map(\.region.size)
        let strip = TileLayout(sizes: sizes, columns: columns ?? tiles.count, scale: scale)
        layout =
            columns != nil || strip.size.width * scale <= Double(Renderer.maximumSide)
            ? strip
            : TileLayout(sizes: sizes, columns: Int(Double(tiles.count).squareRoot().rounded(.up)), scale: scale)
        // A transparent sheet stays so, and its captions can be read on white or black.
        background = options.background?.alpha ?? 1 < 1 ? .clear : RGBA(hex: 0xE4E4E9)
        let ink = Color(rgba: RGBA(hex: background.alpha < 1 ? 0x7C7C84 : 0x3A3A42))
        captions = layout.captions(tiles.map(\.caption), color: ink, scale: scale, measurer: measurer)
    }

    var region: CGRect { CGRect(origin: .zero, size: layout.size) }

    var displayList: DisplayList {
        zip(sources, layout.frames).map { source, frame in
            let area: CGRect = CGRect(origin: frame.origin, size: source.region.size).snapped(toScale: scale)
            let move: CGAffineTransform = source.cornerToOrigin(scale: scale).translatedBy(x: frame.minX, y: frame.minY)
            let items: DisplayList = [
                DisplayItem(.fill(Path(area), FillStyle(), .color(source.background))),
                DisplayItem(.group(.plain, source.displayList), transform: move),
            ]
            return DisplayItem(.group(.clip(Path(area), FillStyle()), items))
        } + captions
    }

    var usedSeed: UInt64? { sources.compactMap(\.usedSeed).first }

    func warn(_ text: String) { sources[0].warn(text) }
}
