/// The `touches` overlay: a disc under the pointer while it is down, which spreads and fades when it is released.
struct TouchMarker {
    /// In seconds.
    private static let fade: Double = 0.4
    private static let radius: Double = 20

    let displayList: DisplayList

    /// Nil once the disc has faded.
    init?(at point: CGPoint, sinceRelease age: Double) {
        guard age < Self.fade else { return nil }
        let radius: Double = Self.radius * (1 + 0.5 * age / Self.fade)
        let strength: Double = 1 - age / Self.fade
        let disc = Path(ellipseIn: CGRect(origin: point, size: .zero).insetBy(dx: -radius, dy: -radius))
        // Grey with a white rim shows on light and dark scenes alike.
        displayList = [
            DisplayItem(.fill(disc, FillStyle(), .color(RGBA(hex: 0x606068, alpha: 0.45 * strength)))),
            DisplayItem(.stroke(disc, StrokeStyle(lineWidth: 2), .color(RGBA(hex: 0xFFFFFF, alpha: 0.9 * strength)))),
        ]
    }
}
