import WhirlCollections
import WhirlPlanar

/// Triangulates polygons by ear clipping: links points into rings, bridges the holes, and cuts off ears. It is the last
/// stage of a fill, and the working memory behind `Triangulator`.
///
/// It checks its own work. Cutting off an anticlockwise triangle lowers the winding number by one inside that triangle
/// and nowhere else. So if such cuts leave nothing, they have covered each point as often as the rings wound around it.
package struct EarClipper: ~Copyable {
    /// A vertex of a ring, which is a doubly linked list. The polygon is on the left of the edge to `next`.
    struct Corner: BitwiseCopyable {
        var position: Vector
        var previous: Int
        var next: Int
        /// The point's index in the input.
        var source: UInt32
        /// The corner's latest position in the queue of candidate ears. Its earlier entries there are stale.
        var queuePosition: Int32 = -1
        /// The next corner at the same point, or -1. Welding links all such corners; bridging, only a corner's copies.
        var nextAtSamePoint: Int32 = -1
        /// Whether the corner is in the tree of reflex corners, which can lie inside an ear.
        var isObstacle: Bool = false
        var isRemoved: Bool = false
        var isVisited: Bool = false
    }

    /// Three indices of input points for each triangle of the latest polygon.
    package var triangles: Buffer<UInt32> = Buffer()

    var corners: Buffer<Corner> = Buffer()
    var bounds: Box = Box()
    /// A corner of each anticlockwise ring.
    var outlines: Buffer<Int> = Buffer()
    /// The lowest corner of each clockwise ring.
    var holes: Buffer<Int> = Buffer()
    /// The candidate ears while clipping, and a temporary list in the other stages.
    var queue: Buffer<Int> = Buffer()
    var tree: BoxTree = BoxTree()
    /// An open-addressing hash table of the first corner at each point. Empty slots hold -1.
    var cornerAtPoint: Buffer<Int32> = Buffer()
    /// The first corner at each point that several corners share.
    var junctions: Buffer<Int> = Buffer()
    var incidentEdges: Buffer<IncidentEdge> = Buffer()

    package init() {}

    /// Triangulates what lies left of the rings, which may be any number of outlines and holes.
    ///
    /// Where rings touch, each corner must span a single wedge of the area. If the rings break this rule, the result is
    /// false and the triangles are incomplete.
    package mutating func triangulate(_ rings: borrowing Rings) -> Bool {
        removeAll()
        for ring in rings.indices {
            let first: Int = corners.count
            for index in rings[ring] {
                addCorner(at: rings.points[index], source: index)
                bounds.include(rings.points[index])
            }
            closeRing(from: first)
        }
        removeSpikes()
        return clipRings(approximating: false)
    }

    /// Triangulates an outline and its holes in up to three attempts, each slower and more rarely needed than the last.
    /// Returns whether the triangles cover the polygon exactly.
    mutating func triangulate(_ points: [Vector], holeStarts: [Int]) -> Bool {
        load(points, holeStarts: holeStarts)
        weld()
        if clipRings(approximating: false) { return true }

        // A T-junction blocks only the ears around it, so it is enough to split the edges that remain.
        let isFinal: Bool = triangles.isEmpty || hasCrossingInputEdges()
        if splitAndClipRings() { return true }
        if isFinal { return false }

        // Where edges also overlap each other, a wrong ear may have been cut already, so start again and split first.
        load(points, holeStarts: holeStarts)
        return splitAndClipRings()
    }

    private mutating func splitAndClipRings() -> Bool {
        splitTouchedEdges()
        weld()
        return clipRings(approximating: true)
    }

    private mutating func clipRings(approximating: Bool) -> Bool {
        findRings()
        var isExact: Bool = bridgeHoles(approximating: approximating)
        guard isExact || approximating else { return false }
        for index in outlines.indices {
            if !clipRing(at: outlines[index], approximating: approximating) { isExact = false }
        }
        return isExact
    }

    // MARK: Linking

    private mutating func removeAll() {
        triangles.removeAll()
        corners.removeAll()
        bounds = Box()
    }

    private mutating func load(_ points: [Vector], holeStarts: [Int]) {
        removeAll()
        var extent = Box()
        for point in points where point.x.isFinite && point.y.isFinite { extent.include(point) }
        // Scaling by a power of two is exact, and keeps products from overflowing or underflowing.
        let scale: Double = extent.magnitude.isNormal ? 1 / extent.magnitude.binade : 1
        bounds = Box(lower: extent.lower * scale, upper: extent.upper * scale)
        for ring in 0...holeStarts.count {
            let first: Int = corners.count
            let start: Int = ring == 0 ? 0 : holeStarts[ring - 1]
            let end: Int = ring == holeStarts.count ? points.count : holeStarts[ring]
            for index in start..<end where points[index].x.isFinite && points[index].y.isFinite {
                addCorner(at: points[index] * scale, source: index)
            }
            closeRing(from: first)
            var area: Double = 0
            for index in (first..<corners.count).dropFirst(2) {
                area += orientation(corners[first].position, corners[index - 1].position, corners[index].position)
            }
            guard (area > 0) != (ring == 0) else { continue }
            for index in first..<corners.count {
                (corners[index].previous, corners[index].next) = (corners[index].next, corners[index].previous)
            }
        }
    }

    @inline(__always)
    private mutating func addCorner(at position: Vector, source: Int) {
        let index: Int = corners.count
        corners.append(
            Corner(
                position: position, previous: index &- 1, next: index &+ 1, source: UInt32(truncatingIfNeeded: source)))
    }

    private mutating func closeRing(from first: Int) {
        if first < corners.count { link(corners.count - 1, to: first) }
    }

    /// Takes a corner out of its ring.
    @inline(__always)
    func remove(_ index: Int) {
        corners[index].isRemoved = true
        link(corners[index].previous, to: corners[index].next)
    }

    func link(_ corner: Int, to next: Int) {
        corners[corner].next = next
        corners[next].previous = corner
    }

    /// Adds a corner at the position of `original`, just before `next` in its ring.
    @discardableResult
    mutating func insertCopy(of original: Int, before next: Int) -> Int {
        let copy: Int = corners.append(corners[original])
        corners[original].nextAtSamePoint = Int32(copy)
        link(corners[next].previous, to: copy)
        link(copy, to: next)
        return copy
    }

    /// Fills the tree with the edges. An edge's item is the index of the corner at its start.
    mutating func indexEdges() {
        tree.reset(bounds: bounds, limit: corners.count)
        for index in corners.indices where !corners[index].isRemoved {
            tree.add(index, box: Box(corners[index].position, corners[corners[index].next].position))
        }
        tree.build()
    }

    // MARK: Sorting rings into outlines and holes

    private mutating func findRings() {
        outlines.removeAll()
        holes.removeAll()
        for index in corners.indices where !corners[index].isVisited && !corners[index].isRemoved {
            let (area, lowest): (Double, Int) = measure(ringAt: index)
            if area < 0 { holes.append(lowest) } else { outlines.append(lowest) }
        }
    }

    /// Marks a ring as visited, and returns twice its signed area and its lowest corner. Where several corners share
    /// the lowest point, a reflex corner wins.
    private func measure(ringAt start: Int) -> (area: Double, lowest: Int) {
        var area: Double = 0
        var lowest: Int = start
        var index: Int = start
        repeat {
            let position: Vector = corners[index].position
            area += orientation(corners[start].position, position, corners[corners[index].next].position)
            if position.y <= corners[lowest].position.y {
                let rival: Vector = corners[lowest].position
                if isBelow(position, rival) || (position == rival && turn(at: index) < 0) { lowest = index }
            }
            corners[index].isVisited = true
            index = corners[index].next
        } while index != start
        return (area, lowest)
    }

    /// Removes repeated points and corners that double back, neither of which bounds any area.
    mutating func removeSpikes() {
        for index in corners.indices where !corners[index].isRemoved && isSpike(index) { removeSpike(at: index) }
    }

    /// Removes a spike, and then any neighbours that become spikes in turn.
    mutating func removeSpike(at start: Int) {
        queue.removeAll()
        queue.append(start)
        while let index: Int = queue.popLast() {
            guard !corners[index].isRemoved, isSpike(index) else { continue }
            remove(index)
            queue.append(corners[index].previous)
            queue.append(corners[index].next)
        }
    }

    // MARK: Predicates on a corner

    /// Positive at a convex corner, negative at a reflex one.
    @inline(__always)
    func turn(at index: Int) -> Double {
        orientation(
            corners[corners[index].previous].position, corners[index].position, corners[corners[index].next].position)
    }

    @inline(__always)
    func isSpike(_ index: Int) -> Bool {
        guard turn(at: index) == 0 else { return false }
        let back: Vector = corners[corners[index].previous].position - corners[index].position
        let ahead: Vector = corners[corners[index].next].position - corners[index].position
        return back.x * ahead.x + back.y * ahead.y >= 0
    }
}
