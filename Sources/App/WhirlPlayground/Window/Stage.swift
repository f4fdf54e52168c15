import Observation

/// The part of the window that shows the scene. It places the scene's picture there, and maps the pointer back.
@MainActor @Observable
final class Stage {
    var zoom: StageZoom = StageZoom()
    /// How large the scene is shown, whether by the zoom or to fit; nil at its own size.
    private(set) var percentage: Int?
    @ObservationIgnored var layout: StageLayout
    /// What the chrome's viewport shows, in the window's coordinates.
    @ObservationIgnored private(set) var picture: DisplayList = []
    /// From the window's coordinates to the scene's. It stays as it was during a press.
    @ObservationIgnored private var toScene: CGAffineTransform = .identity
    let measurer: any ContentMeasurer

    init(layout: StageLayout, measurer: any ContentMeasurer) {
        self.layout = layout
        self.measurer = measurer
    }

    /// Shows the session's current frame, with its overlays.
    func show(_ session: PlaybackSession, outlines: ViewOutlines? = nil) {
        let player: Player = session.player
        let frame: CGRect = layout.frame
        let transform: CGAffineTransform = layout.transform(
            fitting: session.frame.report.contentFrame, scale: player.scale
        )
        .concatenating(zoom.transform(in: frame, scale: player.scale))
        percentage = transform.a == 1 ? nil : min(Int((100 * transform.a).rounded()), transform.a < 1 ? 99 : .max)
        if !session.timeline.transcript.isPressed { toScene = transform.inverted() }
        let scene: DisplayList = player.picture(of: session.frame, zoom: transform.a)
        let placed: DisplayList =
            outline?.framing(scene, on: session.frame.background, transform: transform, scale: player.scale)
            ?? [DisplayItem(.group(.plain, scene), transform: transform)]
        let items: DisplayList =
            placed + (outlines?.displayList(under: transform) ?? []) + player.panels(in: frame, measurer: measurer)
        picture =
            layout.isBare
            ? items : [background(of: session), DisplayItem(.group(.clip(Path(frame), FillStyle()), items))]
    }

    /// Shows a picture that fills the stage, in place of the scene.
    func show(_ picture: DisplayList) {
        self.picture = picture
        percentage = nil
    }

    /// Shows nothing but the scene's background, after the renderer has refused its frame.
    func showBackground(of session: PlaybackSession) { picture = [background(of: session)] }

    /// Shows a hole, through which the last picture is seen while a slow frame is drawn.
    func showHole() {
        let cover = DisplayItem(.fill(Path(layout.frame), FillStyle(), .color(.white)))
        picture = [DisplayItem(.group(.blend(.destinationOut), [cover]))]
    }

    /// An event of the window, in the scene's coordinates. Tenths of a point keep a copied command short.
    func sceneEvent(for event: InputEvent) -> InputEvent {
        event.applying(toScene).relocated { CGPoint(x: ($0.x * 10).rounded() / 10, y: ($0.y * 10).rounded() / 10) }
    }

    /// - Parameter point: in the scene's coordinates.
    func corner(farthestFrom point: CGPoint) -> Alignment {
        let shown: CGPoint = point.applying(toScene.inverted())
        return Alignment(
            horizontal: shown.x < layout.frame.midX - 40 ? .trailing : .leading,
            vertical: shown.y < layout.frame.midY ? .bottom : .top)
    }

    /// - Parameter point: in the window's coordinates; the stage's centre if nil.
    func magnify(by factor: Double, about point: CGPoint? = nil) {
        zoom.magnify(by: factor, about: point ?? layout.frame.center, in: layout.frame)
    }

    func pan(by distance: CGSize) { zoom.pan(by: distance, in: layout.frame) }

    private var outline: DeviceOutline? { layout.isBare ? nil : layout.device.map(DeviceOutline.init) }

    private func background(of session: PlaybackSession) -> DisplayItem {
        let color: RGBA = outline == nil ? session.frame.background : Theme.sidebarBackground
        return DisplayItem(.fill(Path(layout.frame), FillStyle(), .color(color)))
    }
}
