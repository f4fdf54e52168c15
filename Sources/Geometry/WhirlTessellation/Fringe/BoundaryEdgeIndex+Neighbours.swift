import WhirlGeometry

extension BoundaryEdgeIndex {
    /// Consecutive edges that head into the same quadrant. The two ends of any part of a chain give that part's bounds.
    struct MonotoneChain: BitwiseCopyable {
        var first: Int
        var last: Int
        /// Bit 0 is set if x falls, and bit 1 if y does.
        var quadrant: Int
        /// The chain that continues this chain without turning back or passing a junction, or -1.
        var next: Int = -1

        func opposes(_ other: MonotoneChain) -> Bool { quadrant ^ other.quadrant == 3 }
    }

    /// The wavefronts of edges farther apart than this cannot meet.
    private static var range: Double { 2 * Wavefront.depth * Wavefront.fastestReflexCorner }

    /// Links the monotone chains of the latest ring, which start at index `first`.
    func linkChains(from first: Int) {
        for index in first..<monotoneChains.count {
            let next: Int = index + 1 < monotoneChains.count ? index + 1 : first
            let end: Edge = edges[monotoneChains[index].last]
            if end.next == end.nextOutside, !monotoneChains[index].opposes(monotoneChains[next]) {
                monotoneChains[index].next = next
            }
        }
    }

    /// Lists, for each edge, the edges whose wavefronts it may run into. An R-tree finds pairs of nearby monotone
    /// chains, and each pair is then bisected down to single edges.
    mutating func findNeighbours() {
        neighbours.removeAll()
        budget = min(2_000_000 + 200 * edges.count, 40_000_000)
        var bounds = Box()
        for index in monotoneChains.indices {
            bounds.include(edges[monotoneChains[index].first].start)
            bounds.include(edges[monotoneChains[index].last].end)
        }
        tree.reset(bounds: bounds.outset(by: Self.range), limit: monotoneChains.count)
        for index in monotoneChains.indices {
            tree.add(index, box: box(monotoneChains[index].first, monotoneChains[index].last))
        }
        tree.build()
        for index in monotoneChains.indices where budget > 0 {
            let chain: MonotoneChain = monotoneChains[index]
            candidates.removeAll()
            tree.forEach(near: box(chain.first, chain.last).outset(by: Self.range)) { other in
                if other > index, !areMonotoneTogether(index, other) { candidates.append(other) }
            }
            for place in candidates.indices {
                compare(
                    chain.first, chain.last, with: monotoneChains[candidates[place]].first,
                    monotoneChains[candidates[place]].last)
            }
        }
        guard budget <= 0 else { return }
        neighbours.removeAll()
        for index in edges.indices { edges[index].neighbour = -1 }
    }

    /// Whether two chains join, directly or through a third, without turning back. The wavefront of such a stretch
    /// cannot run into itself.
    @inline(__always)
    private func areMonotoneTogether(_ first: Int, _ second: Int) -> Bool {
        func leads(_ from: Int, to: Int) -> Bool {
            let next: Int = monotoneChains[from].next
            return next == to
                || (next >= 0 && monotoneChains[next].next == to && !monotoneChains[from].opposes(monotoneChains[to]))
        }
        return leads(first, to: second) || leads(second, to: first)
    }

    @inline(__always)
    private func box(_ first: Int, _ last: Int) -> Box { Box(edges[first].start, edges[last].end) }

    /// Records the pairs of edges in range of each other, from parts of two chains, by halving the longer part.
    private mutating func compare(_ first: Int, _ last: Int, with otherFirst: Int, _ otherLast: Int) {
        if last &- first < otherLast &- otherFirst { return compare(otherFirst, otherLast, with: first, last) }
        budget &-= 1
        guard budget > 0 else { return }
        if first < last {
            let middle: Int = (first &+ last) >> 1
            let reach: Box = box(otherFirst, otherLast).outset(by: Self.range)
            @inline(__always)
            func isNear(_ part: Box) -> Bool {
                part.intersects(reach) && (otherFirst < otherLast || isInRange(part, ofLine: otherFirst))
            }
            if isNear(box(first, middle)) { compare(first, middle, with: otherFirst, otherLast) }
            if isNear(box(middle &+ 1, last)) { compare(middle &+ 1, last, with: otherFirst, otherLast) }
        } else if isInRange(edges[first].start, edges[first].end, ofLine: otherFirst),
            isInRange(edges[otherFirst].start, edges[otherFirst].end, ofLine: first)
        {
            // A pair takes memory too.
            budget &-= 4
            edges[first].neighbour = neighbours.append((otherFirst, edges[first].neighbour))
            edges[otherFirst].neighbour = neighbours.append((first, edges[otherFirst].neighbour))
        }
    }

    /// Whether a box is in range of an edge's line, judged by the diagonal of the box that runs across the line.
    @inline(__always)
    private func isInRange(_ box: Box, ofLine edge: Int) -> Bool {
        guard edges[edge].direction.x * edges[edge].direction.y > 0 else {
            return isInRange(box.lower, box.upper, ofLine: edge)
        }
        return isInRange(Vector(box.lower.x, box.upper.y), Vector(box.upper.x, box.lower.y), ofLine: edge)
    }

    @inline(__always)
    private func isInRange(_ a: Vector, _ b: Vector, ofLine edge: Int) -> Bool {
        let origin: Vector = edges[edge].start
        let direction: Vector = edges[edge].direction
        let first: Double = direction.cross(a - origin)
        let second: Double = direction.cross(b - origin)
        return min(first, second) < Self.range && max(first, second) > -Self.range
    }
}
