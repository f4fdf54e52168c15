extension EarClipper {
    /// An edge as seen from a point where several corners meet.
    struct Spoke: BitwiseCopyable {
        /// The corner at the edge's start.
        var corner: Int
        var farEnd: Point
        var isOutgoing: Bool
    }

    /// Relinks rings that touch, so that each corner spans one wedge of the polygon and shared edges cancel.
    mutating func weld() {
        removeSpikes()
        splitTouchedEdges()
        sorter.entries.removeAll()
        for index in corners.indices where !corners[index].isRemoved {
            // Any key will do that brings equal points together. Adding zero makes -0 equal to 0.
            let (x, y): (UInt64, UInt64) = (
                (corners[index].position.x + 0).bitPattern, (corners[index].position.y + 0).bitPattern
            )
            sorter.add(
                index, key: Int(((x ^ x >> 32) &* 0x9E37_79B9_7F4A_7C15 &+ (y ^ y >> 32) &* 0xC2B2_AE3D_27D4_EB4F) >> 1)
            )
        }
        sorter.sort()
        var start: Int = 0
        while start < sorter.entries.count {
            let position: Point = corners[sorter.entries[start].item].position
            var end: Int = start + 1
            while end < sorter.entries.count, corners[sorter.entries[end].item].position == position { end += 1 }
            if end - start > 1 { relink(start..<end, around: position) }
            start = end
        }
    }

    /// Gives an edge a corner wherever another corner lies on it.
    private mutating func splitTouchedEdges() {
        tree.reset(bounds: bounds, limit: corners.count)
        for index in corners.indices where !corners[index].isRemoved {
            tree.add(index, box: Bounds(low: corners[index].position, high: corners[index].position))
        }
        tree.build()
        for index in corners.indices where !corners[index].isRemoved {
            let next: Int = corners[index].next
            let (from, to): (Point, Point) = (corners[index].position, corners[next].position)
            let ascends: Bool = isBelow(from, to)
            queue.removeAll()
            tree.forEach(near: Bounds(from, to)) { group in
                group.reachesLeft(of: from, to) && group.reachesLeft(of: to, from)
            } _: { other in
                let point: Point = corners[other].position
                guard orientation(from, to, point) == 0, point != from, point != to else { return }
                if isBelow(from, point) == isBelow(point, to) { queue.append(other) }
            }
            queue.sort(queue.indices) { isBelow(corners[$0].position, corners[$1].position) == ascends }
            for place in queue.indices where corners[queue[place]].position != corners[corners[next].previous].position
            {
                insertCopy(of: queue[place], before: next)
            }
        }
        for index in corners.indices { corners[index].copy = -1 }
    }

    /// Pairs the edges at a point like brackets: going anticlockwise, an outgoing one opens and an incoming one closes.
    private mutating func relink(_ group: Range<Int>, around centre: Point) {
        spokes.removeAll()
        for place in group {
            let index: Int = sorter.entries[place].item
            let (previous, next): (Int, Int) = (corners[index].previous, corners[index].next)
            spokes.append(Spoke(corner: index, farEnd: corners[next].position, isOutgoing: true))
            spokes.append(Spoke(corner: previous, farEnd: corners[previous].position, isOutgoing: false))
        }
        spokes.sort(spokes.indices) { a, b in
            guard isBelow(centre, a.farEnd) == isBelow(centre, b.farEnd) else { return isBelow(centre, a.farEnd) }
            let side: Double = orientation(centre, a.farEnd, b.farEnd)
            return side != 0 ? side > 0 : a.isOutgoing && !b.isOutgoing
        }
        var (depth, lowestDepth, first): (Int, Int, Int) = (0, 0, 0)
        for place in spokes.indices {
            depth += spokes[place].isOutgoing ? 1 : -1
            if depth < lowestDepth { (lowestDepth, first) = (depth, place + 1) }
        }
        queue.removeAll()
        for offset in spokes.indices {
            let spoke: Spoke = spokes[(first + offset) % spokes.count]
            if spoke.isOutgoing {
                queue.append(spoke.corner)
            } else if let outgoing: Int = queue.popLast() {
                link(spoke.corner, to: outgoing)
            }
        }
    }
}
