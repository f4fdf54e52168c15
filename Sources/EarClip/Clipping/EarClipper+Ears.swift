extension EarClipper {
    /// Cuts a ring into triangles, and returns whether they cover it exactly.
    ///
    /// A cut changes only whether its two neighbours are ears, so only they are tried again. They go to the back of the
    /// queue, which halves the ring in rounds and keeps the ears small.
    mutating func clipEars(ofRingAt start: Int, approximating: Bool) -> Bool {
        var survivor: Int = start
        var tolerance: Double = 0
        var isExact: Bool = true
        while true {
            var (remaining, obstacles): (Int, Int) = enqueueRing(at: survivor)
            var ticket: Int = -1
            while remaining > 2, ticket + 1 < queue.count {
                ticket += 1
                let tip: Int = queue[ticket]
                guard corners[tip].ticket == ticket else { continue }
                let (previous, next): (Int, Int) = (corners[tip].previous, corners[tip].next)
                if turn(at: tip) > 0 {
                    if isBlocked(tip, searchingTree: obstacles > 0) { continue }
                    triangles.append(corners[previous].source)
                    triangles.append(corners[tip].source)
                    triangles.append(corners[next].source)
                } else if !isSpike(tip) {
                    continue
                }
                remove(tip)
                if corners[tip].isObstacle { tree.remove(tip) }
                if reconsider(previous) { obstacles -= 1 }
                if reconsider(next) { obstacles -= 1 }
                remaining -= 1
                survivor = next
            }
            if remaining <= 2 {
                (corners[survivor].isRemoved, corners[corners[survivor].next].isRemoved) = (true, true)
                return isExact
            }

            // No ear is left. Give up the flattest corners, more boldly each time so that this ends soon.
            tolerance = max(4 * tolerance, flattestTurn(inRingAt: survivor))
            if tolerance > 0 { isExact = false }
            guard isExact || approximating else { return false }
            survivor = dropCorners(flatterThan: tolerance, fromRingAt: survivor, count: remaining)
        }
    }

    /// Queues the convex corners, and puts the reflex ones in the tree: what enters a triangle must turn back in it.
    private mutating func enqueueRing(at start: Int) -> (corners: Int, obstacles: Int) {
        queue.removeAll()
        tree.reset(bounds: bounds, limit: corners.count)
        var (count, obstacles): (Int, Int) = (0, 0)
        var index: Int = start
        repeat {
            let turn: Double = turn(at: index)
            corners[index].isObstacle = turn < 0
            if turn < 0 {
                tree.add(index, at: corners[index].position)
                obstacles += 1
            } else if turn > 0 {
                corners[index].ticket = Int32(truncatingIfNeeded: queue.append(index))
            }
            count += 1
            index = corners[index].next
        } while index != start
        if obstacles > 0 { tree.build() }
        return (count, obstacles)
    }

    /// Queues a corner whose neighbour was cut off, and returns whether it has ceased to be an obstacle.
    @inline(__always)
    private mutating func reconsider(_ index: Int) -> Bool {
        let isObstacle: Bool = corners[index].isObstacle
        if isObstacle, turn(at: index) < 0 { return false }
        corners[index].ticket = Int32(truncatingIfNeeded: queue.append(index))
        guard isObstacle else { return false }
        corners[index].isObstacle = false
        tree.remove(index)
        return true
    }

    /// Whether a corner lies in the tip's triangle or on its sides. Other visits to its three points do not count.
    ///
    /// The next corners along are tried first. They are the likeliest, and the only straight ones that can matter.
    @inline(__always)
    private func isBlocked(_ tip: Int, searchingTree: Bool) -> Bool {
        let (previous, next): (Int, Int) = (corners[tip].previous, corners[tip].next)
        let (a, b, c): (Point, Point, Point) = (
            corners[previous].position, corners[tip].position, corners[next].position
        )
        @inline(__always)
        func isInside(_ index: Int) -> Bool {
            let point: Point = corners[index].position
            return orientation(c, a, point) >= 0 && orientation(a, b, point) >= 0 && orientation(b, c, point) >= 0
                && point != a && point != b && point != c
        }
        if isInside(corners[previous].previous) || isInside(corners[next].next) { return true }
        guard searchingTree else { return false }
        var box: Bounds = Bounds(a, b)
        box.include(c)
        return tree.contains(near: box) { group in
            group.reachesLeft(of: c, a) .& group.reachesLeft(of: a, b) .& group.reachesLeft(of: b, c)
        } where: { obstacle in
            obstacle != previous && obstacle != next && isInside(obstacle)
        }
    }

    private func flattestTurn(inRingAt start: Int) -> Double {
        var flattest: Double = .infinity
        var index: Int = start
        repeat {
            flattest = min(flattest, abs(turn(at: index)))
            index = corners[index].next
        } while index != start
        return flattest
    }

    /// Unlinks corners without making triangles of them, and returns one that is left.
    private func dropCorners(flatterThan tolerance: Double, fromRingAt start: Int, count: Int) -> Int {
        var index: Int = start
        for _ in 0..<count {
            if abs(turn(at: index)) <= tolerance { remove(index) }
            index = corners[index].next
        }
        return index
    }
}
