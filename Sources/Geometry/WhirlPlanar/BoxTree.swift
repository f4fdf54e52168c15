import WhirlCollections

/// A packed R-tree, which finds the items whose boxes meet a given box. It is built once; items can then be removed but
/// not added.
///
/// A node has eight children, and holds their boxes as SIMD vectors of 15-bit coordinates, so one comparison tests all
/// eight. A search may report near misses, but never leaves out a hit.
@usableFromInline
package struct BoxTree: ~Copyable {
    /// A box in the tree's integer coordinates: lowest x and y, then highest x and y.
    @usableFromInline typealias QuantizedBox = SIMD4<Int16>
    @usableFromInline package typealias Lanes = SIMDMask<SIMD8<Int16>>

    @usableFromInline
    struct Node: BitwiseCopyable {
        @usableFromInline var lowX: SIMD8<Int16> = SIMD8(repeating: .max)
        @usableFromInline var lowY: SIMD8<Int16> = SIMD8(repeating: .max)
        @usableFromInline var highX: SIMD8<Int16> = SIMD8(repeating: .min)
        @usableFromInline var highY: SIMD8<Int16> = SIMD8(repeating: .min)

        @inlinable @inline(__always)
        func children(meeting cells: QuantizedBox) -> Lanes {
            .!((lowX .> SIMD8(repeating: cells.z)) .| (lowY .> SIMD8(repeating: cells.w))
                .| (highX .< SIMD8(repeating: cells.x)) .| (highY .< SIMD8(repeating: cells.y)))
        }
    }

    /// The boxes of a node's children, for a search to rule out.
    @usableFromInline
    package struct ChildBoxes {
        @usableFromInline var node: Node
        @usableFromInline var origin: Vector
        @usableFromInline var scale: Vector

        @inlinable
        init(node: Node, origin: Vector, scale: Vector) {
            self.node = node
            self.origin = origin
            self.scale = scale
        }

        /// The boxes that may touch the line from `a` to `b`, or the half-plane on its left.
        @inlinable @inline(__always)
        package func reachesLeft(of a: Vector, _ b: Vector) -> Lanes {
            let start: Vector = (a - origin) * scale
            let run: Vector = (b - a) * scale
            let x: Floats = floats(of: run.y > 0 ? node.lowX : node.highX)
            let y: Floats = floats(of: run.x > 0 ? node.highY : node.lowY)
            // A whole cell of slack covers the half lost to rounding, and the error of single precision.
            let limit = Float(run.x * start.y - run.y * start.x - abs(run.x) - abs(run.y)) - 0x1p-100
            return lanes(
                even: y.even * Float(run.x) - x.even * Float(run.y) .>= limit,
                odd: y.odd * Float(run.x) - x.odd * Float(run.y) .>= limit)
        }
    }

    /// Node n has the children 8n + 1 to 8n + 8. The children of a leaf are entries of `order`.
    @usableFromInline var nodes: Buffer<Node> = Buffer()
    @usableFromInline var firstLeaf: Int = 0
    @usableFromInline var order: RadixSorter = RadixSorter()
    @usableFromInline var pending: Buffer<Int> = Buffer()
    @usableFromInline var origin: Vector = .zero
    @usableFromInline var scale: Vector = .one
    @usableFromInline var boxes: Buffer<QuantizedBox> = Buffer()
    /// The width plus height, in cells, of a box that is likely to hold many items.
    @usableFromInline var largeBox: Double = 0
    private var places: Buffer<Int> = Buffer()

    @inlinable static var lastCell: Double { 32_000 }

    package init() {}

    /// Empties the tree, for items numbered below `limit` that lie within `bounds`.
    package mutating func reset(bounds: Box, limit: Int) {
        origin = bounds.lower
        scale =
            Self.lastCell / Vector(max(bounds.upper.x - origin.x, 0x1p-500), max(bounds.upper.y - origin.y, 0x1p-500))
        order.removeAll()
        boxes.resize(to: limit)
        places.resize(to: limit)
    }

    @inlinable @inline(__always)
    package mutating func add(_ item: Int, box: Box) {
        boxes[item] = cells(of: box)
        order.add(item, key: 0)
    }

    @inlinable @inline(__always)
    package mutating func add(_ item: Int, at point: Vector) { add(item, box: Box(lower: point, upper: point)) }

    /// Makes the items that were added searchable.
    ///
    /// Items that follow an outline are already close to their neighbours, and are packed in that order. Only where the
    /// outline winds around itself, so that many nodes overlap, are they sorted to make a packed Hilbert R-tree.
    package mutating func build() {
        let count: Int = order.entries.count
        firstLeaf = 0
        while 8 * (7 * firstLeaf + 1) < count { firstLeaf = 8 * firstLeaf + 1 }
        pending.resize(to: 128)
        largeBox = 4 * Self.lastCell / Double(count).squareRoot()
        // A small tree is quick to search however its nodes lie.
        guard fillNodes() > 6 + 6000 / Double(count) else { return }
        let levels: Int = min(16, (Int.bitWidth - count.leadingZeroBitCount) / 2 + 1)
        for place in 0..<count {
            order.entries[place].key = Self.hilbertIndex(of: boxes[order.entries[place].item], levels: levels)
        }
        order.sort()
        fillNodes()
    }

    /// Packs the items into nodes, from the leaves up. Returns the nodes' total area over the root's, a measure of
    /// their overlap.
    @discardableResult
    private mutating func fillNodes() -> Double {
        nodes.reset(repeating: Node(), count: firstLeaf + max(1, (order.entries.count + 7) / 8))
        for place in order.entries.indices {
            places[order.entries[place].item] = place
            store(boxes[order.entries[place].item], asChild: 8 &* firstLeaf &+ 1 &+ place)
        }
        var area: Double = 1
        var total: Double = 0
        for index in nodes.indices.reversed() where nodes[index].highX[0] >= 0 {
            let node: Node = nodes[index]
            let cells = QuantizedBox(node.lowX.min(), node.lowY.min(), node.highX.max(), node.highY.max())
            if index > 0 { store(cells, asChild: index) }
            area = Double(cells.z &- cells.x &+ 1) * Double(cells.w &- cells.y &+ 1)
            total += area
        }
        return total / area
    }

    @inline(__always)
    package mutating func remove(_ item: Int) {
        var child: Int = 8 &* firstLeaf &+ 1 &+ places[item]
        repeat {
            // A box whose low side is beyond every cell meets nothing.
            nodes[(child &- 1) >> 3].lowX[(child &- 1) & 7] = .max
            child = (child &- 1) >> 3
        } while child > 0 && bits(of: nodes[child].lowX .< SIMD8(repeating: .max)) == 0
    }

    /// Whether an item near `box` satisfies the predicate. The box must lie within the tree's bounds.
    @inlinable @inline(__always) @discardableResult
    package func contains(near box: Box, where predicate: (Int) -> Bool) -> Bool {
        let cells: QuantizedBox = cells(of: box)
        return contains(where: predicate) { bits(of: nodes[$0].children(meeting: cells)) }
    }

    /// Searches for items near a shape that lies in `box`. If the box is large, `mayHold` prunes the children that meet
    /// the box but miss the shape.
    @inlinable @inline(__always) @discardableResult
    package func contains(near box: Box, mayHold: (ChildBoxes) -> Lanes, where predicate: (Int) -> Bool) -> Bool {
        let size: Vector = (box.upper - box.lower) * scale
        guard size.x + size.y > largeBox else { return contains(near: box, where: predicate) }
        let cells: QuantizedBox = cells(of: box)
        return contains(where: predicate) { index in
            let children: UInt64 = bits(of: nodes[index].children(meeting: cells))
            // Counts the children: the multiplication sums the eight bytes into the highest byte.
            guard (children &* 0x0101_0101_0101_0101) >> 56 > 2 else { return children }
            return children & bits(of: mayHold(ChildBoxes(node: nodes[index], origin: origin, scale: scale)))
        }
    }

    @inlinable @inline(__always)
    package func forEach(near box: Box, _ body: (Int) -> Void) {
        contains(near: box) { item in
            body(item)
            return false
        }
    }

    @inlinable @inline(__always)
    package func forEach(near box: Box, mayHold: (ChildBoxes) -> Lanes, _ body: (Int) -> Void) {
        contains(near: box, mayHold: mayHold) { item in
            body(item)
            return false
        }
    }

    @inlinable @inline(__always)
    func contains(where predicate: (Int) -> Bool, entering childrenOfNode: (Int) -> UInt64) -> Bool {
        var index = 0
        var waiting = 0
        while true {
            var children: UInt64 = childrenOfNode(index)
            while children != 0 {
                let lane: Int = children.trailingZeroBitCount &>> 3
                children &= children &- 1
                if index < firstLeaf {
                    pending[waiting] = 8 &* index &+ 1 &+ lane
                    waiting &+= 1
                } else if predicate(order.entries[8 &* (index &- firstLeaf) &+ lane].item) {
                    return true
                }
            }
            guard waiting > 0 else { return false }
            waiting &-= 1
            index = pending[waiting]
        }
    }

    @inlinable @inline(__always)
    func cells(of box: Box) -> QuantizedBox {
        // Adding 2^52 leaves the nearest whole number in the lowest bits.
        let low: Vector = (box.lower - origin) * scale + 0x1p52
        let high: Vector = (box.upper - origin) * scale + 0x1p52
        func cell(_ sum: Double) -> Int16 {
            assert((0...Self.lastCell).contains(sum - 0x1p52), "The box leaves the tree's bounds")
            return Int16(truncatingIfNeeded: sum.bitPattern)
        }
        return QuantizedBox(cell(low.x), cell(low.y), cell(high.x), cell(high.y))
    }

    @inline(__always)
    private func store(_ cells: QuantizedBox, asChild child: Int) {
        let parent: Int = (child &- 1) >> 3
        let lane: Int = (child &- 1) & 7
        nodes[parent].lowX[lane] = cells.x
        nodes[parent].lowY[lane] = cells.y
        nodes[parent].highX[lane] = cells.z
        nodes[parent].highY[lane] = cells.w
    }

    /// How far along a Hilbert curve the box's centre lies. The curve never jumps, so any stretch of it is compact.
    private static func hilbertIndex(of cells: QuantizedBox, levels: Int) -> Int {
        var x = Int(cells.x) &+ Int(cells.z)
        var y = Int(cells.y) &+ Int(cells.w)
        var index = 0
        for level in 0..<levels {
            let isRight: Int = x &>> (15 &- level) & 1
            let isUp: Int = y &>> (15 &- level) & 1
            index = index &<< 2 | isRight &<< 1 | (isRight ^ isUp)
            // The two lower quarters hold the curve mirrored in a diagonal. Masks do this without a branch.
            let isDown: Int = isUp &- 1
            let change: Int = isDown & ((x ^ y) ^ (0 &- isRight))
            x = x ^ change
            y = y ^ change
        }
        return index
    }
}
