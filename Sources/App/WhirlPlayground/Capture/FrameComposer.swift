/// Joins a player's current frame with its overlays, giving the display list that an export or a benchmark draws.
@MainActor
struct FrameComposer: FrameSource {
    /// The part of the scene that is kept, in the scene's coordinates.
    let region: CGRect
    private let player: Player
    private let options: CaptureOptions
    private let measurer: any ContentMeasurer
    private let outline: DeviceOutline?

    /// To be cropped, the player's current frame must have its accessibility elements.
    init(player: Player, options: CaptureOptions, measurer: any ContentMeasurer) throws(UsageError) {
        self.player = player
        self.options = options
        self.measurer = measurer
        outline = options.showsOutline ? player.screen.device.map(DeviceOutline.init) : nil
        region =
            try options.crop.map(player.frame.report.accessibilityElements.frame)
            ?? outline?.body.insetBy(dx: -4, dy: -4) ?? CGRect(origin: .zero, size: player.size)
    }

    /// In the scene's coordinates, and not yet clipped to the region.
    var displayList: DisplayList {
        let items: DisplayList = scene + player.panels(in: outline?.screen ?? region, measurer: measurer)
        return outline?.enclosing(items, on: player.frame.background) ?? items
    }

    private var scene: DisplayList {
        guard options.fitsContent, options.crop == nil, outline == nil else { return player.picture(of: player.frame) }
        let transform: CGAffineTransform = StageLayout(frame: region, isBare: false).transform(
            fitting: player.frame.report.contentFrame, in: player.size, scale: options.scale)
        return [DisplayItem(.group(.plain, player.picture(of: player.frame, zoom: transform.a)), transform: transform)]
    }

    var background: RGBA { options.background ?? (outline == nil ? player.frame.background : .white) }

    var usedSeed: UInt64? { player.frame.report.usedSeed ? player.seed : nil }

    func warn(_ text: String) { player.onNotice(.warning(text)) }
}

extension SceneFrame {
    package var background: RGBA { report.prefersDarkScheme ? .black : .white }
}
