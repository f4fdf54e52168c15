import WhirlGeometry

extension Wavefront {
    enum Event: BitwiseCopyable {
        /// An edge event: the piece of a line between two corners shrinks to nothing.
        case collapse(Int, Int)
        /// A split event: a reflex corner runs into a line, and divides the wavefront there.
        case split(corner: Int, line: Int)
    }

    /// Distances below this are rounding errors.
    private static let slack: Double = 1e-11

    mutating func runEvents(along edgeIndex: borrowing BoundaryEdgeIndex) {
        events.removeAll()
        budget = 2_000_000 + 1000 * lines.count
        for index in corners.indices {
            scheduleCollapse(after: index)
            scheduleSplits(by: index, along: edgeIndex)
        }
        while let (time, event): (Double, Event) = events.popFirst(before: Self.depth) {
            switch event {
            case .collapse(let first, let second):
                if corners[first].isAlive, corners[first].next == second {
                    collapse(first, second, at: time, along: edgeIndex)
                }
            case .split(let corner, let line):
                if corners[corner].isAlive, let piece: Int = piece(of: line, hitBy: corner, at: time) {
                    split(piece, by: corner, at: time, along: edgeIndex)
                }
            }
        }
    }

    // MARK: Scheduling events

    @inline(__always)
    private mutating func scheduleCollapse(after first: Int) {
        let second: Int = corners[first].next
        let direction: Vector = lines[corners[first].outgoing].direction
        let now: Double = max(corners[first].birth, corners[second].birth)
        let length: Double = direction.dot(corners[second].position(at: now) - corners[first].position(at: now))
        let closing: Double = direction.dot(corners[first].velocity - corners[second].velocity)
        guard length < closing * (Self.depth - now) + Self.slack, closing > -Self.slack else { return }
        events.insert(.collapse(first, second), priority: length > Self.slack ? now + length / closing : now)
    }

    @inline(__always)
    private mutating func scheduleSplits(by corner: Int, along edgeIndex: borrowing BoundaryEdgeIndex) {
        var link: Int = edgeIndex.edges[lines[corners[corner].incoming].edge].neighbour
        guard link >= 0,
            side * lines[corners[corner].incoming].direction.cross(lines[corners[corner].outgoing].direction) < 0
        else { return }
        while link >= 0, budget > 0 {
            let edge: Int = edgeIndex.neighbours[link].edge
            scheduleSplit(by: corner, of: edge, endingAt: edgeIndex.edges[edge].end)
            if lines[edge].bevel >= 0 {
                scheduleSplit(by: corner, of: lines[edge].bevel, endingAt: edgeIndex.edges[edge].end)
            }
            link = edgeIndex.neighbours[link].next
            budget -= 1
        }
    }

    private mutating func scheduleSplit(by index: Int, of line: Int, endingAt end: Vector) {
        let corner: Corner = corners[index]
        let direction: Vector = lines[line].direction
        let gap: Double = side * direction.cross(corner.origin - lines[line].origin) - corner.birth
        let closing: Double = 1 - side * direction.cross(corner.velocity)
        guard gap > Self.slack, gap < closing * (Self.depth - corner.birth) else { return }
        let time: Double = corner.birth + gap / closing
        let hit: Vector = corner.position(at: time)
        let overhang: Double = time * Self.fastestReflexCorner
        guard direction.dot(hit - lines[line].origin) > -overhang, direction.dot(hit - end) < overhang else { return }
        events.insert(.split(corner: index, line: line), priority: time)
    }

    /// The piece of a line that a corner hits, given as the corner at the piece's start. A hit on an adjacent piece is
    /// left to a collapse.
    private mutating func piece(of line: Int, hitBy corner: Int, at time: Double) -> Int? {
        let hit: Vector = corners[corner].position(at: time)
        let direction: Vector = lines[line].direction
        var start: Int = lines[line].corner
        while start >= 0, budget > 0 {
            let end: Int = corners[start].next
            if corners[start].isAlive, start != corner, end != corner, start != corners[corner].next,
                end != corners[corner].previous,
                direction.dot(hit - corners[start].position(at: time)) > -Self.slack,
                direction.dot(hit - corners[end].position(at: time)) < Self.slack
            {
                return start
            }
            start = corners[start].sibling
            budget -= 1
        }
        return nil
    }

    // MARK: Handling events

    private mutating func collapse(
        _ first: Int, _ second: Int, at time: Double, along edgeIndex: borrowing BoundaryEdgeIndex
    ) {
        let a: Corner = corners[first]
        let b: Corner = corners[second]
        let isLast: Bool = a.previous == b.next
        let slower: Corner = a.velocity.dot(a.velocity) < b.velocity.dot(b.velocity) ? a : b
        // Any two of the three lines may be the sides of a long sliver, all of which takes its coverage from here.
        let before: Vector = lines[a.incoming].direction
        let piece: Vector = lines[a.outgoing].direction
        let after: Vector = lines[b.outgoing].direction
        let opposition: Double = isLast ? 1 : -min(0, before.dot(after), before.dot(piece), piece.dot(after))
        let node: Int = addNode(
            at: slower.position(at: time), time: time, opposition: opposition, on: a.outgoing, along: edgeIndex)
        kill(first, at: node)
        kill(second, at: node)
        if isLast {
            kill(a.previous, at: node)
        } else {
            let merged: Int = addCorner(at: node, time: time, after: a.previous, replacing: second)
            schedule(merged, along: edgeIndex)
        }
    }

    private mutating func split(
        _ piece: Int, by corner: Int, at time: Double, along edgeIndex: borrowing BoundaryEdgeIndex
    ) {
        let node: Int = addNode(
            at: corners[corner].position(at: time), time: time, opposition: 1, on: corners[piece].outgoing,
            along: edgeIndex
        )
        kill(corner, at: node)
        // Two corners replace the reflex corner: `onto` leads from its incoming line onto the rest of the piece, and
        // `back` from the first part of the piece onto its outgoing line.
        let onto: Int = addCorner(at: node, time: time, after: corners[corner].previous, replacing: piece)
        corners[onto].link = insert(node, after: corners[piece].link)
        let back: Int = addCorner(at: node, time: time, after: piece, replacing: corner)
        schedule(onto, along: edgeIndex)
        schedule(back, along: edgeIndex)
    }

    private mutating func kill(_ corner: Int, at node: Int) {
        stop(corner, at: node)
        corners[corner].isAlive = false
    }

    /// Adds a corner that ends the piece from `previous`, and starts what is left of the piece from `replaced`.
    private mutating func addCorner(at node: Int, time: Double, after previous: Int, replacing replaced: Int) -> Int {
        let incoming: Int = corners[previous].outgoing
        let outgoing: Int = corners[replaced].outgoing
        let next: Int = corners[replaced].next
        let index: Int = corners.append(
            Corner(
                origin: nodes[node].position, velocity: velocity(from: incoming, to: outgoing), birth: time,
                incoming: incoming,
                outgoing: outgoing, previous: previous, next: next, link: corners[replaced].link,
                sibling: lines[outgoing].corner))
        corners[previous].next = index
        corners[next].previous = index
        lines[outgoing].corner = index
        return index
    }

    private mutating func schedule(_ corner: Int, along edgeIndex: borrowing BoundaryEdgeIndex) {
        scheduleCollapse(after: corners[corner].previous)
        scheduleCollapse(after: corner)
        scheduleSplits(by: corner, along: edgeIndex)
    }

    /// Adds a node where lines met before the full depth. `opposition` is 1 if they met head on, and 0 if their
    /// directions differ by a right angle or less.
    private mutating func addNode(
        at position: Vector, time: Double, opposition: Double, on line: Int,
        along edgeIndex: borrowing BoundaryEdgeIndex
    ) -> Int {
        // The share of the pixel here that is on this wavefront's side of the boundary. Beside one edge it is a half
        // plus the distance. Between two edges, it is the peak at which the coverage across the sliver sums to the
        // sliver's width.
        let beside: Double = 0.5 + time
        let between: Double = 4 * time / (1 + 2 * time)
        var share: Double = beside + (between - beside) * opposition * opposition
        let area: Double = side * edgeIndex.edges[lines[line].edge].ringArea
        if area > 0 { share = min(share, area) }
        return nodes.append(SkeletonNode(position: position, coverage: side > 0 ? share : 1 - share))
    }
}
