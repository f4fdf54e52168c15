import WhirlAssets

/// The bitmap or the vector drawing of a named image, and the way in which it fills a frame.
package struct AssetPicture {
    /// In points.
    package let size: CGSize
    var capInsets: EdgeInsets = EdgeInsets()
    var isTiled: Bool = false
    var isSmooth: Bool = true
    private let artwork: Artwork

    /// An empty picture.
    init() {
        size = .zero
        artwork = Artwork(size: CGSize(width: 1, height: 1), items: [])
    }

    init(_ artwork: Artwork) {
        size = artwork.size
        self.artwork = artwork
    }

    @MainActor
    package init(_ set: ImageSet, for traits: AssetTraits, graph: ViewGraph) throws {
        let variant: ImageSet.Variant = set.variant(for: traits, scale: graph.scale)
        let omissions: [String]
        (artwork, omissions) = try graph.measurer.artwork(atPath: variant.path)
        for omission in omissions { graph.post(.warning("\(variant.path) is drawn without \(omission)")) }
        size = CGSize(width: artwork.size.width / variant.scale, height: artwork.size.height / variant.scale)
    }

    func item(size frame: CGSize) -> DisplayItem {
        guard isTiled || capInsets != EdgeInsets(), size != .zero else { return whole(size: frame) }
        let columns: [Span] = spans(of: size.width, caps: (capInsets.leading, capInsets.trailing), in: frame.width)
        let rows: [Span] = spans(of: size.height, caps: (capInsets.top, capInsets.bottom), in: frame.height)
        return DisplayItem(.group(.plain, rows.flatMap { row in columns.map { piece(column: $0, row: row) } }))
    }

    private func whole(size: CGSize) -> DisplayItem {
        if artwork.items.count == 1, artwork.items[0].transform.isIdentity,
            case .image(let file, artwork.size, _) = artwork.items[0].content
        {
            return DisplayItem(.image(file: file, size: size, isSmooth: isSmooth))
        }
        guard artwork.size.width > 0, artwork.size.height > 0 else { return DisplayItem(.stack()) }
        let stretch = CGAffineTransform(scaleX: size.width / artwork.size.width, y: size.height / artwork.size.height)
        return DisplayItem(.group(.plain, [DisplayItem(.group(.plain, artwork.items), transform: stretch)]))
    }

    /// Along one side: a part of the frame, and the part of the picture that fills it, which starts at `source`.
    private struct Span {
        let start: Double
        let length: Double
        let source: Double
        let stretch: Double
        /// The length after which the picture repeats, if it does.
        var period: Double?
    }

    /// The caps keep their size as long as they fit, and what lies between them is stretched or tiled.
    private func spans(of side: Double, caps: (Double, Double), in room: Double) -> [Span] {
        // Caps that meet leave the last point of the second to be stretched.
        let first: Double = max(0, min(caps.0, side - 1))
        let last: Double = max(0, min(caps.1, side - first - 1))
        let middle: Double = side - first - last
        let gap: Double = room - first - last
        let fit: Double = gap < 0 ? room / (first + last) : 1
        var spans: [Span] = [Span(start: 0, length: first * fit, source: 0, stretch: fit)]
        if gap > 0 {
            spans.append(
                Span(
                    start: first, length: gap, source: first, stretch: isTiled ? 1 : gap / middle,
                    period: isTiled && gap > middle ? middle : nil))
        }
        spans.append(Span(start: room - last * fit, length: last * fit, source: side - last, stretch: fit))
        return spans.filter { $0.length > 0 }
    }

    private func piece(column: Span, row: Span) -> DisplayItem {
        let stretched = CGSize(width: size.width * column.stretch, height: size.height * row.stretch)
        let area = CGRect(x: 0, y: 0, width: column.length, height: row.length)
        let tileSize = CGSize(width: column.period ?? column.length, height: row.period ?? row.length)
        var piece: DisplayItem = whole(size: stretched)
        piece.transform = CGAffineTransform(translationX: -column.source * column.stretch, y: -row.source * row.stretch)
        if tileSize != stretched { piece = piece.cut(to: CGRect(origin: .zero, size: tileSize)) }
        if tileSize != area.size {
            let hasCaps: Bool = capInsets != EdgeInsets()
            let grid = TileGrid(tileSize: tileSize, area: hasCaps ? area.insetBy(dx: -2, dy: -2) : area)
            piece = DisplayItem(.group(.tiles(grid), [piece]))
            if hasCaps { piece = piece.cut(to: area) }
        }
        piece.transform = CGAffineTransform(translationX: column.start, y: row.start)
        return piece
    }
}

extension DisplayItem {
    /// A hard edge leaves no seam between pieces that meet inside a pixel.
    fileprivate func cut(to rect: CGRect) -> DisplayItem {
        DisplayItem(.group(.clip(Path(rect), FillStyle(antialiased: false)), [self]))
    }
}
