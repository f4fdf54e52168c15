/// Where the timeline's rows and bars are, in the coordinates of the area under its ruler, before scrolling.
struct TimelineLayout {
    /// A part of a bar that can be dragged.
    enum Part: Hashable {
        /// It moves the delay.
        case body
        /// It moves the duration.
        case end
        /// One of the two handles of a timing curve.
        case controlPoint(Int)
    }

    struct Hit: Equatable {
        let row: TimelineRow.ID
        /// Nil beside the row's bars.
        var group: AnimationGroup?
        var part: Part = .body
    }

    static let rowHeight: CGFloat = 34
    static let valueHeight: CGFloat = 19
    static let curveHeight: CGFloat = 104

    let rows: [TimelineRow]
    let axis: TimeAxis
    let chosen: TimelineRow.ID?
    let valueCount: Int
    /// The chosen row's timing curve, if it has handles.
    let curve: (group: AnimationGroup, points: [CGPoint])?

    /// The bars start after the rows' names.
    static func axis(for range: ClosedRange<Double>, width: CGFloat) -> TimeAxis {
        let origin: CGFloat = min(max(width * 0.24, 130), 270).rounded()
        return TimeAxis(range: range, origin: origin, length: max(1, width - origin - 16))
    }

    var chosenIndex: Int? { rows.firstIndex { $0.id == chosen } }

    /// Of what unfolds beneath the chosen row.
    var detailHeight: CGFloat {
        chosenIndex == nil ? 0 : (curve == nil ? 0 : Self.curveHeight) + CGFloat(valueCount) * Self.valueHeight + 4
    }

    var height: CGFloat { top(ofRow: rows.count) }

    func top(ofRow index: Int) -> CGFloat {
        CGFloat(index) * Self.rowHeight + (chosenIndex.map { index > $0 } == true ? detailHeight : 0)
    }

    /// The unit square of the timing curve, which lies under its bar. There is room above and below for an overshoot.
    var curveFrame: CGRect? {
        guard let (group, _) = curve, let index: Int = chosenIndex else { return nil }
        let left: CGFloat = axis.x(of: group.start)
        let width: CGFloat = max(60, axis.x(of: group.start + group.period) - left)
        return CGRect(x: left, y: top(ofRow: index) + Self.rowHeight + 24, width: width, height: Self.curveHeight - 44)
    }

    var handles: [CGPoint] {
        guard let frame: CGRect = curveFrame else { return [] }
        return curve?.points.map { CGPoint(x: frame.minX + $0.x * frame.width, y: frame.maxY - $0.y * frame.height) }
            ?? []
    }

    func hit(at point: CGPoint) -> Hit? {
        if let chosen, let index: Int = handles.lastIndex(where: { hypot($0.x - point.x, $0.y - point.y) < 9 }) {
            return Hit(row: chosen, group: curve?.group, part: .controlPoint(index))
        }
        guard let index: Int = rows.indices.first(where: { (0..<Self.rowHeight).contains(point.y - top(ofRow: $0)) })
        else { return nil }
        let row: TimelineRow = rows[index]
        guard point.x >= axis.origin else { return Hit(row: row.id) }
        // An end is grabbed from inside its bar, since the next bar may start there.
        if let group = row.groups.last(where: { (-8...4).contains(point.x - axis.x(of: $0.grip)) }) {
            return Hit(row: row.id, group: group, part: .end)
        }
        return Hit(
            row: row.id, group: row.groups.last { point.x >= axis.x(of: $0.start) - 3 && point.x <= axis.x(of: $0.end) }
        )
    }
}
