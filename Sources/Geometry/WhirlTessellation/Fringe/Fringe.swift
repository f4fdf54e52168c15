import Foundation
import WhirlCollections
import WhirlGeometry

/// Anti-aliases a boundary with a band one pixel wide, across which the coverage falls from 1 to 0. It runs after
/// crossings are resolved, and leaves the interior to the ear clipper.
///
/// Each edge gets the strip between its inner and outer wavefronts, nearly always as two triangles.
struct Fringe: ~Copyable {
    /// The fully covered part of the fill, which is left to be triangulated.
    private(set) var core: Rings = Rings()
    /// The mesh's vertex for each point of `core`.
    private(set) var coreVertices: Buffer<UInt32> = Buffer()

    private var edgeIndex: BoundaryEdgeIndex = BoundaryEdgeIndex()
    private var inner: Wavefront = Wavefront(side: 1)
    private var outer: Wavefront = Wavefront(side: -1)
    private var strip: StripTriangulator = StripTriangulator()
    /// A hub is a vertex on the boundary itself, for corners whose strips do not simply abut.
    private var hubs: Buffer<Wavefront.SkeletonNode> = Buffer()
    /// The hub at the start of each edge, or -1.
    private var hubOfEdge: Buffer<Int> = Buffer()
    /// The range of edges of each ring that is not isolated, and so needs the wavefronts to be simulated.
    private var interactingRings: Buffer<(start: Int, end: Int)> = Buffer()

    mutating func tessellate(along boundary: borrowing Boundary, on grid: SnapGrid, into output: inout MeshWriter) {
        core.removeAll()
        coreVertices.removeAll()
        interactingRings.removeAll()
        edgeIndex.build(boundary)
        for ring in boundary.rings.indices {
            let edges: Range<Int> = boundary.rings[ring]
            if edgeIndex.isIsolated(edges) {
                tessellate(alongIsolatedRing: edges, on: grid, into: &output)
            } else {
                interactingRings.append((edges.lowerBound, edges.upperBound))
            }
        }
        guard !interactingRings.isEmpty else { return }
        edgeIndex.keep(interactingRings)
        tessellateBetweenWavefronts(on: grid, into: &output)
    }

    /// The fast path: where the wavefronts meet nothing, each corner just moves along its bisector.
    private mutating func tessellate(
        alongIsolatedRing edges: Range<Int>, on grid: SnapGrid, into output: inout MeshWriter
    ) {
        let first: UInt32 = output.nextVertex
        for edge in edges {
            let corner: Vector = edgeIndex.edges[edge].start
            let direction: Vector = edgeIndex.edges[edge].direction
            let inwards: Vector =
                (direction.perpendicular + direction * edgeIndex.slide(atStartOf: edge)) * Wavefront.depth
            let inside: Vector = grid.snap(corner + inwards)
            let vertex: UInt32 = output.addVertex(at: inside, coverage: 1)
            output.addVertex(at: grid.snap(corner - inwards), coverage: 0)
            let next: UInt32 = edge &+ 1 < edges.upperBound ? vertex &+ 2 : first
            output.addTriangle(vertex, vertex &+ 1, next &+ 1)
            output.addTriangle(vertex, next &+ 1, next)
            core.points.append(inside)
            coreVertices.append(vertex)
        }
        core.closeRing()
    }

    private mutating func tessellateBetweenWavefronts(on grid: SnapGrid, into output: inout MeshWriter) {
        inner.advance(from: edgeIndex, on: grid, into: &output)
        outer.advance(from: edgeIndex, on: grid, into: &output)
        inner.trace(into: &core, vertices: &coreVertices)
        hubs.removeAll()
        hubOfEdge.reset(repeating: -1, count: edgeIndex.edges.count)
        for edge in edgeIndex.edges.indices where needsHub(atEndOf: edge) { addHub(atEndOf: edge, into: &output) }

        for edge in edgeIndex.edges.indices {
            let start: Int = hubOfEdge[edge]
            let end: Int = hubOfEdge[edgeIndex.edges[edge].next]
            if start < 0, end < 0, let inside: Wavefront.Span = inner.span(of: edge),
                let outside: Wavefront.Span = outer.span(of: edge)
            {
                output.addTriangle(inside.start, outside.start, outside.end)
                output.addTriangle(inside.start, outside.end, inside.end)
            } else {
                strip.removeAll()
                if start >= 0 { strip.add(hubs[start]) }
                strip.add(nodesOf: edge, in: outer)
                if end >= 0 { strip.add(hubs[end]) }
                strip.add(nodesOf: edge, in: inner)
                strip.triangulate(along: edgeIndex.edges[edge].direction, into: &output)
            }
            if inner.lines[edge].bevel >= 0 || outer.lines[edge].bevel >= 0 { addBevels(atEndOf: edge, into: &output) }
        }
    }

    private mutating func addBevels(atEndOf edge: Int, into output: inout MeshWriter) {
        let next: Int = edgeIndex.edges[edge].next
        let hub: Wavefront.SkeletonNode? = hubOfEdge[next] >= 0 ? hubs[hubOfEdge[next]] : nil
        strip.addBevel(after: edge, in: inner, from: hub ?? outer.firstNode(of: next), into: &output)
        strip.addBevel(after: edge, in: outer, from: hub ?? inner.firstNode(of: next), into: &output)
    }

    /// Wedges that touch need a hub. So does a bevel, unless it and the edges beside it reached full depth unhindered.
    @inline(__always)
    private func needsHub(atEndOf edge: Int) -> Bool {
        let next: Int = edgeIndex.edges[edge].next
        guard next == edgeIndex.edges[edge].nextOutside else { return hubOfEdge[next] < 0 }
        let innerBevel: Int = inner.lines[edge].bevel
        let outerBevel: Int = outer.lines[edge].bevel
        guard innerBevel >= 0 || outerBevel >= 0 else { return false }
        return (innerBevel >= 0 ? inner.span(of: innerBevel) : outer.span(of: outerBevel)) == nil
            || inner.span(of: edge) == nil || outer.span(of: edge) == nil || inner.span(of: next) == nil
            || outer.span(of: next) == nil
    }

    /// A hub's coverage is the share of a full turn that the fill takes up around it.
    private mutating func addHub(atEndOf edge: Int, into output: inout MeshWriter) {
        var coverage: Double = 0
        edgeIndex.forEachWedge(atEndOf: edge) { incoming, outgoing in
            let before: Vector = edgeIndex.edges[incoming].direction
            let after: Vector = edgeIndex.edges[outgoing].direction
            let share: Double = 0.5 - atan2(before.cross(after), before.dot(after)) / (2 * .pi)
            let area: Double = edgeIndex.edges[incoming].ringArea
            coverage += area > 0 ? min(share, area) : share
            hubOfEdge[outgoing] = hubs.count
        }
        var hub = Wavefront.SkeletonNode(position: edgeIndex.edges[edge].end, coverage: min(coverage, 1))
        hub.vertex = output.addVertex(at: hub.position, coverage: hub.coverage)
        hubs.append(hub)
    }
}
