/// The outlines on the stage: of the picked view with its margins, of the one under the pointer, and of those that a bar
/// moves or a line draws. They belong to the window, and are in no export.
struct ViewOutlines {
    private let chosen: ViewDescription?
    private let hovered: [[CGPoint]]
    private let others: [[CGPoint]]

    @MainActor
    init(picker: ViewPicker, report: InspectionReport?) {
        chosen = picker.isOnScreen ? picker.chosen : nil
        hovered = picker.hovered.map { [$0.corners] } ?? []
        others = report?.outlines ?? []
    }

    /// - Parameter transform: from the scene's coordinates to the window's. Lines keep their width under it.
    func displayList(under transform: CGAffineTransform) -> DisplayList {
        guard chosen != nil || !hovered.isEmpty || !others.isEmpty else { return [] }
        func path(_ outlines: [[CGPoint]]) -> Path {
            Path { path in
                for corners in outlines where corners.allSatisfy({ $0.x.isFinite && $0.y.isFinite }) {
                    path.addLines(corners.map { $0.applying(transform) })
                    path.closeSubpath()
                }
            }
        }
        let accent: RGBA = Theme.accentValue
        let green = RGBA(hex: 0x1FB88F)
        let own: [[CGPoint]] = chosen.map { [$0.corners] } ?? []
        let margins: [[CGPoint]] = chosen?.margins ?? []
        // White beneath each line keeps it in sight on any colour.
        let contents: [DisplayItem.Content] = [
            .fill(
                path(margins.isEmpty ? [] : own + margins.suffix(1)), FillStyle(eoFill: true),
                .color(green.faded(by: 0.22))),
            .stroke(path(margins), StrokeStyle(lineWidth: 1, dash: [3, 3]), .color(green)),
            .fill(path(hovered), FillStyle(), .color(accent.faded(by: 0.15))),
            .stroke(path(own + others), StrokeStyle(lineWidth: 3), .color(RGBA(hex: 0xFFFFFF, alpha: 0.7))),
            .stroke(path(own + hovered + others), StrokeStyle(lineWidth: 1.5), .color(accent)),
        ]
        return contents.map { DisplayItem($0) }
    }
}
