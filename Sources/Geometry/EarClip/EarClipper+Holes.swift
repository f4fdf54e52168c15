import WhirlPlanar

extension EarClipper {
    /// An edge, with `low` below `high`.
    private struct UpwardEdge {
        var low: Vector
        var high: Vector

        /// Whether this edge is left of another at the heights that they share. The two must not cross.
        func isLeft(of other: UpwardEdge) -> Bool {
            if isBelow(low, other.low) { return !other.isLeft(of: self) }
            let side: Double = orientation(other.low, other.high, low)
            return (side != 0 ? side : orientation(other.low, other.high, high)) > 0
        }
    }

    /// Joins each hole to the ring around or beside it by a bridge: two coincident edges, running opposite ways.
    ///
    /// Returns false if a hole is in no outline, or its lowest point lies on an edge. Then no hole is joined, unless
    /// `approximating`.
    ///
    /// A bridge runs from the hole's lowest point to the highest corner below it between the edges to its left and
    /// right: the diagonal that monotone decomposition draws from a split vertex. It thus stays in a trapezoid that no
    /// edge or other bridge enters, and holes can be bridged in any order.
    mutating func bridgeHoles(approximating: Bool) -> Bool {
        guard !holes.isEmpty else { return true }
        indexEdges()

        // The ends of all bridges are found first, because bridges are not in the tree.
        queue.removeAll()
        for index in holes.indices {
            let bridgeEnd: Int? = bridgeEnd(below: corners[holes[index]].position)
            guard bridgeEnd != nil || approximating else { return false }
            queue.append(bridgeEnd ?? -1)
        }
        var isExact = true
        for index in holes.indices {
            if queue[index] < 0 { isExact = false } else { bridge(holes[index], to: queue[index]) }
        }
        return isExact
    }

    private mutating func bridge(_ hole: Int, to bridgeEnd: Int) {
        // An earlier bridge may have split either corner in two.
        let start: Int = part(of: hole, facing: corners[bridgeEnd].position)
        let end: Int = part(of: bridgeEnd, facing: corners[hole].position)
        let startCopy: Int = insertCopy(of: start, before: start)
        let endCopy: Int = insertCopy(of: end, before: end)
        link(startCopy, to: end)
        link(endCopy, to: start)
    }

    /// Among a corner and the copies that bridges have split from it, the corner whose interior angle faces a point.
    private func part(of corner: Int, facing point: Vector) -> Int {
        var index: Int = corner
        while !opens(index, towards: point), corners[index].nextAtSamePoint >= 0 {
            index = Int(corners[index].nextAtSamePoint)
        }
        return index
    }

    private func opens(_ index: Int, towards point: Vector) -> Bool {
        let position: Vector = corners[index].position
        let isLeftOfIncoming: Bool = orientation(corners[corners[index].previous].position, position, point) > 0
        let isLeftOfOutgoing: Bool = orientation(position, corners[corners[index].next].position, point) > 0
        return turn(at: index) > 0 ? isLeftOfIncoming && isLeftOfOutgoing : isLeftOfIncoming || isLeftOfOutgoing
    }

    /// The radius at which searches start. It grows fourfold until they succeed.
    private var initialSearchRadius: Double {
        max(bounds.upper.x - bounds.lower.x, bounds.upper.y - bounds.lower.y) / Double(holes.count).squareRoot() / 2
    }

    private func bridgeEnd(below point: Vector) -> Int? {
        guard let left: UpwardEdge = sideEdge(beside: point, side: -1) else { return nil }
        // In a row of holes the bridge is horizontal, so the edge to the right, far along the row, need not be found.
        let upright = UpwardEdge(low: Vector(point.x, bounds.lower.y - 1), high: point)
        guard let right: UpwardEdge = left.low.y == point.y ? upright : sideEdge(beside: point, side: 1) else {
            return nil
        }
        let floor: Vector = isBelow(left.low, right.low) ? right.low : left.low
        var best: Int?
        var reach: Double = initialSearchRadius
        while true {
            let window = Box(
                lower: Vector(min(left.low.x, left.high.x), max(floor.y, point.y - reach)),
                upper: Vector(max(right.low.x, right.high.x), point.y))
            tree.forEach(near: window) { group in
                group.reachesLeft(of: left.high, left.low) .& group.reachesLeft(of: right.low, right.high)
            } _: { index in
                let position: Vector = corners[index].position
                guard position.y >= window.lower.y, isBelow(position, point), !isBelow(position, floor),
                    orientation(left.low, left.high, position) <= 0, orientation(right.low, right.high, position) >= 0,
                    opens(index, towards: point)
                else { return }
                if best.map({ isBelow(corners[$0].position, position) }) ?? true { best = index }
            }
            if best != nil || window.lower.y == floor.y { return best }
            reach *= 4
        }
    }

    /// The nearest edge that faces a point from its left (-1) or right (1). Nil if there is none, or if the point lies
    /// on an edge between its ends.
    private func sideEdge(beside point: Vector, side: Double) -> UpwardEdge? {
        var nearest: UpwardEdge?
        var reach: Double = initialSearchRadius
        while true {
            let end = Vector(point.x + side * reach, point.y)
            let isTouching: Bool = tree.contains(near: Box(point, end).intersection(bounds)) { index in
                let from: Vector = corners[index].position
                let to: Vector = corners[corners[index].next].position
                let sideEdge: UpwardEdge = side > 0 ? UpwardEdge(low: from, high: to) : UpwardEdge(low: to, high: from)
                guard isBelow(sideEdge.low, point), isBelow(point, sideEdge.high) else { return false }
                let distance: Double = orientation(from, to, point)
                if distance > 0, nearest.map({ sideEdge.isLeft(of: $0) == (side > 0) }) ?? true { nearest = sideEdge }
                return distance == 0
            }
            if isTouching { return nil }
            if let nearest, side * orientation(nearest.low, nearest.high, end) < 0 { return nearest }
            guard bounds.contains(end), reach > 0 else { return nearest }
            reach *= 4
        }
    }
}
