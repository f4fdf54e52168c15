import EarClip
import WhirlGeometry

/// What the fronts on both sides need to know about a boundary: its edges, and which of them lie close together.
struct Shore: ~Copyable {
    struct Edge: BitwiseCopyable {
        var start: Point
        var end: Point
        /// Of length 1.
        var direction: Point
        /// The following edge, as seen from inside and from outside the fill.
        var next: Int
        var nextOutside: Int
        /// The area of the edge's ring; negative for a hole.
        var ringArea: Double
        /// The first of the edge's `neighbours`, or -1.
        var neighbour: Int = -1
    }

    /// Consecutive edges that head into the same quadrant. The ends of any part of a run give that part's bounds.
    struct Run: BitwiseCopyable {
        var first: Int
        var last: Int
        var quadrant: Int
    }

    /// Edges farther apart than this cannot meet each other's fronts.
    private static let range: Double = 2 * Front.depth * Front.fastestReflexCorner

    private(set) var edges: Buffer<Edge> = Buffer()
    /// A linked list for each edge.
    private(set) var neighbours: Buffer<(edge: Int, next: Int)> = Buffer()
    /// For an edge that starts where wedges of the fill touch, the edge before it in its ring.
    private var predecessors: Buffer<Int> = Buffer()
    private(set) var hasTouchingWedges: Bool = false
    private var runs: Buffer<Run> = Buffer()
    private var tree: BoxTree = BoxTree()
    private var candidates: Buffer<Int> = Buffer()
    /// Comparisons left. Only hundreds of edges to a pixel use them up, and then fringes may overlap.
    private var budget: Int = 0

    mutating func survey(_ boundary: borrowing Boundary) {
        edges.removeAll()
        runs.removeAll()
        neighbours.removeAll()
        predecessors.resize(to: boundary.rings.points.count)
        hasTouchingWedges = false
        var bounds: Bounds = .empty
        for ring in boundary.rings.indices {
            let range: Range<Int> = boundary.rings[ring]
            let area: Double = boundary.rings.area(of: ring)
            var quadrant: Int = -1
            for index in range {
                let next: Int = index + 1 < range.upperBound ? index + 1 : range.lowerBound
                let (start, end): (Point, Point) = (boundary.rings.points[index], boundary.rings.points[next])
                let offset: Point = end - start
                let direction: Point = offset / offset.dot(offset).squareRoot()
                edges.append(
                    Edge(
                        start: start, end: end, direction: direction, next: next,
                        nextOutside: boundary.nextOutside[index], ringArea: area))
                bounds.include(start)
                let heading: Int = (offset.x < 0 ? 1 : 0) | (offset.y < 0 ? 2 : 0)
                if heading != quadrant { runs.append(Run(first: index, last: index, quadrant: heading)) }
                runs[runs.count - 1].last = index
                quadrant = heading
                if boundary.nextOutside[index] != next {
                    (predecessors[next], hasTouchingWedges, quadrant) = (index, true, -1)
                }
            }
        }
        findNeighbours(within: bounds)
    }

    /// Visits the two sides of each wedge of the fill, at a point where several touch.
    func forEachWedge(atEndOf first: Int, _ body: (_ incoming: Int, _ outgoing: Int) -> Void) {
        var edge: Int = first
        repeat {
            body(edge, edges[edge].next)
            edge = predecessors[edges[edge].nextOutside]
        } while edge != first
    }

    private mutating func findNeighbours(within bounds: Bounds) {
        budget = 10_000 + 200 * edges.count
        tree.reset(bounds: bounds, limit: runs.count)
        for index in runs.indices { tree.add(index, box: box(of: runs[index])) }
        tree.build()
        for index in runs.indices where budget > 0 {
            candidates.removeAll()
            tree.forEach(near: box(of: runs[index]).expanded(by: Self.range)) {
                if $0 > index { candidates.append($0) }
            }
            for place in candidates.indices {
                let (a, b): (Run, Run) = (runs[index], runs[candidates[place]])
                // Two runs that join and do not turn back make one slope, and the front of a slope never meets itself.
                if a.quadrant ^ b.quadrant == 3 || !(leads(a, into: b) || leads(b, into: a)) { compare(a, b) }
            }
        }
        if budget <= 0 {
            for index in edges.indices { edges[index].neighbour = -1 }
        }
    }

    private func leads(_ run: Run, into other: Run) -> Bool {
        edges[run.last].next == other.first && edges[run.last].nextOutside == other.first
    }

    @inline(__always)
    private func box(of run: Run) -> Bounds { Bounds(edges[run.first].start, edges[run.last].end) }

    /// Notes the pairs of edges from two runs that are in range, halving the longer run until they are single edges.
    private mutating func compare(_ a: Run, _ b: Run) {
        budget -= 1
        guard budget > 0, box(of: a).expanded(by: Self.range).overlaps(box(of: b)) else { return }
        let (long, short): (Run, Run) = a.last - a.first > b.last - b.first ? (a, b) : (b, a)
        if long.first < long.last {
            let middle: Int = (long.first + long.last) / 2
            compare(Run(first: long.first, last: middle, quadrant: long.quadrant), short)
            compare(Run(first: middle + 1, last: long.last, quadrant: long.quadrant), short)
        } else if isInRange(a.first, ofLine: b.first), isInRange(b.first, ofLine: a.first) {
            edges[a.first].neighbour = neighbours.append((b.first, edges[a.first].neighbour))
            edges[b.first].neighbour = neighbours.append((a.first, edges[b.first].neighbour))
        }
    }

    @inline(__always)
    private func isInRange(_ edge: Int, ofLine line: Int) -> Bool {
        let start: Double = edges[line].direction.cross(edges[edge].start - edges[line].start)
        let end: Double = edges[line].direction.cross(edges[edge].end - edges[line].start)
        return min(start, end) < Self.range && max(start, end) > -Self.range
    }
}
