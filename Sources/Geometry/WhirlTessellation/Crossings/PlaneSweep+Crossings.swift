import WhirlPlanar

extension PlaneSweep {
    /// Schedules a crossing between the edges in two neighbouring slots, if the edge that ends first ends on the far
    /// side of the other.
    @inline(__always)
    mutating func checkForCrossing(_ leftSlot: Int, _ rightSlot: Int) {
        guard leftSlot != SweepLine.end, rightSlot != SweepLine.end else { return }
        let left: Int = line.slots[leftSlot].edge
        let right: Int = line.slots[rightSlot].edge
        let leftEndsFirst: Bool = edges[left].end < edges[right].end
        let shorter: Int = leftEndsFirst ? left : right
        let longer: Int = leftEndsFirst ? right : left
        let side: Double = orientation(edges[longer].low, edges[longer].high, edges[shorter].high)
        if side * (leftEndsFirst ? -1 : 1) > 0 { schedule(left, right) }
    }

    /// Queues a crossing. It is computed as an exact fraction, so that it is ordered correctly among the vertices and
    /// rounded to the nearest point of the grid.
    private mutating func schedule(_ left: Int, _ right: Int) {
        let a: Edge = edges[left]
        let b: Edge = edges[right]
        let cell: Double = grid.step * grid.step
        let before = Int(abs(orientation(b.low, b.high, a.low)) / cell)
        let whole: Int = before + Int(abs(orientation(b.low, b.high, a.high)) / cell)

        func interpolate(_ from: Int, _ to: Int) -> (floor: Int, remainder: Int) {
            // The estimate is off by one at most, so the remainder is small, though the products behind it overflow.
            let estimate = Int(Double(to - from) * (Double(before) / Double(whole)) + 0x1p26) - 1 << 26
            let remainder: Int = (to - from) &* before &- estimate &* whole
            let correction: Int = remainder < 0 ? -1 : remainder >= whole ? 1 : 0
            return (from + estimate + correction, remainder - correction * whole)
        }
        let low: (x: Int, y: Int) = grid.steps(to: a.low)
        let high: (x: Int, y: Int) = grid.steps(to: a.high)
        let x: (floor: Int, remainder: Int) = interpolate(low.x, high.x)
        let y: (floor: Int, remainder: Int) = interpolate(low.y, high.y)
        let nearest = Vector(
            Double(x.floor + (2 * x.remainder < whole ? 0 : 1)), Double(y.floor + (2 * y.remainder < whole ? 0 : 1)))
        crossings.insert(
            Crossing(left: left, right: right, position: nearest * grid.step),
            priority: SnapGrid.sweepKey(x: y.remainder == 0 ? x.floor : SnapGrid.endOfRow, y: y.floor))
    }

    /// Swaps two edges on the sweep line and records where to cut them. Returns false if they are no longer neighbours.
    mutating func handleCrossing(_ crossing: Crossing, reusingVertices: Bool) -> Bool {
        let left: Int = crossing.left
        let right: Int = crossing.right
        let leftSlot: Int = edges[left].slot
        let rightSlot: Int = line.slots[leftSlot].right
        guard line.slots[leftSlot].edge == left, line.slots[rightSlot].edge == right else { return false }
        line.slots[leftSlot].edge = right
        line.slots[rightSlot].edge = left
        edges[left].slot = rightSlot
        edges[right].slot = leftSlot
        checkForCrossing(line.slots[leftSlot].left, leftSlot)
        checkForCrossing(rightSlot, line.slots[rightSlot].right)

        if reusingVertices, cut(left, atEndOf: right) || cut(right, atEndOf: left) { return true }
        cuts.append(Cut(edge: left, position: crossing.position))
        cuts.append(Cut(edge: right, position: crossing.position))
        return true
    }

    /// Reroutes an edge through an end of another edge, if it misses that end by a grid step or less. Edges that almost
    /// coincide then merge, whereas new points would have them cross again and again.
    private mutating func cut(_ edge: Int, atEndOf other: Int) -> Bool {
        let low: Vector = edges[edge].low
        let high: Vector = edges[edge].high
        let reach: Double = grid.step * (abs(high.x - low.x) + abs(high.y - low.y)) / 2
        func isGrazed(_ point: Vector) -> Bool {
            abs(orientation(low, high, point)) <= reach && Box(low, high).contains(point)
        }
        let end: Vector = isGrazed(edges[other].low) ? edges[other].low : edges[other].high
        guard isGrazed(end) else { return false }
        cuts.append(Cut(edge: edge, position: end))
        return true
    }
}
