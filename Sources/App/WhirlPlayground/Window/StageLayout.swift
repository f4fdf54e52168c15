/// Lays out the stage, the part of the window that shows the scene: the scene's size, and the zoom that fits it there.
struct StageLayout {
    private static let margin: CGFloat = 24

    var frame: CGRect
    /// A bare scene has the window's own coordinates.
    let isBare: Bool
    var device: Device?
    /// The scene is never laid out smaller than this. It is scaled down instead.
    var minimumSize: CGSize = .zero

    /// The size at which the scene is laid out. With a minimum its sides are even, so its centre is on a whole point.
    var sceneSize: CGSize {
        guard !isBare else { return frame.size }
        if let device { return device.size }
        let width: CGFloat = max(frame.width, 100)
        let height: CGFloat = max(frame.height, 100)
        guard minimumSize != .zero else { return CGSize(width: width, height: height) }
        let growth: CGFloat = max(1, minimumSize.width / width, minimumSize.height / height)
        return CGSize(width: 2 * (width * growth / 2).rounded(), height: 2 * (height * growth / 2).rounded())
    }

    /// From the scene's coordinates to the window's.
    func transform(fitting content: CGRect, scale: Double) -> CGAffineTransform {
        guard !isBare else { return .identity }
        return transform(fitting: content, in: sceneSize, scale: scale)
    }

    /// Whether a view is larger than its scene, so that only scaling it down shows all of it.
    func overflows(_ content: CGRect) -> Bool {
        !isBare && device == nil && (content.width > sceneSize.width || content.height > sceneSize.height)
    }

    /// From the coordinates of a scene of any size to the window's.
    func transform(fitting content: CGRect, in size: CGSize, scale: Double) -> CGAffineTransform {
        func fit(_ room: CGFloat, content: CGFloat, scene: CGFloat) -> CGFloat {
            // A view that fills the scene fills the stage, with no margin.
            let needed: CGFloat = content > scene ? content + Self.margin : min(content + Self.margin, scene)
            return needed <= room + 1 ? 1 : max(room, 1) / needed
        }
        let body: CGSize? = device.map {
            DeviceOutline($0).body.insetBy(dx: -Self.margin / 2, dy: -Self.margin / 2).size
        }
        let zoom: CGFloat =
            body.map { min(1, max(frame.width, 1) / $0.width, max(frame.height, 1) / $0.height) }
            ?? min(
                fit(frame.width, content: content.width, scene: size.width),
                fit(frame.height, content: content.height, scene: size.height))
        func snapped(_ value: CGFloat) -> CGFloat { (value * scale).rounded(.down) / scale }
        return CGAffineTransform(
            translationX: snapped(frame.midX - zoom * size.width / 2), y: snapped(frame.midY - zoom * size.height / 2)
        ).scaledBy(x: zoom, y: zoom)
    }
}
