/// Joins a player's current frame with its overlays, giving the display list that an export or a benchmark draws.
@MainActor
struct FrameComposer {
    /// The part of the scene that is kept, in the scene's coordinates.
    let region: CGRect
    private let player: Player
    private let options: CaptureOptions
    private let measurer: any ContentMeasurer

    /// To be cropped, the player's current frame must have its accessibility elements.
    init(player: Player, options: CaptureOptions, measurer: any ContentMeasurer) throws(UsageError) {
        self.player = player
        self.options = options
        self.measurer = measurer
        region =
            try options.crop.map(player.frame.report.accessibilityElements.frame)
            ?? CGRect(origin: .zero, size: player.size)
    }

    /// In the scene's coordinates, and not yet clipped to the region.
    var displayList: DisplayList { scene + player.panels(in: region, measurer: measurer) }

    private var scene: DisplayList {
        guard options.fitsContent, options.crop == nil else { return player.picture(of: player.frame) }
        let transform: CGAffineTransform = StageLayout(frame: region, isBare: false).transform(
            fitting: player.frame.report.contentFrame, in: player.size, scale: options.scale)
        return [DisplayItem(.group(.plain, player.picture(of: player.frame, zoom: transform.a)), transform: transform)]
    }

    var background: RGBA { options.background ?? player.frame.background }
}

extension SceneFrame {
    package var background: RGBA { report.prefersDarkScheme ? .black : .white }
}
