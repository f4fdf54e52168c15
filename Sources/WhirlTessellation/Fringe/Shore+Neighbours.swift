import EarClip
import WhirlGeometry

extension Shore {
    /// Consecutive edges that head into the same quadrant. The ends of any part of a run give that part's bounds.
    struct Run: BitwiseCopyable {
        var first: Int
        var last: Int
        /// Bit 0 is set if x falls, and bit 1 if y does.
        var quadrant: Int
        /// The run that goes on from this one without turning back or passing a junction, or -1.
        var next: Int = -1

        func opposes(_ other: Run) -> Bool { quadrant ^ other.quadrant == 3 }
    }

    /// Edges farther apart than this cannot meet each other's fronts.
    private static var range: Double { 2 * Front.depth * Front.fastestReflexCorner }

    /// Links the runs of the latest ring, which start at `first`.
    func linkRuns(from first: Int) {
        for index in first..<runs.count {
            let (next, end): (Int, Edge) = (index + 1 < runs.count ? index + 1 : first, edges[runs[index].last])
            if end.next == end.nextOutside, !runs[index].opposes(runs[next]) { runs[index].next = next }
        }
    }

    /// Lists for each edge those whose fronts it may run into.
    mutating func findNeighbours() {
        neighbours.removeAll()
        budget = min(2_000_000 + 200 * edges.count, 40_000_000)
        var bounds: Bounds = .empty
        for index in runs.indices {
            bounds.include(edges[runs[index].first].start)
            bounds.include(edges[runs[index].last].end)
        }
        tree.reset(bounds: bounds.expanded(by: Self.range), limit: runs.count)
        for index in runs.indices { tree.add(index, box: box(runs[index].first, runs[index].last)) }
        tree.build()
        for index in runs.indices where budget > 0 {
            let run: Run = runs[index]
            candidates.removeAll()
            tree.forEach(near: box(run.first, run.last).expanded(by: Self.range)) { other in
                if other > index, !formOneSlope(index, other) { candidates.append(other) }
            }
            for place in candidates.indices {
                compare(run.first, run.last, with: runs[candidates[place]].first, runs[candidates[place]].last)
            }
        }
        guard budget <= 0 else { return }
        neighbours.removeAll()
        for index in edges.indices { edges[index].neighbour = -1 }
    }

    /// Runs that join, directly or by a third, and never turn back make a slope, whose front cannot run into itself.
    @inline(__always)
    private func formOneSlope(_ first: Int, _ second: Int) -> Bool {
        func leads(_ from: Int, to: Int) -> Bool {
            let next: Int = runs[from].next
            return next == to || (next >= 0 && runs[next].next == to && !runs[from].opposes(runs[to]))
        }
        return leads(first, to: second) || leads(second, to: first)
    }

    @inline(__always)
    private func box(_ first: Int, _ last: Int) -> Bounds { Bounds(edges[first].start, edges[last].end) }

    /// Notes the pairs of edges from parts of two runs that are in range, by halving the longer part.
    private mutating func compare(_ first: Int, _ last: Int, with otherFirst: Int, _ otherLast: Int) {
        if last &- first < otherLast &- otherFirst { return compare(otherFirst, otherLast, with: first, last) }
        budget &-= 1
        guard budget > 0 else { return }
        if first < last {
            let (middle, reach): (Int, Bounds) = (
                (first &+ last) >> 1, box(otherFirst, otherLast).expanded(by: Self.range)
            )
            @inline(__always)
            func isNear(_ part: Bounds) -> Bool {
                part.overlaps(reach) && (otherFirst < otherLast || isInRange(part, ofLine: otherFirst))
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

    /// Judged by the box's diagonal that lies across the line.
    @inline(__always)
    private func isInRange(_ box: Bounds, ofLine edge: Int) -> Bool {
        guard edges[edge].direction.x * edges[edge].direction.y > 0 else {
            return isInRange(box.low, box.high, ofLine: edge)
        }
        return isInRange(Point(box.low.x, box.high.y), Point(box.high.x, box.low.y), ofLine: edge)
    }

    @inline(__always)
    private func isInRange(_ a: Point, _ b: Point, ofLine edge: Int) -> Bool {
        let (origin, direction): (Point, Point) = (edges[edge].start, edges[edge].direction)
        let (first, second): (Double, Double) = (direction.cross(a - origin), direction.cross(b - origin))
        return min(first, second) < Self.range && max(first, second) > -Self.range
    }
}
