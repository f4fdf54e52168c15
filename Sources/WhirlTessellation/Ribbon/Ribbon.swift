import Foundation
import WhirlGeometry

/// A stroke as one quad to a segment, half a pixel wider on each side than its pen.
///
/// Its coverage fades only at the caps. The renderer fades the sides, from `insets`. Unlike other meshes it overlaps
/// itself wherever the line does, so it is right as it stands only in an opaque colour.
package struct Ribbon: Sendable {
    /// The most that `width` may be.
    package static let maximumWidth: Double = 15

    package private(set) var mesh: Mesh = Mesh()
    /// For each vertex, its distance from one side of the ribbon: from 0 to `width`.
    package private(set) var insets: [Float] = []
    /// From side to side, fading included.
    package var width: Float { Float(2 * reach) }

    private var style: StrokeStyle = StrokeStyle()
    /// From the line to either side.
    private var reach: Double = 0
    /// A pen thinner than a pixel is drawn a pixel wide, and fainter.
    private var coverage: Float = 0

    package init() {}

    /// Replaces the ribbon. The lines and the pen are in pixels; dashes are ignored.
    package mutating func trace(_ lines: Polylines, style: StrokeStyle) {
        mesh.removeAll()
        insets.removeAll(keepingCapacity: true)
        self.style = style
        (reach, coverage) = (max(style.lineWidth, 1) / 2 + 0.5, Float(min(style.lineWidth, 1)))
        for contour: Polylines.Contour in lines.contours where !contour.range.isEmpty {
            lines.points[contour.range].withUnsafeBufferPointer { points in
                contour.isClosed && points.count > 1 ? traceClosed(points) : traceOpen(points)
            }
        }
    }

    // MARK: - Contours

    private struct Leg {
        var direction: Vector
        var length: Double

        @inline(__always)
        init(from start: Vector, to end: Vector) {
            length = (end - start).dot(end - start).squareRoot()
            direction = length > 0 ? (end - start) / length : Vector(1, 0)
        }
    }

    private mutating func traceOpen(_ points: UnsafeBufferPointer<Vector>) {
        let last: Int = points.count - 1
        var leg: Leg = Leg(from: points[0], to: points[min(1, last)])
        // Butt caps a pixel apart or less would add up to more ink than the line has.
        let full: Float = coverage
        defer { coverage = full }
        if last <= 1, style.lineCap == .butt, leg.length < 1 { coverage *= Float(2 * leg.length / (1 + leg.length)) }

        addCap(at: points[0], leg: leg, isStart: true)
        for index: Int in stride(from: 1, to: last, by: 1) {
            let next: Leg = Leg(from: points[index], to: points[index + 1])
            addJoin(at: points[index], from: leg, to: next)
            leg = next
        }
        addCap(at: points[last], leg: leg, isStart: false)
    }

    /// Starts and ends in the middle of the closing segment, where the two ends meet squarely.
    private mutating func traceClosed(_ points: UnsafeBufferPointer<Vector>) {
        let last: Vector = points[points.count - 1]
        let closing: Leg = Leg(from: last, to: points[0])
        let (middle, side): (Vector, Vector) = ((last + points[0]) / 2, closing.direction.perpendicular * reach)
        var leg: Leg = closing
        addRung(at: middle, side: side, coverage: coverage, isJoined: false)
        for index: Int in points.indices {
            let next: Leg = index + 1 < points.count ? Leg(from: points[index], to: points[index + 1]) : closing
            addJoin(at: points[index], from: leg, to: next)
            leg = next
        }
        addRung(at: middle, side: side, coverage: coverage, isJoined: true)
    }

    // MARK: - Joins and caps

    @inline(__always)
    private mutating func addJoin(at point: Vector, from first: Leg, to second: Leg) {
        let (cosine, sine): (Double, Double) = (
            first.direction.dot(second.direction), first.direction.cross(second.direction)
        )
        // The square of the miter's length, in pen widths, is 2 / (1 + cosine).
        let limit: Double = style.lineJoin == .miter ? max(style.miterLimit, 1 + 0.05 / reach) : 1 + 0.05 / reach
        let isMitered: Bool = 2 <= limit * limit * (1 + cosine)
        let miter: Vector = (first.direction + second.direction).perpendicular * (reach / (1 + cosine))
        // Two quads can share an edge if its inner end takes no more than half of either segment.
        if isMitered, 2 * reach * abs(sine) <= min(first.length, second.length) * (1 + cosine) {
            addRung(at: point, side: miter, coverage: coverage, isJoined: true)
        } else {
            addCorner(at: point, from: first.direction, to: second.direction, miter: isMitered ? miter : nil)
        }
    }

    /// Ends one quad squarely, fills the wedge on the outside of the turn, and starts the next quad.
    private mutating func addCorner(at point: Vector, from first: Vector, to second: Vector, miter: Vector?) {
        let turn: Double = atan2(first.cross(second), first.dot(second))
        let outward: Double = turn > 0 ? -1 : 1
        let (start, end): (Vector, Vector) = (first.perpendicular * reach, second.perpendicular * reach)
        addRung(at: point, side: start, coverage: coverage, isJoined: true)
        if let miter: Vector {
            addFan(at: point, rim: [start * outward, miter * outward, end * outward])
        } else if style.lineJoin == .round {
            addFan(at: point, rim: arc(from: start * outward, by: turn))
        } else {
            addFan(at: point, rim: [start * outward, end * outward])
        }
        addRung(at: point, side: end, coverage: coverage, isJoined: false)
    }

    private mutating func addCap(at point: Vector, leg: Leg, isStart: Bool) {
        let (outward, side): (Vector, Vector) = (
            leg.direction * (isStart ? -1 : 1), leg.direction.perpendicular * reach
        )
        guard style.lineCap != .round else {
            if isStart { addFan(at: point, rim: arc(from: side, by: .pi)) }
            addRung(at: point, side: side, coverage: coverage, isJoined: !isStart)
            if !isStart { addFan(at: point, rim: arc(from: side, by: -.pi)) }
            return
        }
        let overhang: Double = style.lineCap == .square ? style.lineWidth / 2 : 0
        let inner: Vector = point + outward * max(overhang - 0.5, -leg.length / 2)
        let outer: Vector = point + outward * (overhang + 0.5)
        addRung(at: isStart ? outer : inner, side: side, coverage: isStart ? 0 : coverage, isJoined: !isStart)
        addRung(at: isStart ? inner : outer, side: side, coverage: isStart ? coverage : 0, isJoined: true)
    }

    /// Points round the origin, close enough that their chords stay within a twentieth of a pixel of the arc.
    private func arc(from start: Vector, by angle: Double) -> [Vector] {
        let count: Int = max(1, Int((abs(angle) / (0.4 / reach).squareRoot()).rounded(.up)))
        return (0...count).map { step in
            let turn: Vector = Vector(angle: angle * Double(step) / Double(count))
            return start * turn.x + start.perpendicular * turn.y
        }
    }

    // MARK: - Triangles

    /// Adds a vertex on each side and, if joined, the quad back to the last rung.
    @inline(__always)
    private mutating func addRung(at point: Vector, side: Vector, coverage: Float, isJoined: Bool) {
        let first: UInt32 = UInt32(truncatingIfNeeded: mesh.vertices.count)
        addVertex(at: point - side, inset: 0, coverage: coverage)
        addVertex(at: point + side, inset: width, coverage: coverage)
        guard isJoined else { return }
        addTriangle(first &- 2, first &- 1, first)
        addTriangle(first &- 1, first &+ 1, first)
    }

    private mutating func addFan(at center: Vector, rim: [Vector]) {
        let hub: UInt32 = UInt32(mesh.vertices.count)
        addVertex(at: center, inset: width / 2, coverage: coverage)
        for point: Vector in rim { addVertex(at: center + point, inset: 0, coverage: coverage) }
        for spoke: UInt32 in hub + 1..<hub + UInt32(rim.count) { addTriangle(hub, spoke, spoke + 1) }
    }

    @inline(__always)
    private mutating func addVertex(at position: Vector, inset: Float, coverage: Float) {
        mesh.vertices.append(
            Mesh.Vertex(position: SIMD2<Float>(Float(position.x), Float(position.y)), coverage: coverage))
        insets.append(inset)
    }

    @inline(__always)
    private mutating func addTriangle(_ a: UInt32, _ b: UInt32, _ c: UInt32) {
        mesh.indices.append(a)
        mesh.indices.append(b)
        mesh.indices.append(c)
    }
}
