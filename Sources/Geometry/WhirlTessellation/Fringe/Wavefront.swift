import WhirlCollections
import WhirlGeometry

/// Moves every edge of a boundary half a pixel to one side, and stops each part of an edge where it meets another.
/// `Fringe` runs one wavefront inwards and one outwards.
///
/// This is the first half pixel of the straight skeleton. The strips that the edges sweep out never overlap, however
/// thin the fill or its gaps are, and each strip's far side is a chain of `nodes` that it shares with its neighbours.
/// Time is measured as the distance that the edges have moved.
struct Wavefront: ~Copyable {
    /// A moving edge of the boundary, or a bevel: an edge that starts with no length and blunts a sharp corner. Bevels
    /// come after all the edges in `lines`.
    struct Line: BitwiseCopyable {
        var origin: Vector
        var direction: Vector
        /// The boundary edge that this line is or, for a bevel, at whose end it lies.
        var edge: Int
        /// The bevel at this line's end, or -1.
        var bevel: Int = -1
        /// The newest corner at which a piece of this line starts. `sibling` leads to the older corners.
        var corner: Int
    }

    /// A vertex of the wavefront, where two moving lines meet. From here to `next` runs a piece of the line `outgoing`.
    struct Corner: BitwiseCopyable {
        var origin: Vector
        var velocity: Vector
        var birth: Double
        var incoming: Int
        var outgoing: Int
        var previous: Int
        var next: Int
        /// The link of `outgoing`'s chain after which this piece's nodes belong.
        var link: Int
        /// The next older corner with the same `outgoing`, or -1.
        var sibling: Int = -1
        /// The node at which the corner came to rest, if it got to the full depth; otherwise -1.
        var node: Int = -1
        var isAlive: Bool = true

        func position(at time: Double) -> Vector { origin + velocity * (time - birth) }
    }

    /// Where a corner stopped, at an event or at the full depth. Each node becomes a vertex of the mesh.
    struct SkeletonNode: BitwiseCopyable {
        var position: Vector
        var coverage: Double
        var vertex: UInt32 = 0
        var isAtFullDepth: Bool = false
    }

    /// The mesh's vertices at the ends of a chain.
    typealias Span = (start: UInt32, end: UInt32)

    /// Just under half a pixel, so that the two sides of a line one pixel wide do not quite meet.
    static let depth: Double = 0.5 - 1.0 / 512
    /// A reflex corner is bevelled if the cosine of its turn is below this: a turn of more than about 100 degrees.
    static let sharpCosine: Double = -0.18
    /// A bound on the speed of a reflex corner, in edge speeds. Bevelling keeps any from being faster.
    static let fastestReflexCorner: Double = 1.57

    /// 1 for the wavefront that moves into the fill, -1 for the wavefront that moves out.
    let side: Double
    var lines: Buffer<Line> = Buffer()
    var corners: Buffer<Corner> = Buffer()
    var nodes: Buffer<SkeletonNode> = Buffer()
    /// Each line's nodes, in order along it. Link n is the head of line n's chain, and holds no node.
    var nodeLists: Buffer<(node: Int, next: Int)> = Buffer()
    var events: PriorityQueue<Double, Event> = PriorityQueue()
    /// The comparisons left for finding split events, which bounds the time that they take.
    var budget: Int = 0

    init(side: Double) { self.side = side }

    /// Runs the wavefront to its full depth, and adds its nodes to the mesh.
    mutating func advance(from edgeIndex: borrowing BoundaryEdgeIndex, on grid: SnapGrid, into output: inout MeshWriter)
    {
        start(from: edgeIndex)
        runEvents(along: edgeIndex)
        for index in corners.indices where corners[index].isAlive {
            let node: Int = nodes.append(
                SkeletonNode(
                    position: corners[index].position(at: Self.depth), coverage: side > 0 ? 1 : 0, isAtFullDepth: true)
            )
            stop(index, at: node)
            corners[index].node = node
        }
        for index in nodes.indices {
            nodes[index].position = grid.snap(nodes[index].position)
            nodes[index].vertex = output.addVertex(at: nodes[index].position, coverage: nodes[index].coverage)
        }
    }

    /// Appends the rings in which the wavefront has come to rest, and the mesh's vertex for each of their points.
    func trace(into rings: inout Rings, vertices: inout Buffer<UInt32>) {
        for first in corners.indices where corners[first].isAlive {
            var index: Int = first
            while corners[index].isAlive {
                rings.points.append(nodes[corners[index].node].position)
                vertices.append(nodes[corners[index].node].vertex)
                corners[index].isAlive = false
                index = corners[index].next
            }
            rings.closeRing()
            vertices.resize(to: rings.points.count)
        }
    }

    func firstNode(of line: Int) -> SkeletonNode { nodes[nodeLists[nodeLists[line].next].node] }

    /// The ends of a line's chain, if there is nothing between them and both got to the full depth.
    @inline(__always)
    func span(of line: Int) -> Span? {
        var link: Int = nodeLists[line].next
        let start: UInt32 = nodes[nodeLists[link].node].vertex
        var end: UInt32 = start
        while link >= 0 {
            let vertex: UInt32 = nodes[nodeLists[link].node].vertex
            guard nodes[nodeLists[link].node].isAtFullDepth, vertex == end || end == start else { return nil }
            end = vertex
            link = nodeLists[link].next
        }
        return (start, end)
    }

    /// Makes a line for each edge, and at its start a corner with the same index.
    private mutating func start(from edgeIndex: borrowing BoundaryEdgeIndex) {
        lines.removeAll()
        nodes.removeAll()
        for index in edgeIndex.edges.indices {
            lines.append(
                Line(
                    origin: edgeIndex.edges[index].start, direction: edgeIndex.edges[index].direction, edge: index,
                    corner: index))
        }
        corners.resize(to: lines.count)
        func successor(of edge: Int) -> Int {
            side > 0 ? edgeIndex.edges[edge].next : edgeIndex.edges[edge].nextOutside
        }
        for index in edgeIndex.edges.indices {
            let next: Int = successor(of: index)
            let before: Vector = lines[index].direction
            let after: Vector = lines[next].direction
            var previous: Int = index
            if before.dot(after) < Self.sharpCosine, side * before.cross(after) < 0 {
                let direction: Vector = (after - before).perpendicular * side
                previous = lines.append(
                    Line(origin: lines[next].origin, direction: direction.normalized, edge: index, corner: lines.count))
                lines[index].bevel = previous
                corners.append(firstCorner(from: index, to: previous))
            }
            corners[next] = firstCorner(from: previous, to: next)
        }
        for index in corners.indices { corners[corners[index].previous].next = index }
        nodeLists.reset(repeating: (node: -1, next: -1), count: lines.count)
    }

    @inline(__always)
    private func firstCorner(from incoming: Int, to outgoing: Int) -> Corner {
        Corner(
            origin: lines[outgoing].origin, velocity: velocity(from: incoming, to: outgoing), birth: 0,
            incoming: incoming,
            outgoing: outgoing, previous: incoming, next: -1, link: outgoing)
    }

    /// The velocity of the corner where two lines meet, which lies along their bisector.
    @inline(__always)
    func velocity(from incoming: Int, to outgoing: Int) -> Vector {
        let before: Vector = lines[incoming].direction
        let after: Vector = lines[outgoing].direction
        let sum: Vector = before + after
        let square: Double = sum.dot(sum)
        var slide: Double = 2 * side * before.cross(after) / square
        // No reflex corner is this sharp, so the corner is convex and the lines close like a zip, whatever sign the
        // rounding gave.
        if square < 1 { slide = square > 1e-18 ? abs(slide) : 2e9 }
        return after.perpendicular * side + after * slide
    }

    /// Adds the node where a corner ends to the chains on both sides of it.
    @inline(__always)
    mutating func stop(_ corner: Int, at node: Int) {
        insert(node, after: corners[corners[corner].previous].link)
        corners[corner].link = insert(node, after: corners[corner].link)
    }

    @inline(__always) @discardableResult
    mutating func insert(_ node: Int, after link: Int) -> Int {
        let inserted: Int = nodeLists.append((node, nodeLists[link].next))
        nodeLists[link].next = inserted
        return inserted
    }
}
