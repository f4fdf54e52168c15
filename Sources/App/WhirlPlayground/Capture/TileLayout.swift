/// Lays out pictures in rows, each with a caption below it.
struct TileLayout {
    /// Row by row. Each picture is centred in its column, and stands on its caption.
    private(set) var frames: [CGRect] = []
    private(set) var size: CGSize
    private var captionFrames: [CGRect] = []
    /// The length that is one pixel, or one point if that is larger, so that a small sheet can still be read.
    private let unit: CGFloat

    /// - Parameter scale: pixels per point. Each picture starts on a whole pixel.
    init(sizes: [CGSize], columns: Int, scale: Double) {
        unit = max(1, 1 / scale)
        let gap: CGFloat = 16 * unit
        let captionHeight: CGFloat = 24 * unit
        size = CGSize(width: gap, height: gap)
        let widths: [CGFloat] = (0..<columns).map { column in
            stride(from: column, to: sizes.count, by: columns).reduce(0) { max($0, sizes[$1].width) }
        }
        func snapped(_ value: CGFloat) -> CGFloat { (value * scale).rounded() / scale }
        for start in stride(from: 0, to: sizes.count, by: columns) {
            let row: ArraySlice<CGSize> = sizes.dropFirst(start).prefix(columns)
            let bottom: CGFloat = size.height + row.reduce(0) { max($0, $1.height) }
            var left: CGFloat = gap
            for (tile, width) in zip(row, widths) {
                let corner = CGPoint(x: snapped(left + (width - tile.width) / 2), y: snapped(bottom - tile.height))
                frames.append(CGRect(origin: corner, size: tile))
                captionFrames.append(
                    CGRect(x: left - gap / 4, y: bottom, width: width + gap / 2, height: captionHeight))
                left += width + gap
            }
            size = CGSize(width: max(size.width, left), height: bottom + captionHeight + gap / 2)
        }
    }

    @MainActor
    func captions(_ texts: [String], color: Color, scale: Double, measurer: any ContentMeasurer) -> DisplayList {
        let frames: [CGRect] = captionFrames
        let host = ViewHost(measurer: measurer, isScene: false) {
            ZStack {
                ForEach(frames.indices, id: \.self) { index in
                    Text(texts[index]).font(.system(size: 13 * unit, weight: .medium)).foregroundStyle(color)
                        .lineLimit(1).minimumScaleFactor(0.6).frame(width: frames[index].width)
                        .position(frames[index].center)
                }
            }
        }
        defer { host.stop() }
        return host.frame(for: FrameRequest(time: 0, size: size, scale: scale)).displayList
    }
}
