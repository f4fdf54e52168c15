import WhirlCollections
import WhirlGeometry

/// The first stage of a fill: clips outlines of any size to a window, which changes no winding number inside it, and
/// rounds their points to a grid.
struct OutlineSnapper: ~Copyable {
    /// The result. No point repeats the one before it.
    private(set) var rings: Rings = Rings()
    private var polygon: Buffer<Vector> = Buffer()
    private var spare: Buffer<Vector> = Buffer()

    /// - Parameters:
    ///   - bounds: The box around all the outlines.
    ///   - spacing: A point is dropped if it is closer than this both to the last point kept and to the next point.
    mutating func snap(_ outlines: Polylines, in bounds: Box, to grid: SnapGrid, spacing: Double, window: Box) {
        let fits: Bool = window.contains(bounds.lower) && window.contains(bounds.upper)
        rings.removeAll()
        guard bounds.intersects(window) else { return }
        for contour in outlines.contours {
            polygon.removeAll()
            for point in outlines.points[contour.range] { polygon.append(point) }
            for axis in 0..<2 where !fits {
                if bounds.lower[axis] < window.lower[axis] { cut(axis: axis, at: window.lower[axis], keeping: 1) }
                if bounds.upper[axis] > window.upper[axis] { cut(axis: axis, at: window.upper[axis], keeping: -1) }
            }
            if !polygon.isEmpty { addRing(on: grid, spacing: spacing) }
        }
    }

    private mutating func addRing(on grid: SnapGrid, spacing: Double) {
        @inline(__always)
        func areClose(_ a: Vector, _ b: Vector) -> Bool { (a - b).dot(a - b) < spacing * spacing }
        var kept: Vector = grid.snap(polygon[polygon.count - 1])
        for index in polygon.indices {
            let point: Vector = grid.snap(polygon[index])
            if areClose(kept, point), index + 1 < polygon.count, areClose(point, polygon[index + 1]) { continue }
            if point != kept { rings.points.append(point) }
            kept = point
        }
        rings.closeRing()
    }

    /// One pass of Sutherland-Hodgman clipping: keeps the part of the polygon on the positive (1) or negative (-1) side
    /// of an axis-aligned line.
    private mutating func cut(axis: Int, at limit: Double, keeping side: Double) {
        guard !polygon.isEmpty else { return }
        spare.removeAll()
        var previous: Vector = polygon[polygon.count - 1]
        for index in polygon.indices {
            let point: Vector = polygon[index]
            let isKept: Bool = side * point[axis] >= side * limit
            if isKept != (side * previous[axis] >= side * limit) {
                spare.append(
                    Self.crossing(of: isKept ? point : previous, isKept ? previous : point, axis: axis, at: limit))
            }
            if isKept { spare.append(point) }
            previous = point
        }
        swap(&polygon, &spare)
    }

    /// Where a segment crosses a line, to a small fraction of a pixel even if its ends are astronomically far away.
    private static func crossing(of a: Vector, _ b: Vector, axis: Int, at limit: Double) -> Vector {
        let other: Int = 1 - axis
        let sizeOfA: Double = Box(a, a).magnitude
        let sizeOfB: Double = Box(b, b).magnitude
        let unit: Double = max(sizeOfA, sizeOfB, 1).binade
        let p: Vector = a / unit
        let q: Vector = b / unit
        let run: Vector = q - p
        var anchor: Vector = sizeOfA < sizeOfB ? a : b
        if min(sizeOfA, sizeOfB) > 0x1p32, run != .zero {
            // Both ends are too far away to be precise, so start from where the line meets an axis. Fused multiply-adds
            // keep the digits that would otherwise cancel.
            let product: Double = p.y * q.x
            let moment: Double = (-product).addingProduct(p.x, q.y) - (-product).addingProduct(p.y, q.x)
            anchor = abs(run.x) > abs(run.y) ? Vector(0, -moment / run.x * unit) : Vector(moment / run.y * unit, 0)
        }
        let value: Double = anchor[other] + (limit - anchor[axis]) * (run[other] / run[axis])
        var crossing = Vector(limit, limit)
        crossing[other] = Double.minimum(Double.maximum(value, min(a[other], b[other])), max(a[other], b[other]))
        return crossing
    }
}
