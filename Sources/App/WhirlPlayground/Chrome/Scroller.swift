import Observation

/// Where a panel that draws only its visible rows is scrolled to. It follows the wheel, and drags of the scroll bar.
@MainActor @Observable
final class Scroller {
    /// In points. It may be beyond the end of content that has become shorter.
    var position: CGFloat = 0
    /// Whether the pointer is on the scroll bar, or is dragging it.
    private(set) var isHot: Bool = false
    /// During a drag, how far below the top of the thumb the pointer is.
    @ObservationIgnored private var grip: CGFloat?

    /// The position, kept within some content of which a height is in sight.
    func offset(length: CGFloat, height: CGFloat) -> CGFloat { max(0, min(position, length - height)).rounded() }

    /// In the coordinates of the panel; nil if all the content is in sight.
    func thumb(length: CGFloat, size: CGSize) -> CGRect? {
        guard length > size.height else { return nil }
        let height: CGFloat = max(24, size.height * size.height / length)
        let top: CGFloat = (size.height - height) * offset(length: length, height: size.height) / (length - size.height)
        return CGRect(x: size.width - 11, y: top, width: 11, height: height)
    }

    /// - Parameter frame: that of the panel, in the event's coordinates.
    /// - Returns: whether the event was for the scroll bar, and so for nothing else.
    func receive(_ event: InputEvent, length: CGFloat, frame: CGRect) -> Bool {
        if case .scroll(_, let distance) = event {
            position = offset(length: length, height: frame.height) + distance.height
        }
        guard let point: CGPoint = event.location, let thumb: CGRect = thumb(length: length, size: frame.size) else {
            grip = nil
            isHot = false
            return false
        }
        let y: CGFloat = point.y - frame.minY
        isHot = grip != nil || frame.contains(point) && point.x - frame.minX >= thumb.minX
        // A press beside the thumb brings its middle there.
        if case .pointerDown = event, isHot {
            grip = (thumb.minY...thumb.maxY).contains(y) ? y - thumb.minY : thumb.height / 2
        }
        if let grip { position = (y - grip) / max(1, frame.height - thumb.height) * (length - frame.height) }
        if case .pointerUp = event { grip = nil }
        return isHot
    }
}

/// The thumb at the right of such a panel.
struct ScrollBar: View {
    let scroller: Scroller
    /// Of the content, of which `size` is in sight.
    let length: CGFloat
    let size: CGSize

    var body: some View {
        if let thumb: CGRect = scroller.thumb(length: length, size: size) {
            Capsule().fill(.white.opacity(scroller.isHot ? 0.45 : 0.18))
                .frame(width: scroller.isHot ? 5 : 3, height: thumb.height - 6)
                .position(thumb.center).frame(width: size.width, height: size.height)
        }
    }
}
