import EarClip
import WhirlGeometry

/// Triangulates what one line has swept out, where that is more than a trapezium. The outline of such a strip never
/// doubles back along its line, so its two sides can be zipped together from one end to the other.
struct Strip: ~Copyable {
    private var outline: Buffer<Front.Node> = Buffer()

    mutating func removeAll() { outline.removeAll() }

    /// Continues the outline, anticlockwise.
    mutating func add(_ node: Front.Node) {
        if outline.isEmpty || outline[outline.count - 1].vertex != node.vertex { outline.append(node) }
    }

    /// Continues the outline along a line's chain: forwards on the outside, and backwards on the inside.
    mutating func add(chainOf line: Int, in front: borrowing Front) {
        var start: Int = outline.count
        var link: Int = front.chains[line].next
        while link >= 0 {
            add(front.nodes[front.chains[link].node])
            link = front.chains[link].next
        }
        var end: Int = outline.count - 1
        while front.side > 0, start < end {
            (outline[start], outline[end]) = (outline[end], outline[start])
            (start, end) = (start + 1, end - 1)
        }
    }

    /// Triangulates the strip of the bevel at an edge's end, if it has one.
    mutating func addBevel(
        after edge: Int, in front: borrowing Front, from apex: Front.Node, into output: inout MeshWriter
    ) {
        let bevel: Int = front.lines[edge].bevel
        guard bevel >= 0 else { return }
        removeAll()
        add(apex)
        add(chainOf: bevel, in: front)
        triangulate(along: front.lines[bevel].direction, into: &output)
    }

    func triangulate(along direction: Point, into output: inout MeshWriter) {
        let count: Int = outline.count
        guard count > 2 else { return }
        func along(_ node: Front.Node) -> Double { direction.dot(node.position) }
        func step(_ index: Int, by offset: Int) -> Int {
            index + offset < 0 ? count - 1 : index + offset == count ? 0 : index + offset
        }
        var first: Int = 0
        for index in 1..<count where along(outline[index]) < along(outline[first]) { first = index }
        var last: Int = step(first, by: 1)
        for index in 0..<count where along(outline[index]) > along(outline[last]) { last = index }

        // The two sides take turns as the near one, which moves on. Going by +1 is anticlockwise.
        var near: (node: Front.Node, next: Int, offset: Int) = (outline[first], step(first, by: 1), 1)
        var far: (node: Front.Node, next: Int, offset: Int) = (outline[first], step(first, by: -1), -1)
        func add(_ a: Front.Node, _ b: Front.Node, _ c: Front.Node) {
            output.addTriangle(a.vertex, (near.offset > 0 ? b : c).vertex, (near.offset > 0 ? c : b).vertex)
        }
        while near.next != last || far.next != last {
            if near.next == last || (far.next != last && along(outline[far.next]) < along(outline[near.next])) {
                swap(&near, &far)
            }
            let (node, ahead): (Front.Node, Front.Node) = (outline[near.next], outline[far.next])
            near.next = step(near.next, by: near.offset)
            let isVisible: Bool =
                along(far.node) >= along(near.node)
                || Double(near.offset) * orientation(near.node.position, node.position, far.node.position) >= 0
            if isVisible { add(near.node, node, far.node) }

            // A vertex opposite the node keeps the coverage of a thin place from being drawn out along the line.
            let (behind, before): (Double, Double) = (along(node) - along(far.node), along(ahead) - along(node))
            if !isVisible || (behind > 1 && (before > 1 || near.next != last)) {
                var opposite: Front.Node = far.node.mixed(with: ahead, by: behind / (behind + before))
                opposite = opposite.mixed(with: node, by: Self.clearance / (node.position - opposite.position).length)
                opposite.vertex = output.addVertex(at: opposite.position, coverage: opposite.coverage)
                add(far.node, opposite, ahead)
                if !isVisible { add(near.node, opposite, far.node) }
                add(isVisible ? far.node : near.node, node, opposite)
                far.node = opposite
            }
            near.node = node
        }
        add(near.node, outline[last], far.node)
    }

    /// An added vertex is this far inside the strip and not on its side, where a rasteriser could open a crack.
    private static let clearance: Double = 1.0 / 512
}

extension Front.Node {
    /// A node part of the way to another. The fraction is kept between 0 and 1, and NaN counts as 0.
    fileprivate func mixed(with other: Self, by fraction: Double) -> Self {
        let t: Double = fraction > 0 ? min(fraction, 1) : 0
        return Self(
            position: position + (other.position - position) * t, coverage: coverage + (other.coverage - coverage) * t)
    }
}
