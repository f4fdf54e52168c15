import WhirlCollections
import WhirlGeometry

/// What the inner and outer wavefronts of a fringe need to know about a boundary: its edges, and which of them lie
/// close together.
struct BoundaryEdgeIndex: ~Copyable {
    struct Edge: BitwiseCopyable {
        var start: Vector
        var end: Vector
        /// A unit vector.
        var direction: Vector
        /// The following edge, as seen from inside and from outside the fill.
        var next: Int
        var nextOutside: Int
        /// The previous edge in the ring.
        var previous: Int
        /// The area of the edge's ring; negative for a hole.
        var ringArea: Double
        /// The head of the edge's list in `neighbours`, or -1.
        var neighbour: Int = -1
    }

    var edges: Buffer<Edge> = Buffer()
    /// For each edge, a linked list of the edges close enough for their wavefronts to meet.
    var neighbours: Buffer<(edge: Int, next: Int)> = Buffer()
    var monotoneChains: Buffer<MonotoneChain> = Buffer()
    var tree: BoxTree = BoxTree()
    var candidates: Buffer<Int> = Buffer()
    /// The comparisons left. It takes hundreds of edges to a pixel, or a thousand long edges side by side, to use them
    /// up. Then no edge has neighbours, and fringes may overlap.
    var budget: Int = 0
    private var newIndices: Buffer<Int> = Buffer()

    /// Indexes a boundary. Each edge keeps the index that it has there.
    mutating func build(_ boundary: borrowing Boundary) {
        edges.resize(to: boundary.rings.points.count)
        monotoneChains.removeAll()
        for ring in boundary.rings.indices {
            let range: Range<Int> = boundary.rings[ring]
            let area: Double = boundary.rings.area(of: ring)
            let firstChain: Int = monotoneChains.count
            var quadrant: Int = -1
            var previous: Int = range.upperBound - 1
            var start: Vector = Self.perturbed(boundary.rings.points[range.lowerBound])
            for index in range {
                let next: Int = index &+ 1 < range.upperBound ? index &+ 1 : range.lowerBound
                let end: Vector = Self.perturbed(boundary.rings.points[next])
                let offset: Vector = end - start
                edges[index] = Edge(
                    start: start, end: end, direction: offset / offset.dot(offset).squareRoot(), next: next,
                    nextOutside: boundary.nextOutside[index], previous: previous, ringArea: area)
                let heading: Int = (offset.x < 0 ? 1 : 0) | (offset.y < 0 ? 2 : 0)
                if heading != quadrant {
                    monotoneChains.append(MonotoneChain(first: index, last: index, quadrant: heading))
                }
                monotoneChains[monotoneChains.count &- 1].last = index
                quadrant = boundary.nextOutside[index] == next ? heading : -1
                start = end
                previous = index
            }
            linkChains(from: firstChain)
        }
        findNeighbours()
    }

    /// Whether a ring's wavefronts have no events: it is near no other edge, has no sharp corner, and none of its edges
    /// collapses on either side.
    func isIsolated(_ ring: Range<Int>) -> Bool {
        var slideAtStart: Double = slide(atStartOf: ring.lowerBound)
        return ring.allSatisfy { index in
            let edge: Edge = edges[index]
            guard edge.neighbour < 0, edge.next == edge.nextOutside,
                edge.direction.dot(edges[edge.next].direction) >= Wavefront.sharpCosine
            else { return false }
            let slideAtEnd: Double = slide(atStartOf: edge.next)
            defer { slideAtStart = slideAtEnd }
            return abs(slideAtStart + slideAtEnd) * Wavefront.depth < edge.direction.dot(edge.end - edge.start)
        }
    }

    /// How far an edge's start slides along the edge, for each unit that it and the previous edge move inwards.
    @inline(__always)
    func slide(atStartOf edge: Int) -> Double {
        let before: Vector = edges[edges[edge].previous].direction
        let after: Vector = edges[edge].direction
        return before.cross(after) / (1 + before.dot(after))
    }

    /// Keeps only the given rings, in order, and renumbers their edges. No other ring may touch or neighbour them.
    mutating func keep(_ rings: borrowing Buffer<(start: Int, end: Int)>) {
        newIndices.resize(to: edges.count)
        var count = 0
        for ring in rings.indices {
            for index in rings[ring].start..<rings[ring].end {
                newIndices[index] = count
                count &+= 1
                edges[newIndices[index]] = edges[index]
            }
        }
        edges.resize(to: count)
        for index in edges.indices {
            edges[index].next = newIndices[edges[index].next]
            edges[index].nextOutside = newIndices[edges[index].nextOutside]
            edges[index].previous = newIndices[edges[index].previous]
        }
        for index in neighbours.indices { neighbours[index].edge = newIndices[neighbours[index].edge] }
    }

    /// Moves a point by up to 2^-22 of a pixel, by a hash of its position. That breaks the ties in which the wavefronts
    /// of three or more edges of a regular figure would meet at once.
    @inline(__always)
    private static func perturbed(_ point: Vector) -> Vector {
        let hash: Int = stableHash(point)
        return point + Vector(Double(hash >> 32), Double(Int32(truncatingIfNeeded: hash))) * 0x1p-53
    }

    /// Visits the two edges of each wedge of the fill that meets at the end of an edge.
    func forEachWedge(atEndOf first: Int, _ body: (_ incoming: Int, _ outgoing: Int) -> Void) {
        var edge: Int = first
        repeat {
            body(edge, edges[edge].next)
            edge = edges[edges[edge].nextOutside].previous
        } while edge != first
    }
}
