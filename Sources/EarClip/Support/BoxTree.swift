/// Finds the items whose boxes meet a given box. It is built once; items can then be removed but not added.
///
/// Items lie along a Z-order curve, eight to a node, and a node holds its children's boxes as vectors of 15-bit
/// coordinates, so one comparison tests all eight. A search may report near misses, but never leaves out a hit.
@usableFromInline
package struct BoxTree: ~Copyable {
    /// Lowest x and y, then highest x and y.
    @usableFromInline typealias Cells = SIMD4<Int16>

    @usableFromInline
    struct Node: BitwiseCopyable {
        @usableFromInline var lowX: SIMD8<Int16> = SIMD8(repeating: .max)
        @usableFromInline var lowY: SIMD8<Int16> = SIMD8(repeating: .max)
        @usableFromInline var highX: SIMD8<Int16> = SIMD8(repeating: .min)
        @usableFromInline var highY: SIMD8<Int16> = SIMD8(repeating: .min)

        /// Bit 8n is set if child n meets the cells.
        @inlinable @inline(__always)
        func children(meeting cells: Cells) -> UInt64 {
            let apart: SIMDMask<SIMD8<Int16>> =
                (lowX .> SIMD8(repeating: cells.z)) .| (lowY .> SIMD8(repeating: cells.w))
                .| (highX .< SIMD8(repeating: cells.x)) .| (highY .< SIMD8(repeating: cells.y))
            return laneBits(clearIn: apart)
        }
    }

    /// Node n has the children 8n + 1 to 8n + 8. Those of the leaves are places in `order`.
    @usableFromInline var nodes: Buffer<Node> = Buffer()
    @usableFromInline var firstLeaf: Int = 0
    @usableFromInline var order: KeySorter = KeySorter()
    @usableFromInline var pending: Buffer<Int> = Buffer()
    @usableFromInline var origin: Point = .zero
    @usableFromInline var scale: Double = 1
    private var boxes: Buffer<Cells> = Buffer()
    private var places: Buffer<Int> = Buffer()

    @inlinable static var lastCell: Double { 32_000 }

    package init() {}

    /// Empties the tree, for items numbered below `limit` that lie within `bounds`.
    package mutating func reset(bounds: Bounds, limit: Int) {
        origin = bounds.low
        scale = Self.lastCell / max(bounds.high.x - origin.x, bounds.high.y - origin.y, 0x1p-500)
        order.entries.removeAll()
        boxes.resize(to: limit)
        places.resize(to: limit)
    }

    package mutating func add(_ item: Int, box: Bounds) {
        boxes[item] = cells(of: box)
        order.add(item, key: 0)
    }

    /// Makes the items that were added searchable.
    package mutating func build() {
        let count: Int = order.entries.count
        // With two levels, sorting costs more than it saves.
        if count > 64 {
            for place in 0..<count { order.entries[place].key = Self.zOrder(of: boxes[order.entries[place].item]) }
            order.sort()
        }
        firstLeaf = 0
        while 8 * (7 * firstLeaf + 1) < count { firstLeaf = 8 * firstLeaf + 1 }
        nodes.reset(repeating: Node(), count: firstLeaf + max(1, (count + 7) / 8))
        pending.resize(to: 128)
        for place in 0..<count {
            places[order.entries[place].item] = place
            store(boxes[order.entries[place].item], asChild: 8 * firstLeaf + 1 + place)
        }
        for index in nodes.indices.dropFirst().reversed() {
            let node: Node = nodes[index]
            store(Cells(node.lowX.min(), node.lowY.min(), node.highX.max(), node.highY.max()), asChild: index)
        }
    }

    package mutating func remove(_ item: Int) {
        var child: Int = 8 * firstLeaf + 1 + places[item]
        repeat {
            store(Cells(.max, .max, .min, .min), asChild: child)
            child = (child - 1) >> 3
        } while child > 0 && nodes[child].highX == SIMD8(repeating: .min)
    }

    /// Whether an item near `box` satisfies the predicate. `mayHold` can rule out the bounds of large groups of items.
    @inlinable @inline(__always) @discardableResult
    package func contains(near box: Bounds, mayHold: (Bounds) -> Bool = { _ in true }, where predicate: (Int) -> Bool)
        -> Bool
    {
        let cells: Cells = cells(of: box)
        var index: Int = 0
        var waiting: Int = 0
        while true {
            var children: UInt64 = nodes[index].children(meeting: cells)
            while children != 0 {
                let lane: Int = children.trailingZeroBitCount &>> 3
                let child: Int = 8 &* index &+ 1 &+ lane
                children &= children &- 1
                if index >= firstLeaf {
                    if predicate(order.entries[8 &* (index &- firstLeaf) &+ lane].item) { return true }
                } else if child >= firstLeaf || mayHold(bounds(ofLane: lane, in: index)) {
                    pending[waiting] = child
                    waiting &+= 1
                }
            }
            guard waiting > 0 else { return false }
            waiting &-= 1
            index = pending[waiting]
        }
    }

    @inlinable @inline(__always)
    package func forEach(near box: Bounds, mayHold: (Bounds) -> Bool = { _ in true }, _ body: (Int) -> Void) {
        contains(near: box, mayHold: mayHold) { item in
            body(item)
            return false
        }
    }

    @inlinable @inline(__always)
    func cells(of box: Bounds) -> Cells {
        func cell(_ offset: Double) -> Int16 {
            let scaled: Double = offset * scale
            let capped: Double = scaled < Self.lastCell ? scaled : Self.lastCell
            // Adding 2^52 leaves the nearest whole number in the lowest bits.
            return Int16(truncatingIfNeeded: ((capped > 0 ? capped : 0) + 0x1p52).bitPattern)
        }
        let (low, high): (Point, Point) = (box.low - origin, box.high - origin)
        return Cells(cell(low.x), cell(low.y), cell(high.x), cell(high.y))
    }

    @inlinable
    func bounds(ofLane lane: Int, in node: Int) -> Bounds {
        let low: Point = Point(Double(nodes[node].lowX[lane]), Double(nodes[node].lowY[lane]))
        let high: Point = Point(Double(nodes[node].highX[lane]), Double(nodes[node].highY[lane]))
        return Bounds(low: origin + (low - 1) / scale, high: origin + (high + 1) / scale)
    }

    private func store(_ cells: Cells, asChild child: Int) {
        let (parent, lane): (Int, Int) = ((child - 1) >> 3, (child - 1) & 7)
        nodes[parent].lowX[lane] = cells.x
        nodes[parent].lowY[lane] = cells.y
        nodes[parent].highX[lane] = cells.z
        nodes[parent].highY[lane] = cells.w
    }

    /// Interleaves the bits of the centre's coordinates.
    private static func zOrder(of cells: Cells) -> Int {
        var bits: Int = (Int(cells.x) + Int(cells.z)) | (Int(cells.y) + Int(cells.w)) << 32
        bits = (bits | bits << 8) & 0x00FF_00FF_00FF_00FF
        bits = (bits | bits << 4) & 0x0F0F_0F0F_0F0F_0F0F
        bits = (bits | bits << 2) & 0x3333_3333_3333_3333
        bits = (bits | bits << 1) & 0x5555_5555_5555_5555
        return (bits | bits >> 31) & 0xFFFF_FFFF
    }
}
