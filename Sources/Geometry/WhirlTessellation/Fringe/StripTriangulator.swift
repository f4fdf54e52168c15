import WhirlCollections
import WhirlGeometry

/// Triangulates the strip that one line of a wavefront has swept out, where that is more than a trapezium.
///
/// The strip is a polygon that is monotone along its line, so its two sides are zipped together from end to end. Where
/// the usual algorithm for monotone polygons would stack a reflex vertex, this adds a vertex opposite it.
struct StripTriangulator: ~Copyable {
    /// How far the triangulation has come along one side of the outline.
    private struct Side {
        var node: Wavefront.SkeletonNode
        var next: Int
        /// 1 for the side that runs anticlockwise, -1 for the clockwise side.
        let step: Int

        /// Takes corners that turn the way this side runs, and adds them anticlockwise.
        @inline(__always)
        func addTriangle(
            _ a: Wavefront.SkeletonNode, _ b: Wavefront.SkeletonNode, _ c: Wavefront.SkeletonNode,
            to output: inout MeshWriter
        ) {
            output.addTriangle(a.vertex, (step > 0 ? b : c).vertex, (step > 0 ? c : b).vertex)
        }
    }

    private var outline: Buffer<Wavefront.SkeletonNode> = Buffer()

    mutating func removeAll() { outline.removeAll() }

    /// Continues the outline, anticlockwise.
    mutating func add(_ node: Wavefront.SkeletonNode) {
        if outline.isEmpty || outline[outline.count - 1].vertex != node.vertex { outline.append(node) }
    }

    /// Continues the outline along a line's chain: forwards on the outside, and backwards on the inside.
    mutating func add(nodesOf line: Int, in wavefront: borrowing Wavefront) {
        var start: Int = outline.count
        var link: Int = wavefront.nodeLists[line].next
        while link >= 0 {
            add(wavefront.nodes[wavefront.nodeLists[link].node])
            link = wavefront.nodeLists[link].next
        }
        var end: Int = outline.count - 1
        while wavefront.side > 0, start < end {
            (outline[start], outline[end]) = (outline[end], outline[start])
            start += 1
            end -= 1
        }
    }

    /// Triangulates the strip of the bevel at an edge's end, if it has one.
    mutating func addBevel(
        after edge: Int, in wavefront: borrowing Wavefront, from apex: Wavefront.SkeletonNode,
        into output: inout MeshWriter
    ) {
        let bevel: Int = wavefront.lines[edge].bevel
        guard bevel >= 0 else { return }
        removeAll()
        add(apex)
        add(nodesOf: bevel, in: wavefront)
        triangulate(along: wavefront.lines[bevel].direction, into: &output)
    }

    func triangulate(along direction: Vector, into output: inout MeshWriter) {
        guard outline.count > 2 else { return }
        @inline(__always)
        func along(_ node: Wavefront.SkeletonNode) -> Double { direction.dot(node.position) }
        var first = 0
        for index in outline.indices where along(outline[index]) < along(outline[first]) { first = index }
        var last: Int = neighbour(of: first, by: 1)
        for index in outline.indices where along(outline[index]) > along(outline[last]) { last = index }

        // `near` is the side whose next node comes first along the line, and it advances to that node.
        var near = Side(node: outline[first], next: neighbour(of: first, by: 1), step: 1)
        var far = Side(node: outline[first], next: neighbour(of: first, by: -1), step: -1)
        while near.next != last || far.next != last {
            if near.next == last || (far.next != last && along(outline[far.next]) < along(outline[near.next])) {
                swap(&near, &far)
            }
            let node: Wavefront.SkeletonNode = outline[near.next]
            let ahead: Wavefront.SkeletonNode = outline[far.next]
            near.next = neighbour(of: near.next, by: near.step)
            let isVisible: Bool =
                along(far.node) >= along(near.node)
                || Double(near.step) * orientation(near.node.position, node.position, far.node.position) >= 0
            if isVisible { near.addTriangle(near.node, node, far.node, to: &output) }

            // A vertex opposite the node keeps the coverage of a thin place from being smeared along the line.
            let behind: Double = along(node) - along(far.node)
            let before: Double = along(ahead) - along(node)
            if !isVisible || (behind > 1 && (before > 1 || near.next != last)) {
                var opposite: Wavefront.SkeletonNode = far.node.mixed(with: ahead, by: behind / (behind + before))
                opposite = opposite.mixed(with: node, by: Self.clearance / (node.position - opposite.position).length)
                opposite.vertex = output.addVertex(at: opposite.position, coverage: opposite.coverage)
                near.addTriangle(far.node, opposite, ahead, to: &output)
                if !isVisible { near.addTriangle(near.node, opposite, far.node, to: &output) }
                near.addTriangle(isVisible ? far.node : near.node, node, opposite, to: &output)
                far.node = opposite
            }
            near.node = node
        }
        near.addTriangle(near.node, outline[last], far.node, to: &output)
    }

    @inline(__always)
    private func neighbour(of index: Int, by step: Int) -> Int {
        let moved: Int = index &+ step
        return moved < 0 ? outline.count &- 1 : moved == outline.count ? 0 : moved
    }

    /// An added vertex is this far inside the strip and not on its side, where a rasteriser could open a crack.
    private static let clearance: Double = 1.0 / 512
}

extension Wavefront.SkeletonNode {
    /// A node part of the way to another. The fraction is kept between 0 and 1, and NaN counts as 0.
    fileprivate func mixed(with other: Self, by fraction: Double) -> Self {
        let t: Double = fraction > 0 ? min(fraction, 1) : 0
        return Self(
            position: position + (other.position - position) * t, coverage: coverage + (other.coverage - coverage) * t)
    }
}
