/// A debugging aid, added to a scene's display list after the scene has drawn and before the list is rendered.
package enum Overlay: String, CaseIterable, Sendable {
    case triangles
    case points
    case onion
    case plot
    case hints
    case touches
}

extension Player {
    /// A frame, with the overlays in the scene's coordinates: triangles, onion skins, points and touches.
    /// - Parameter zoom: the scale at which the scene is shown. The overlays' markers keep their size on screen.
    func picture(of frame: SceneFrame, zoom: Double = 1) -> DisplayList {
        var list: DisplayList = frame.displayList
        if overlays.contains(.triangles) { list = [DisplayItem(.group(.wireframe, list))] }
        if overlays.contains(.onion) { list += OnionSkins(of: frame, history: history).displayList }
        if overlays.contains(.points) {
            let controls: [CGRect] = frame.report.accessibilityElements.filter(\.isControl).map(\.reach)
            let items: [FlattenedItem] = FlattenedItem.all(in: frame.displayList, outside: controls)
            list += ControlPointOverlay(of: items, unit: 1 / zoom).displayList
        }
        return list + (touch(at: frame.report.time)?.displayList ?? [])
    }

    /// Nil unless the overlay is on and the pointer is down, or was a moment ago.
    func touch(at time: Double) -> TouchMarker? {
        guard overlays.contains(.touches), let (location, release) = recording.touch(at: time) else { return nil }
        return TouchMarker(at: location, sinceRelease: release.map { time - $0 } ?? 0)
    }

    var plot: [ValueSeries] { frame.report.inspection?.plot ?? [] }

    /// The overlays that float in front of the scene, the hint and the plot, laid out within `bounds`.
    func panels(in bounds: CGRect, measurer: any ContentMeasurer) -> DisplayList {
        let hint: String? = history.hint.flatMap {
            overlays.contains(.hints) && time < $0.time + FrameHistory.span ? $0.text : nil
        }
        guard hint != nil || overlays.contains(.plot) else { return [] }
        let plot: ValuePlot? = overlays.contains(.plot) ? ValuePlot(self.plot, until: time) : nil
        let host = ViewHost(measurer: measurer, isScene: false) { OverlayPanels(hint: hint, plot: plot) }
        defer { host.stop() }
        let list: DisplayList = host.frame(for: FrameRequest(time: 0, size: bounds.size, scale: scale)).displayList
        return [
            DisplayItem(.group(.plain, list), transform: CGAffineTransform(translationX: bounds.minX, y: bounds.minY))
        ]
    }
}

/// The hint at the top of the stage, and the plot at the bottom.
private struct OverlayPanels: View {
    let hint: String?
    let plot: ValuePlot?

    var body: some View {
        VStack {
            if let hint {
                Text(hint).font(.system(size: 13, weight: .medium)).foregroundStyle(
                    Color(light: 0x5C3D00, dark: 0x5C3D00)
                )
                .padding(.horizontal, 14).padding(.vertical, 9)
                .background(Color(light: 0xFFF1C9, dark: 0xFFF1C9), in: .rect(cornerRadius: 9))
            }
            Spacer()
            plot.frame(maxWidth: 380).frame(maxWidth: .infinity, alignment: .leading)
        }
        .padding(12)
    }
}
