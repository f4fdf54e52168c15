import WhirlPlanar

extension EarClipper {
    /// The part of a ring that has not been cut into triangles yet.
    private struct RemainingRing {
        /// Any corner that is still in the ring.
        var corner: Int
        var count: Int = 0
        var obstacles: Int = 0
    }

    /// Cuts a ring into triangles, and returns whether they cover it exactly.
    mutating func clipRing(at start: Int, approximating: Bool) -> Bool {
        var rest: RemainingRing = enqueueRing(at: start)
        var tolerance: Double = 0
        while true {
            clipEars(of: &rest)
            if rest.count <= 2 {
                corners[rest.corner].isRemoved = true
                corners[corners[rest.corner].next].isRemoved = true
                return tolerance == 0
            }
            // No ear is left. Drop the flattest corners, with a tolerance that grows fourfold so that this ends soon.
            tolerance = max(4 * tolerance, flattestTurn(in: rest))
            guard tolerance == 0 || approximating else { return false }
            rest = enqueueRing(at: dropCorners(flatterThan: tolerance, from: rest))
        }
    }

    /// Cuts off ears until the queue of candidates is empty.
    ///
    /// A cut can make ears only of its two neighbours, so only they are tried again. They go to the back of the queue,
    /// which thins the ring in rounds and keeps the ears small. But a neighbour whose diagonal is less than twice that
    /// of the first ear is cut at once, which follows a narrow corridor through the same few nodes of the tree.
    private mutating func clipEars(of rest: inout RemainingRing) {
        var queuePosition = 0
        while queuePosition < queue.count {
            var tip: Int = queue[queuePosition]
            defer { queuePosition += 1 }
            guard corners[tip].queuePosition == queuePosition else { continue }
            let limit: Double = 4 * squaredDiagonal(of: tip)
            while rest.count > 2, clipIfEar(tip, of: &rest) {
                let previous: Int = corners[tip].previous
                let next: Int = corners[tip].next
                let before: Double = squaredDiagonal(of: previous)
                let after: Double = squaredDiagonal(of: next)
                guard min(before, after) < limit else { break }
                tip = before < after ? previous : next
            }
        }
    }

    @inline(__always)
    private mutating func clipIfEar(_ tip: Int, of rest: inout RemainingRing) -> Bool {
        let previous: Int = corners[tip].previous
        let next: Int = corners[tip].next
        corners[tip].queuePosition = -1
        if turn(at: tip) > 0 {
            if isBlocked(tip, searchingTree: rest.obstacles > 0) { return false }
            let end: Int = triangles.count
            triangles.resize(to: end &+ 3)
            triangles[end] = corners[previous].source
            triangles[end &+ 1] = corners[tip].source
            triangles[end &+ 2] = corners[next].source
        } else if !isSpike(tip) {
            return false
        }
        remove(tip)
        if corners[tip].isObstacle { tree.remove(tip) }
        if reconsider(previous) { rest.obstacles &-= 1 }
        if reconsider(next) { rest.obstacles &-= 1 }
        rest.corner = next
        rest.count &-= 1
        return true
    }

    /// Queues the convex corners as candidate ears, and puts the reflex corners in the tree as obstacles. No others
    /// need testing: a boundary that enters an ear's triangle must have a reflex corner inside it.
    private mutating func enqueueRing(at start: Int) -> RemainingRing {
        queue.removeAll()
        tree.reset(bounds: bounds, limit: corners.count)
        var rest = RemainingRing(corner: start)
        var index: Int = start
        repeat {
            let turn: Double = turn(at: index)
            corners[index].isObstacle = turn < 0
            if turn < 0 {
                tree.add(index, at: corners[index].position)
                rest.obstacles += 1
            } else if turn > 0 {
                corners[index].queuePosition = Int32(truncatingIfNeeded: queue.append(index))
            }
            rest.count += 1
            index = corners[index].next
        } while index != start
        if rest.obstacles > 0 { tree.build() }
        return rest
    }

    /// Queues a corner whose neighbour was cut off, unless it is still reflex. Returns whether it has ceased to be an
    /// obstacle.
    @inline(__always)
    private mutating func reconsider(_ index: Int) -> Bool {
        let isObstacle: Bool = corners[index].isObstacle
        if isObstacle, turn(at: index) < 0 { return false }
        corners[index].queuePosition = Int32(truncatingIfNeeded: queue.append(index))
        guard isObstacle else { return false }
        corners[index].isObstacle = false
        tree.remove(index)
        return true
    }

    /// Whether another corner lies in the tip's triangle or on its sides. Corners at the triangle's own three points do
    /// not count.
    ///
    /// The two corners just beyond the triangle are tried first. They are the likeliest to block it, and the only
    /// collinear corners that can.
    @inline(__always)
    private func isBlocked(_ tip: Int, searchingTree: Bool) -> Bool {
        let previous: Int = corners[tip].previous
        let next: Int = corners[tip].next
        let a: Vector = corners[previous].position
        let b: Vector = corners[tip].position
        let c: Vector = corners[next].position
        @inline(__always)
        func isInside(_ index: Int) -> Bool {
            let point: Vector = corners[index].position
            return orientation(c, a, point) >= 0 && orientation(a, b, point) >= 0 && orientation(b, c, point) >= 0
                && point != a && point != b && point != c
        }
        if isInside(corners[previous].previous) || isInside(corners[next].next) { return true }
        guard searchingTree else { return false }
        var box = Box(a, b)
        box.include(c)
        return tree.contains(near: box) { group in
            group.reachesLeft(of: c, a) .& group.reachesLeft(of: a, b) .& group.reachesLeft(of: b, c)
        } where: { obstacle in
            obstacle != previous && obstacle != next && isInside(obstacle)
        }
    }

    /// The squared distance between the tip's neighbours. Infinite for a reflex corner, which has no diagonal.
    @inline(__always)
    private func squaredDiagonal(of tip: Int) -> Double {
        let diagonal: Vector = corners[corners[tip].next].position - corners[corners[tip].previous].position
        return corners[tip].isObstacle ? .infinity : diagonal.x * diagonal.x + diagonal.y * diagonal.y
    }

    private func flattestTurn(in rest: RemainingRing) -> Double {
        var index: Int = rest.corner
        var flattest: Double = .infinity
        for _ in 0..<rest.count {
            flattest = min(flattest, abs(turn(at: index)))
            index = corners[index].next
        }
        return flattest
    }

    /// Unlinks the flat corners without making triangles of them, and returns a corner that remains.
    private func dropCorners(flatterThan tolerance: Double, from rest: RemainingRing) -> Int {
        var index: Int = rest.corner
        for _ in 0..<rest.count {
            if abs(turn(at: index)) <= tolerance { remove(index) }
            index = corners[index].next
        }
        return index
    }
}
