/// The `points` overlay: marks the start, anchors, control points and direction of each path in a frame.
struct ControlPointOverlay {
    /// With more points than this in all, only every nth segment is marked.
    private static let markerLimit: Int = 1500
    /// The least distance along a path between two arrows, in points on screen.
    private static let arrowSpacing: Double = 70

    private let unit: Double
    private var starts: Path = Path()
    private var anchors: Path = Path()
    private var controls: Path = Path()
    private var handles: Path = Path()
    private var arrows: Path = Path()

    /// - Parameter unit: the length in the scene of one point on screen.
    init(of items: [FlattenedItem], unit: Double) {
        self.unit = unit
        let stride: Int = 1 + items.reduce(0) { $0 + ($1.path?.points.count ?? 0) } / Self.markerLimit
        var count = 0
        for item in items {
            var start: CGPoint = .zero
            var current: CGPoint = .zero
            var travelled: Double = 0
            for element in item.path?.elements ?? [] {
                count += 1
                var points: [CGPoint] = [current] + element.points.map { $0.applying(item.transform) }
                if element == .closeSubpath { points.append(start) }
                let previous: CGPoint = current
                current = points[points.count - 1]
                if case .move = element {
                    start = current
                    travelled = .infinity
                    if items.count < Self.markerLimit { starts.addEllipse(in: square(at: start, side: 11)) }
                    continue
                }
                travelled += hypot(current.x - previous.x, current.y - previous.y)
                guard count.isMultiple(of: stride) else { continue }
                addSegment(through: points)
                if travelled > Self.arrowSpacing * unit, addArrow(along: points) { travelled = 0 }
            }
        }
    }

    var displayList: DisplayList {
        let ink: Paint = .color(RGBA(hex: 0x1C1C1E))
        let accent: Paint = .color(RGBA(hex: 0xE0218A))
        let pen = StrokeStyle(lineWidth: unit)
        let contents: [DisplayItem.Content] = [
            .stroke(handles, pen, accent), .fill(controls, FillStyle(), accent),
            .stroke(arrows, StrokeStyle(lineWidth: 2 * unit, lineJoin: .round), .color(.white)),
            .fill(arrows, FillStyle(), ink),
            .fill(starts, FillStyle(), .color(RGBA(hex: 0x00C853))), .stroke(starts, pen, ink),
            .fill(anchors, FillStyle(), .color(.white)), .stroke(anchors, pen, ink),
        ]
        return contents.map { DisplayItem($0) }
    }

    private mutating func addSegment(through points: [CGPoint]) {
        anchors.addRect(square(at: points[points.count - 1], side: 5))
        guard points.count > 2 else { return }
        handles.addLines(Array(points.prefix(2)))
        handles.addLines(Array(points.suffix(2)))
        for control in points.dropFirst().dropLast() { controls.addEllipse(in: square(at: control, side: 5)) }
    }

    /// Puts an arrow at the middle of a line or a Bézier curve, found with its tangent by de Casteljau's algorithm.
    /// - Returns: whether the segment has a direction there.
    private mutating func addArrow(along points: [CGPoint]) -> Bool {
        func halved(_ points: [CGPoint]) -> [CGPoint] {
            zip(points, points.dropFirst()).map { CGPoint(x: ($0.x + $1.x) / 2, y: ($0.y + $1.y) / 2) }
        }
        var tangent: [CGPoint] = points
        while tangent.count > 2 { tangent = halved(tangent) }
        guard tangent[0] != tangent[1] else { return false }
        let middle: CGPoint = halved(tangent)[0]
        let placement = CGAffineTransform(translationX: middle.x, y: middle.y)
            .rotated(by: atan2(tangent[1].y - tangent[0].y, tangent[1].x - tangent[0].x)).scaledBy(x: unit, y: unit)
        arrows.addLines(
            [CGPoint(x: 6, y: 0), CGPoint(x: -5, y: 4.5), CGPoint(x: -2, y: 0), CGPoint(x: -5, y: -4.5)].map {
                $0.applying(placement)
            })
        arrows.closeSubpath()
        return true
    }

    private func square(at center: CGPoint, side: Double) -> CGRect {
        CGRect(x: center.x - side * unit / 2, y: center.y - side * unit / 2, width: side * unit, height: side * unit)
    }
}

extension Path {
    fileprivate var elements: [Element] {
        var elements: [Element] = []
        forEach { elements.append($0) }
        return elements
    }
}

extension Path.Element {
    fileprivate var points: [CGPoint] {
        switch self {
        case .move(let end), .line(let end): [end]
        case .quadCurve(let end, let control): [control, end]
        case .curve(let end, let first, let second): [first, second, end]
        case .closeSubpath: []
        }
    }
}
