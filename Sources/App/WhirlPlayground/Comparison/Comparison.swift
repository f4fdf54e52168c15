/// Several runs of the scene side by side. They have the input of the window's own session, and follow its clock.
@MainActor
final class Comparison {
    /// What differs between the tiles, in the order in which the key goes through them.
    enum Subject: CaseIterable {
        case draggedValues, chosenNumber, appearance, devices, seeds
    }

    struct Tile {
        let caption: String
        let session: PlaybackSession
        /// Makes the window's own session like this one.
        let adopt: () -> Void
    }

    let subject: Subject
    let leader: PlaybackSession
    private let tiles: [Tile]
    private let screen: ScreenTraits
    private let seed: UInt64
    private let measurer: any ContentMeasurer
    /// Where the tiles were last drawn, in the window's coordinates.
    private var frames: [CGRect] = []
    private var captions: DisplayList = []
    private var hovered: Int?

    init(of subject: Subject, tiles: [Tile], following leader: PlaybackSession, measurer: any ContentMeasurer) {
        self.subject = subject
        self.tiles = tiles
        self.leader = leader
        self.measurer = measurer
        screen = leader.player.screen
        seed = leader.player.seed
        replay()
    }

    /// Whether what the tiles share is no longer what the window has.
    func isOutdated(by session: PlaybackSession?) -> Bool {
        session !== leader || leader.player.screen != screen || leader.player.seed != seed
    }

    /// Starts every tile again, with the leader's input.
    func replay() {
        for tile in tiles {
            tile.session.resume(from: leader.take)
            tile.session.replay()
        }
    }

    func stop() {
        leader.otherChange = nil
        for tile in tiles { tile.session.player.scene.stop() }
    }

    /// Notes where the pointer is.
    /// - Returns: the tile under it.
    func hover(at point: CGPoint?) -> Tile? {
        hovered = point.flatMap { point in frames.firstIndex { $0.contains(point) } }
        return hovered.map { tiles[$0] }
    }

    /// Brings every tile to the leader's time.
    func step() {
        for session in tiles.map(\.session) {
            let size: CGSize = subject == .devices ? session.player.screen.device?.size ?? .zero : leader.player.size
            session.resize(to: size, scale: leader.player.scale)
            if session.player.overlays != leader.player.overlays { session.setOverlays(leader.player.overlays) }
            let time: Double = leader.clock.time
            if time < session.clock.time { session.seek(to: time) } else { session.clock.time = time }
            session.show()
            let isBehind: Bool = session.player.isBehind && session.player.frame.report.isComplete
            if isBehind || session.isCatchingUp { Playground.wake() }
        }
        leader.otherChange = tiles.compactMap(\.session.player.frame.report.nextChange).min()
    }

    /// The tiles, as large as they fit in an area of the window.
    func picture(in area: CGRect) -> DisplayList {
        let scale: Double = leader.player.scale
        let (layout, zoom): (TileLayout, CGFloat) = TileLayout.fitting(
            tiles.map(\.session.player.size), in: area.size, scale: scale)
        let corner: CGPoint = CGRect(
            x: area.midX - layout.size.width / 2, y: area.midY - layout.size.height / 2, width: 1, height: 1
        )
        .snapped(toScale: scale).origin
        let placed: [CGRect] = layout.frames.map { $0.offsetBy(dx: corner.x, dy: corner.y).snapped(toScale: scale) }
        if placed != frames {
            frames = placed
            let text: DisplayList = layout.captions(
                tiles.map(\.caption), color: Theme.text, scale: scale, measurer: measurer)
            captions = [
                DisplayItem(.group(.plain, text), transform: CGAffineTransform(translationX: corner.x, y: corner.y))
            ]
        }
        var items: DisplayList = [DisplayItem(.fill(Path(area), FillStyle(), .color(Theme.sidebarBackground)))]
        for (index, session) in tiles.map(\.session).enumerated() {
            let frame: CGRect = frames[index]
            let ring: RGBA = index == hovered ? Theme.accentValue : RGBA.white.faded(by: 0.15)
            let width: CGFloat = index == hovered ? 3 : 1
            // As on the stage, a view that overflows its scene is scaled down.
            let fit: CGAffineTransform = StageLayout(
                frame: CGRect(origin: .zero, size: session.player.size), isBare: session.player.screen.device != nil
            )
            .transform(fitting: session.frame.report.contentFrame, scale: scale)
            let placement: CGAffineTransform = fit.concatenating(
                CGAffineTransform(translationX: frame.minX, y: frame.minY).scaledBy(x: zoom, y: zoom))
            let content: DisplayList = [
                DisplayItem(.fill(Path(frame), FillStyle(), .color(session.frame.background))),
                DisplayItem(
                    .group(.plain, session.player.picture(of: session.frame, zoom: placement.a)), transform: placement),
            ]
            items.append(DisplayItem(.fill(Path(frame.insetBy(dx: -width, dy: -width)), FillStyle(), .color(ring))))
            items.append(DisplayItem(.group(.clip(Path(frame), FillStyle()), content)))
        }
        return items + captions
    }

    /// How the first tile that has trapped or hung did so.
    var failure: String? {
        tiles.lazy.compactMap { tile in tile.session.player.frame.report.failure.map { "\(tile.caption): \($0)" } }
            .first
    }
}

extension TileLayout {
    /// The layout whose number of columns shows the tiles largest, and by how much it scales them down.
    fileprivate static func fitting(_ sizes: [CGSize], in room: CGSize, scale: Double) -> (TileLayout, CGFloat) {
        func zoom(columns: Int) -> CGFloat {
            let whole: CGSize = TileLayout(sizes: sizes, columns: columns, scale: scale).size
            let margins: CGSize = TileLayout(sizes: sizes.map { _ in .zero }, columns: columns, scale: scale).size
            let across: CGFloat = (room.width - margins.width) / (whole.width - margins.width)
            return max(0.01, min(1, across, (room.height - margins.height) / (whole.height - margins.height)))
        }
        let columns: Int = (1...sizes.count).reversed().max { zoom(columns: $0) < zoom(columns: $1) } ?? 1
        let best: CGFloat = zoom(columns: columns)
        let scaled: [CGSize] = sizes.map { CGSize(width: $0.width * best, height: $0.height * best) }
        return (TileLayout(sizes: scaled, columns: columns, scale: scale), best)
    }
}
