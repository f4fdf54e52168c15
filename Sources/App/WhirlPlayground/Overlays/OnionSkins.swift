/// The `onion` overlay: whatever has moved, as it was at each tenth of the last second, in front of the scene.
struct OnionSkins {
    /// Where a shape or an image is, whatever its paint.
    private struct Place: Hashable {
        let corners: [CGFloat]
        let pointCount: Int
    }

    let displayList: DisplayList

    init(of frame: SceneFrame, history: FrameHistory) {
        let time: Double = frame.report.time
        let knobs: [CGRect] = frame.report.accessibilityElements.filter { $0.role == .slider || $0.role == .toggle }
            .map(\.reach)
        let present = [Place: [FlattenedItem]](
            grouping: FlattenedItem.all(in: frame.displayList, outside: knobs), by: Self.place)
        displayList = history.onionSkins.filter { $0.time < time }.map { skin in
            // A background that only changes its colour has not moved, and would wash out the skins before it.
            let moved: [FlattenedItem] = FlattenedItem.all(in: skin.list, outside: knobs).filter { item in
                present[Self.place(of: item)]?.contains { $0.transform == item.transform && $0.path == item.path }
                    != true
            }
            let recency: Double = 1 - (time - skin.time) / FrameHistory.onionSpan
            let marks: [FlattenedItem] = moved.filter { !$0.isPlain(frame.background) }
            return DisplayItem(.group(.opacity(0.06 + 0.24 * recency), marks.map(\.item)))
        }
    }

    private static func place(of item: FlattenedItem) -> Place {
        let bounds: CGRect = item.bounds ?? .zero
        return Place(
            corners: [bounds.minX, bounds.minY, bounds.maxX, bounds.maxY], pointCount: item.path?.points.count ?? 0)
    }
}

extension FlattenedItem {
    /// Whether the item is a rectangle of one colour, such as a moving view's `background(.white)`.
    fileprivate func isPlain(_ color: RGBA) -> Bool {
        if case .fill(let path, _, .color(color)) = content { path == Path(path.controlBounds) } else { false }
    }
}
