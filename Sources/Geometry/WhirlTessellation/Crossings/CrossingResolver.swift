import WhirlCollections
import WhirlGeometry

/// Finds the boundary of the area that any outlines fill under a fill rule. It runs between snapping and the fringe.
///
/// A sweep finds the crossings, and the edges are cut there, at the nearest points of the grid. That bends them a
/// little, which can make new crossings, so this repeats until a sweep finds none: nearly always the second. It must
/// end, because a cut lies within its edge's bounds: the edges grow in number, while their total width plus height
/// stays the same.
///
/// This is a relative of iterated snap rounding, but has no hot pixels: only the edges that cross are rerouted.
struct CrossingResolver: ~Copyable {
    static let crossingLimit: Int = 1_000_000

    private var sweep: PlaneSweep = PlaneSweep()
    private var cutOrder: RadixSorter = RadixSorter()

    mutating func resolve(_ rings: borrowing Rings, on grid: SnapGrid, rule: FillRule, into boundary: inout Boundary)
        throws(PathError)
    {
        boundary.removeAll()
        if rings.indices.count == 1, let isAnticlockwise: Bool = Self.directionIfStarShaped(rings.points, on: grid) {
            guard isAnticlockwise || rule != .positive else { return }
            let count: Int = rings.points.count
            for index in 0..<count {
                boundary.rings.points.append(rings.points[isAnticlockwise ? index : count - 1 - index])
                boundary.nextOutside.append(index + 1 < count ? index + 1 : 0)
            }
            boundary.rings.closeRing()
            return
        }

        load(rings)
        try sweep.run(on: grid, rule: rule, reusingVertices: false)
        while !sweep.cuts.isEmpty {
            applyCuts(on: grid)
            try sweep.run(on: grid, rule: rule, reusingVertices: true)
        }
        sweep.trace(into: &boundary)
    }

    /// Whether a ring runs anticlockwise, or nil unless it is star-shaped about the mean of its points. A star-shaped
    /// ring cannot cross itself, and needs no sweep.
    private static func directionIfStarShaped(_ points: borrowing Buffer<Vector>, on grid: SnapGrid) -> Bool? {
        var sum: Vector = .zero
        for index in points.indices { sum += points[index] }
        let centre: Vector = grid.snap(sum / Double(points.count))
        var previous: Vector = points[points.count - 1]
        let isAnticlockwise: Bool = orientation(centre, previous, points[0]) > 0
        var laps = 0
        for index in points.indices {
            let side: Double = orientation(centre, previous, points[index])
            guard isAnticlockwise ? side > 0 : side < 0 else { return nil }
            if previous.y < centre.y, points[index].y >= centre.y { laps += 1 }
            previous = points[index]
        }
        return laps == 1 ? isAnticlockwise : nil
    }

    private mutating func load(_ rings: borrowing Rings) {
        sweep.points.removeAll()
        sweep.segments.removeAll()
        for ring in rings.indices {
            var previous: Int = rings[ring].upperBound - 1
            for index in rings[ring] {
                sweep.points.append(rings.points[index])
                sweep.segments.append(PlaneSweep.WeightedSegment(from: previous, to: index, weight: 1))
                previous = index
            }
        }
    }

    /// Makes the sweep's edges, cut where they crossed, the input of its next run.
    private mutating func applyCuts(on grid: SnapGrid) {
        cutOrder.removeAll()
        for index in sweep.cuts.indices {
            let cut: PlaneSweep.Cut = sweep.cuts[index]
            let offset: Vector = cut.position - sweep.edges[cut.edge].low
            cutOrder.add(index, key: cut.edge << 27 | Int((abs(offset.x) + abs(offset.y)) / grid.step))
        }
        cutOrder.sort()

        sweep.points.removeAll()
        sweep.segments.removeAll()
        for index in sweep.vertices.indices { sweep.points.append(sweep.vertices[index].position) }
        var place = 0
        for index in sweep.edges.indices {
            let edge: PlaneSweep.Edge = sweep.edges[index]
            var from: Int = edge.start
            while place < cutOrder.entries.count, cutOrder.entries[place].key >> 27 == index {
                let to: Int = sweep.points.append(sweep.cuts[cutOrder.entries[place].item].position)
                sweep.segments.append(PlaneSweep.WeightedSegment(from: from, to: to, weight: edge.weight))
                from = to
                place += 1
            }
            sweep.segments.append(PlaneSweep.WeightedSegment(from: from, to: edge.end, weight: edge.weight))
        }
    }
}
