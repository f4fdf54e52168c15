import WhirlCollections
import WhirlGeometry

/// A Bentley-Ottmann sweep, upwards over segments on a grid, in O((*n* + *k*) log *n*) for *k* crossings. Its
/// predicates are exact. `CrossingResolver` runs it until no crossings remain.
///
/// It splits segments at the vertices that lie on them, merges those that coincide, and lists the crossings in `cuts`.
/// If there are none, it has also found each edge's winding number and linked those that bound the fill.
struct PlaneSweep: ~Copyable {
    /// A segment between two of `points`, which stands for `weight` coincident segments in that direction.
    struct WeightedSegment: BitwiseCopyable {
        var from: Int
        var to: Int
        var weight: Int
    }

    struct Vertex: BitwiseCopyable {
        var position: Vector
        var sweepKey: Int
        /// The head of the linked list of `pendingEdges` that start here, or -1.
        var pendingEdge: Int = -1
        /// An edge that was to end here when it entered the sweep line, or -1. It saves a search of the sweep line.
        var incomingEdge: Int = -1
    }

    /// A segment that waits at its lower vertex for the sweep line.
    struct PendingEdge: BitwiseCopyable {
        var end: Int
        var weight: Int
        var next: Int
    }

    /// A segment that has entered the sweep line, directed upwards.
    struct Edge: BitwiseCopyable {
        var low: Vector
        var high: Vector
        var start: Int
        var end: Int
        var weight: Int
        var slot: Int
        var windingOnRight: Int
        /// The boundary edges that follow this edge, seen from inside and outside the fill; -1 if it is not on the
        /// boundary.
        var next: Int = -1
        var nextOutside: Int = -1
    }

    /// A point of the grid at which an edge must be split before the next sweep.
    struct Cut: BitwiseCopyable {
        var edge: Int
        var position: Vector
    }

    /// A crossing event: two neighbours on the sweep line that will change places.
    struct Crossing: BitwiseCopyable {
        var left: Int
        var right: Int
        var position: Vector
    }

    var points: Buffer<Vector> = Buffer()
    var segments: Buffer<WeightedSegment> = Buffer()

    /// The distinct points, from the lowest up.
    private(set) var vertices: Buffer<Vertex> = Buffer()
    var edges: Buffer<Edge> = Buffer()
    var cuts: Buffer<Cut> = Buffer()

    var line: SweepLine = SweepLine()
    var crossings: PriorityQueue<Int, Crossing> = PriorityQueue()
    var grid: SnapGrid = SnapGrid(covering: Box())
    var rule: FillRule = .nonZero
    /// The boundary edges at the current vertex, anticlockwise.
    var incidentEdges: Buffer<(edge: Int, isIncoming: Bool)> = Buffer()
    private var order: RadixSorter = RadixSorter()
    private var vertexOfPoint: Buffer<Int> = Buffer()
    private var pendingEdges: Buffer<PendingEdge> = Buffer()
    private var outgoingEdges: Buffer<PendingEdge> = Buffer()

    /// Sweeps `points` and `segments` once.
    /// - Parameter reusingVertices: Whether to cut at a nearby vertex, where there is any, rather than at a new point.
    mutating func run(on grid: SnapGrid, rule: FillRule, reusingVertices: Bool) throws(PathError) {
        self.grid = grid
        self.rule = rule
        edges.removeAll()
        cuts.removeAll()
        line.removeAll()
        crossings.removeAll()
        sortVertices()
        var crossingCount = 0
        for vertex in vertices.indices {
            while let crossing: Crossing = crossings.popFirst(before: vertices[vertex].sweepKey)?.element {
                if handleCrossing(crossing, reusingVertices: reusingVertices) { crossingCount += 1 }
                guard crossingCount <= CrossingResolver.crossingLimit else { throw .tooManyCrossings }
            }
            if !handleRegularVertex(at: vertex) { handleGeneralVertex(at: vertex) }
        }
    }

    private mutating func sortVertices() {
        order.removeAll()
        for index in points.indices {
            let (x, y): (Int, Int) = grid.steps(to: points[index])
            order.add(index, key: SnapGrid.sweepKey(x: x, y: y))
        }
        order.sort()
        vertices.removeAll()
        vertexOfPoint.resize(to: points.count)
        var sweepKey = -1
        for place in order.entries.indices {
            let entry: RadixSorter.Entry = order.entries[place]
            if entry.key != sweepKey { vertices.append(Vertex(position: points[entry.item], sweepKey: entry.key)) }
            sweepKey = entry.key
            vertexOfPoint[entry.item] = vertices.count - 1
        }
        pendingEdges.removeAll()
        for index in segments.indices {
            let from: Int = vertexOfPoint[segments[index].from]
            let to: Int = vertexOfPoint[segments[index].to]
            guard from != to else { continue }
            addPendingEdge(
                from: min(from, to), to: max(from, to),
                weight: from < to ? segments[index].weight : -segments[index].weight)
        }
    }

    @inline(__always)
    private mutating func addPendingEdge(from start: Int, to end: Int, weight: Int) {
        vertices[start].pendingEdge = pendingEdges.append(
            PendingEdge(end: end, weight: weight, next: vertices[start].pendingEdge))
    }

    // MARK: Passing a vertex

    /// The fast path for a regular vertex, where one edge ends, one starts and no other is involved. Returns false for
    /// any other vertex.
    @inline(__always)
    private mutating func handleRegularVertex(at vertex: Int) -> Bool {
        let incomingEdge: Int = vertices[vertex].incomingEdge
        let pendingEdge: Int = vertices[vertex].pendingEdge
        guard incomingEdge >= 0, pendingEdge >= 0, pendingEdges[pendingEdge].next < 0, edges[incomingEdge].end == vertex
        else {
            return false
        }
        let slot: Int = edges[incomingEdge].slot
        let left: Int = line.slots[slot].left
        let right: Int = line.slots[slot].right
        // Most neighbours lie wholly to one side of the new edge, and need no closer look.
        let box = Box(vertices[vertex].position, vertices[pendingEdges[pendingEdge].end].position)
        let isLeftNear: Bool = left != SweepLine.end && bounds(ofEdgeIn: left).upper.x >= box.lower.x
        let isRightNear: Bool = right != SweepLine.end && bounds(ofEdgeIn: right).lower.x <= box.upper.x
        if (isLeftNear && touches(left, vertex)) || (isRightNear && touches(right, vertex)) { return false }

        let winding: Int = edges[incomingEdge].windingOnRight
        let edge: Int = addEdge(pendingEdges[pendingEdge], from: vertex, in: slot, windingOnRight: winding)
        if isBoundary(edge) {
            let (from, to): (Int, Int) = rule.fills(winding) ? (edge, incomingEdge) : (incomingEdge, edge)
            edges[from].next = to
            edges[from].nextOutside = to
        }
        if isLeftNear { checkForCrossing(left, slot) }
        if isRightNear { checkForCrossing(slot, right) }
        return true
    }

    /// The general case: replaces all the edges that end at a vertex or pass through it by the edges that leave it.
    private mutating func handleGeneralVertex(at vertex: Int) {
        let position: Vector = vertices[vertex].position
        let incomingEdge: Int = vertices[vertex].incomingEdge
        var left: Int
        if incomingEdge >= 0, edges[incomingEdge].end == vertex {
            left = line.slots[edges[incomingEdge].slot].left
            while touches(left, vertex) { left = line.slots[left].left }
        } else {
            left = line.last { orientation(edges[$0].low, edges[$0].high, position) < 0 }
        }

        incidentEdges.removeAll()
        var right: Int = line.slots[left].right
        while touches(right, vertex) {
            let edge: Int = line.slots[right].edge
            if edges[edge].end != vertex {
                addPendingEdge(from: vertex, to: edges[edge].end, weight: edges[edge].weight)
                edges[edge].end = vertex
                edges[edge].high = position
            }
            if isBoundary(edge) { incidentEdges.append((edge, isIncoming: !rule.fills(edges[edge].windingOnRight))) }
            right = line.slots[right].right
        }

        gatherOutgoingEdges(at: vertex)
        let firstEdge: Int = edges.count
        var winding: Int = left == SweepLine.end ? 0 : edges[line.slots[left].edge].windingOnRight
        var slot: Int = left
        for index in outgoingEdges.indices {
            slot = line.slots[slot].right == right ? line.insertSlot(after: slot) : line.slots[slot].right
            winding -= outgoingEdges[index].weight
            addEdge(outgoingEdges[index], from: vertex, in: slot, windingOnRight: winding)
        }
        while line.slots[slot].right != right { line.remove(line.slots[slot].right) }

        for edge in (firstEdge..<edges.count).reversed() where isBoundary(edge) {
            incidentEdges.append((edge, isIncoming: rule.fills(edges[edge].windingOnRight)))
        }
        linkIncidentEdges()
        checkForCrossing(left, line.slots[left].right)
        if slot != left { checkForCrossing(slot, right) }
    }

    /// Lists the edges that leave a vertex, from left to right. Collinear edges merge along the shortest of them, and
    /// the rest of each longer edge waits at the shorter edge's end.
    private mutating func gatherOutgoingEdges(at vertex: Int) {
        let origin: Vector = vertices[vertex].position
        outgoingEdges.removeAll()
        var pendingEdge: Int = vertices[vertex].pendingEdge
        while pendingEdge >= 0 {
            outgoingEdges.append(pendingEdges[pendingEdge])
            pendingEdge = pendingEdges[pendingEdge].next
        }
        outgoingEdges.sort(outgoingEdges.indices) { a, b in
            let side: Double = orientation(origin, vertices[a.end].position, vertices[b.end].position)
            return side != 0 ? side < 0 : a.end > b.end
        }
        var count = 0
        for index in outgoingEdges.indices {
            let end: Int = outgoingEdges[index].end
            let weight: Int = outgoingEdges[index].weight
            let isVoid: Bool = rule == .evenOdd ? weight & 1 == 0 : weight == 0
            if index + 1 < outgoingEdges.count,
                orientation(origin, vertices[end].position, vertices[outgoingEdges[index + 1].end].position) == 0
            {
                guard !isVoid else { continue }
                outgoingEdges[index + 1].weight += weight
                if outgoingEdges[index + 1].end != end {
                    addPendingEdge(from: outgoingEdges[index + 1].end, to: end, weight: weight)
                }
            } else if !isVoid {
                outgoingEdges[count] = outgoingEdges[index]
                count += 1
            }
        }
        outgoingEdges.resize(to: count)
    }

    @inline(__always) @discardableResult
    private mutating func addEdge(_ pendingEdge: PendingEdge, from start: Int, in slot: Int, windingOnRight: Int) -> Int
    {
        let edge: Int = edges.append(
            Edge(
                low: vertices[start].position, high: vertices[pendingEdge.end].position, start: start,
                end: pendingEdge.end,
                weight: pendingEdge.weight, slot: slot, windingOnRight: windingOnRight))
        line.slots[slot].edge = edge
        vertices[pendingEdge.end].incomingEdge = edge
        return edge
    }

    @inline(__always)
    private func bounds(ofEdgeIn slot: Int) -> Box {
        Box(edges[line.slots[slot].edge].low, edges[line.slots[slot].edge].high)
    }

    @inline(__always)
    private func touches(_ slot: Int, _ vertex: Int) -> Bool {
        guard slot != SweepLine.end else { return false }
        let edge: Int = line.slots[slot].edge
        return orientation(edges[edge].low, edges[edge].high, vertices[vertex].position) == 0
    }
}
