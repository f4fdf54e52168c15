extension PlaneSweep {
    /// Whether the fill is on just one side of an edge.
    @inline(__always)
    func isBoundary(_ edge: Int) -> Bool {
        rule.fills(edges[edge].windingOnRight) != rule.fills(edges[edge].windingOnRight &+ edges[edge].weight)
    }

    /// Links each boundary edge that arrives at the current vertex to its clockwise neighbour, across a wedge of the
    /// fill, and to its anticlockwise neighbour, across a gap.
    func linkIncidentEdges() {
        let last: Int = incidentEdges.count - 1
        for index in incidentEdges.indices where incidentEdges[index].isIncoming {
            edges[incidentEdges[index].edge].next = incidentEdges[index == 0 ? last : index - 1].edge
            edges[incidentEdges[index].edge].nextOutside = incidentEdges[index == last ? 0 : index + 1].edge
        }
    }

    /// Collects the boundary's rings after a sweep that found no crossings. It follows the edges' links, and clears
    /// them.
    func trace(into boundary: inout Boundary) {
        for first in edges.indices where edges[first].next >= 0 {
            var edge: Int = first
            while edges[edge].next >= 0 {
                let descends: Bool = rule.fills(edges[edge].windingOnRight)
                // The sweep is over, so `slot` is reused for the edge's index in the boundary.
                edges[edge].slot = boundary.rings.points.append(descends ? edges[edge].high : edges[edge].low)
                boundary.nextOutside.append(edges[edge].nextOutside)
                let next: Int = edges[edge].next
                edges[edge].next = -1
                edge = next
            }
            boundary.rings.closeRing()
        }
        for index in boundary.nextOutside.indices {
            boundary.nextOutside[index] = edges[boundary.nextOutside[index]].slot
        }
    }
}
