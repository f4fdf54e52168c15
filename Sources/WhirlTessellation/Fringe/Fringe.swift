import EarClip
import Foundation
import WhirlGeometry

/// Anti-aliases a boundary with a band one pixel wide, across which the coverage falls from 1 to 0.
///
/// Each edge gets the strip between the two fronts that it sends out, nearly always as two triangles.
struct Fringe: ~Copyable {
    /// The fully covered part of the fill, which is left to be triangulated.
    private(set) var core: Rings = Rings()
    /// The mesh's vertex for each point of `core`.
    private(set) var coreVertices: Buffer<UInt32> = Buffer()

    private var shore: Shore = Shore()
    private var inner: Front = Front(side: 1)
    private var outer: Front = Front(side: -1)
    private var innerChain: Buffer<Front.Node> = Buffer()
    private var outerChain: Buffer<Front.Node> = Buffer()
    /// For an edge that starts where wedges of the fill touch, the vertex at that point.
    private var hubs: Buffer<UInt32?> = Buffer()

    mutating func lay(along boundary: borrowing Boundary, on grid: Grid, into output: inout MeshWriter) {
        shore.survey(boundary)
        inner.advance(from: shore, on: grid, into: &output)
        outer.advance(from: shore, on: grid, into: &output)
        inner.trace(into: &core, vertices: &coreVertices)
        addHubs(into: &output)
        for edge in shore.edges.indices {
            inner.copyChain(of: edge, into: &innerChain)
            outer.copyChain(of: edge, into: &outerChain)
            addStrip(along: shore.edges[edge], into: &output)
            let (inside, outside): (UInt32, UInt32) = (
                innerChain[innerChain.count - 1].vertex, outerChain[outerChain.count - 1].vertex
            )
            let hub: UInt32? = hubs[shore.edges[edge].next]
            if let hub { output.addTriangle(inside, outside, hub) }
            if let hub: UInt32 = hubs[edge] { output.addTriangle(outerChain[0].vertex, innerChain[0].vertex, hub) }
            if inner.lines[edge].bevel >= 0 {
                inner.addFan(from: hub ?? outside, to: inner.lines[edge].bevel, into: &output)
            }
            if outer.lines[edge].bevel >= 0 {
                outer.addFan(from: hub ?? inside, to: outer.lines[edge].bevel, into: &output)
            }
        }
    }

    /// Where wedges touch, their strips leave a hole. A vertex in it has their share of the full turn as its coverage.
    private mutating func addHubs(into output: inout MeshWriter) {
        hubs.reset(repeating: nil, count: shore.edges.count)
        guard shore.hasTouchingWedges else { return }
        for first in shore.edges.indices
        where shore.edges[first].next != shore.edges[first].nextOutside && hubs[shore.edges[first].next] == nil {
            var angle: Double = 0
            shore.forEachWedge(atEndOf: first) { incoming, outgoing in
                let (before, after): (Point, Point) = (shore.edges[incoming].direction, shore.edges[outgoing].direction)
                angle += .pi - atan2(before.cross(after), before.dot(after))
            }
            let hub: UInt32 = output.addVertex(at: shore.edges[first].end, coverage: min(1, angle / (2 * .pi)))
            shore.forEachWedge(atEndOf: first) { _, outgoing in hubs[outgoing] = hub }
        }
    }

    /// Triangulates the strip between the two chains. Each node between a chain's ends gets a foot on the edge, so that
    /// a thin place fades only the part of the edge that is beside it.
    private func addStrip(along edge: Shore.Edge, into output: inout MeshWriter) {
        let (lastInner, lastOuter): (Int, Int) = (innerChain.count - 1, outerChain.count - 1)
        guard lastInner > 1 || lastOuter > 1 else {
            output.addTriangle(innerChain[0].vertex, outerChain[0].vertex, outerChain[lastOuter].vertex)
            output.addTriangle(innerChain[0].vertex, outerChain[lastOuter].vertex, innerChain[lastInner].vertex)
            return
        }
        func along(_ node: Front.Node) -> Double { edge.direction.dot(node.position - edge.start) }
        func across(_ node: Front.Node) -> Double { abs(edge.direction.cross(node.position - edge.start)) }
        func foot(between a: Front.Node, _ b: Front.Node) -> Front.Node {
            a.mixed(with: b, by: across(a) / (across(a) + across(b)))
        }

        let end: Double = along(foot(between: innerChain[lastInner], outerChain[lastOuter]))
        var reached: Double = along(foot(between: innerChain[0], outerChain[0]))
        var (i, o): (Int, Int) = (0, 0)
        var previousFoot: UInt32?
        while i + 1 < lastInner || o + 1 < lastOuter {
            let isInner: Bool =
                o + 1 >= lastOuter || (i + 1 < lastInner && along(innerChain[i + 1]) < along(outerChain[o + 1]))
            let node: Front.Node = isInner ? innerChain[i + 1] : outerChain[o + 1]
            let from: Front.Node = isInner ? outerChain[o] : innerChain[i]
            let to: Front.Node = isInner ? outerChain[min(o + 1, lastOuter)] : innerChain[min(i + 1, lastInner)]
            reached = min(max(along(node), reached), end)
            let opposite: Front.Node = from.mixed(with: to, by: (reached - along(from)) / (along(to) - along(from)))
            let vertex: UInt32 = output.addVertex(
                at: edge.start + edge.direction * reached, coverage: foot(between: node, opposite).coverage)

            output.addTriangle(innerChain[i].vertex, previousFoot ?? outerChain[o].vertex, vertex)
            output.addTriangle(outerChain[o].vertex, vertex, previousFoot ?? vertex)
            if isInner {
                output.addTriangle(innerChain[i].vertex, vertex, node.vertex)
                i += 1
            } else {
                output.addTriangle(outerChain[o].vertex, node.vertex, vertex)
                o += 1
            }
            previousFoot = vertex
        }
        guard let lastFoot: UInt32 = previousFoot else { return }
        output.addTriangle(innerChain[i].vertex, lastFoot, innerChain[lastInner].vertex)
        output.addTriangle(outerChain[o].vertex, outerChain[lastOuter].vertex, lastFoot)
        output.addTriangle(innerChain[lastInner].vertex, lastFoot, outerChain[lastOuter].vertex)
    }
}

extension Front {
    /// Lists a line's nodes, each once.
    @inline(__always)
    fileprivate func copyChain(of line: Int, into chain: inout Buffer<Node>) {
        chain.removeAll()
        var link: Int = chains[line].next
        while link >= 0 {
            let node: Node = nodes[chains[link].node]
            if chain.isEmpty || chain[chain.count - 1].vertex != node.vertex { chain.append(node) }
            link = chains[link].next
        }
    }

    /// Joins a vertex to each step of a bevel's chain.
    fileprivate func addFan(from apex: UInt32, to bevel: Int, into output: inout MeshWriter) {
        var link: Int = chains[bevel].next
        while chains[link].next >= 0 {
            let (a, b): (UInt32, UInt32) = (
                nodes[chains[link].node].vertex, nodes[chains[chains[link].next].node].vertex
            )
            output.addTriangle(apex, side > 0 ? b : a, side > 0 ? a : b)
            link = chains[link].next
        }
    }
}

extension Front.Node {
    /// A node part of the way to another. The fraction is kept between 0 and 1, and NaN counts as 0.
    fileprivate func mixed(with other: Self, by fraction: Double) -> Self {
        let t: Double = fraction > 0 ? min(fraction, 1) : 0
        return Self(
            position: position + (other.position - position) * t, coverage: coverage + (other.coverage - coverage) * t)
    }
}
