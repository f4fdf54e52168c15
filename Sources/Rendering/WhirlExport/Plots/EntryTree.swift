import WhirlGeometry

/// A k-d tree of the points at which a pen can begin each line. A line is taken out when it has been used.
struct EntryTree {
    typealias Entry = (point: Vector, line: Int, vertex: Int)

    /// The middle of each range is the root of its subtree. The axes take turns.
    private var entries: [Entry]
    /// How many entries are left in the subtree of each root.
    private var counts: [Int]
    private var positions: [[Int]]
    private(set) var isTaken: [Bool]

    /// - Parameter vertices: gives the indices of a line's points at which it may begin.
    init(_ lines: [Polyline], vertices: (Polyline) -> [Int]) {
        entries = lines.enumerated().flatMap { index, line in vertices(line).map { (line[$0], index, $0) } }
        counts = Array(repeating: 0, count: entries.count)
        positions = Array(repeating: [], count: lines.count)
        isTaken = Array(repeating: false, count: lines.count)
        build(entries.indices, axis: 0)
        for (position, entry) in entries.enumerated() { positions[entry.line].append(position) }
    }

    /// Takes out the line that begins nearest to a point, if any begins within the limit.
    mutating func takeNearest(to point: Vector, within limit: Double = .infinity) -> Entry? {
        var best: (entry: Entry?, distance: Double) = (nil, limit)
        search(entries.indices, axis: 0, for: point, best: &best)
        if let entry: Entry = best.entry { take(entry.line) }
        return best.entry
    }

    mutating func take(_ line: Int) {
        isTaken[line] = true
        for position in positions[line] {
            var range: Range<Int> = entries.indices
            while range.contains(position) {
                counts[range.middle] -= 1
                range = position < range.middle ? range.lowerHalf : range.upperHalf
            }
        }
    }

    private mutating func build(_ range: Range<Int>, axis: Int) {
        guard !range.isEmpty else { return }
        entries[range].sort { $0.point[axis] < $1.point[axis] }
        counts[range.middle] = range.count
        build(range.lowerHalf, axis: 1 - axis)
        build(range.upperHalf, axis: 1 - axis)
    }

    private func search(
        _ range: Range<Int>, axis: Int, for point: Vector, best: inout (entry: Entry?, distance: Double)
    ) {
        guard !range.isEmpty, counts[range.middle] > 0 else { return }
        let root: Entry = entries[range.middle]
        let offset: Vector = point - root.point
        if !isTaken[root.line], offset.length < best.distance { best = (root, offset.length) }
        let (near, far): (Range<Int>, Range<Int>) =
            offset[axis] < 0 ? (range.lowerHalf, range.upperHalf) : (range.upperHalf, range.lowerHalf)
        search(near, axis: 1 - axis, for: point, best: &best)
        if abs(offset[axis]) < best.distance { search(far, axis: 1 - axis, for: point, best: &best) }
    }
}

extension Range<Int> {
    fileprivate var middle: Int { (lowerBound + upperBound) / 2 }
    fileprivate var lowerHalf: Range<Int> { lowerBound..<middle }
    fileprivate var upperHalf: Range<Int> { middle + 1..<upperBound }
}
