import WhirlCollections
import WhirlPlanar

extension EarClipper {
    /// An edge as seen from a point where several corners meet.
    struct IncidentEdge: BitwiseCopyable {
        /// The corner at the edge's start.
        var corner: Int
        var farEnd: Vector
        var isOutgoing: Bool
    }

    /// Relinks rings that share points, so that each corner spans one wedge of the polygon and shared edges cancel.
    mutating func weld() {
        removeSpikes()
        findJunctions()
        for place in junctions.indices { relink(at: junctions[place]) }
        for place in junctions.indices {
            var index: Int = junctions[place]
            while index >= 0 {
                removeSpike(at: index)
                let next = Int(corners[index].nextAtSamePoint)
                corners[index].nextAtSamePoint = -1
                index = next
            }
        }
    }

    /// Finds the points that several corners share, links those corners by `nextAtSamePoint`, and clears `isVisited`.
    private mutating func findJunctions() {
        let mask: Int = .max >> (corners.count.leadingZeroBitCount - 2)
        cornerAtPoint.reset(repeating: -1, count: mask + 1)
        junctions.removeAll()
        for index in corners.indices where !corners[index].isRemoved {
            corners[index].nextAtSamePoint = -1
            corners[index].isVisited = false
            let position: Vector = corners[index].position
            var slot: Int = stableHash(position) & mask
            while cornerAtPoint[slot] >= 0, corners[Int(cornerAtPoint[slot])].position != position {
                slot = (slot &+ 1) & mask
            }
            let first = Int(cornerAtPoint[slot])
            if first < 0 {
                cornerAtPoint[slot] = Int32(truncatingIfNeeded: index)
            } else {
                if corners[first].nextAtSamePoint < 0 { junctions.append(first) }
                corners[index].nextAtSamePoint = corners[first].nextAtSamePoint
                corners[first].nextAtSamePoint = Int32(index)
            }
        }
    }

    /// Removes T-junctions: splits each edge wherever another corner lies on it.
    mutating func splitTouchedEdges() {
        tree.reset(bounds: bounds, limit: corners.count)
        for index in corners.indices where !corners[index].isRemoved {
            tree.add(index, at: corners[index].position)
        }
        tree.build()
        for index in corners.indices where !corners[index].isRemoved {
            let next: Int = corners[index].next
            let from: Vector = corners[index].position
            let to: Vector = corners[next].position
            let ascends: Bool = isBelow(from, to)
            queue.removeAll()
            tree.forEach(near: Box(from, to)) { group in
                group.reachesLeft(of: from, to) .& group.reachesLeft(of: to, from)
            } _: { other in
                let point: Vector = corners[other].position
                guard other != index, other != next, orientation(from, to, point) == 0, point != from, point != to
                else { return }
                if isBelow(from, point) == isBelow(point, to) { queue.append(other) }
            }
            queue.sort(queue.indices) { isBelow(corners[$0].position, corners[$1].position) == ascends }
            for place in queue.indices where corners[queue[place]].position != corners[corners[next].previous].position
            {
                insertCopy(of: queue[place], before: next)
            }
        }
    }

    /// Whether two of the remaining edges cross, not counting the diagonals of ears or the bridges to holes.
    mutating func hasCrossingInputEdges() -> Bool {
        indexEdges()
        func ends(ofInputEdge index: Int) -> (Vector, Vector)? {
            let from: Corner = corners[index]
            let to: Corner = corners[corners[index].next]
            return !from.isRemoved && abs(Int(from.source) - Int(to.source)) == 1 ? (from.position, to.position) : nil
        }
        return corners.indices.contains { index in
            guard let (a, b): (Vector, Vector) = ends(ofInputEdge: index) else { return false }
            return tree.contains(near: Box(a, b)) { other in
                guard let (c, d): (Vector, Vector) = ends(ofInputEdge: other) else { return false }
                return orientation(a, b, c) * orientation(a, b, d) < 0
                    && orientation(c, d, a) * orientation(c, d, b) < 0
            }
        }
    }

    /// Pairs the edges at a point like brackets: going anticlockwise, an outgoing edge opens and an incoming edge
    /// closes.
    private mutating func relink(at junction: Int) {
        let centre: Vector = corners[junction].position
        incidentEdges.removeAll()
        var index: Int = junction
        while index >= 0 {
            let previous: Int = corners[index].previous
            let next: Int = corners[index].next
            incidentEdges.append(IncidentEdge(corner: index, farEnd: corners[next].position, isOutgoing: true))
            incidentEdges.append(IncidentEdge(corner: previous, farEnd: corners[previous].position, isOutgoing: false))
            index = Int(corners[index].nextAtSamePoint)
        }
        incidentEdges.sort(incidentEdges.indices) { a, b in
            guard isBelow(centre, a.farEnd) == isBelow(centre, b.farEnd) else { return isBelow(centre, a.farEnd) }
            let side: Double = orientation(centre, a.farEnd, b.farEnd)
            return side != 0 ? side > 0 : a.isOutgoing && !b.isOutgoing
        }
        var depth = 0
        var lowestDepth = 0
        var first = 0
        for place in incidentEdges.indices {
            depth += incidentEdges[place].isOutgoing ? 1 : -1
            if depth < lowestDepth {
                lowestDepth = depth
                first = place + 1
            }
        }
        queue.removeAll()
        for offset in incidentEdges.indices {
            let edge: IncidentEdge = incidentEdges[(first + offset) % incidentEdges.count]
            if edge.isOutgoing {
                queue.append(edge.corner)
            } else if let outgoing: Int = queue.popLast() {
                link(edge.corner, to: outgoing)
            }
        }
    }
}
