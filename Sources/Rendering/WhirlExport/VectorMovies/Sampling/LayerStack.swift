/// The layers of one group, which it finds by pairing the items of each frame with those of earlier frames. A wrong
/// pair costs only keyframes, since a layer follows whatever it is given.
final class LayerStack {
    /// An entry of a linked list, from back to front. A new layer goes just in front of the one that it is drawn after.
    private final class Link {
        let recorder: LayerRecorder
        var keys: [Int]
        var next: Int?

        init(_ recorder: LayerRecorder, keys: [Int], next: Int?) {
            self.recorder = recorder
            self.keys = keys
            self.next = next
        }
    }

    private static let keyCount: Int = 7
    /// How many layers that are out of sight may wait to be shown again, beyond one for each that is in sight.
    private static let spareCount: Int = 256

    private var links: [Link] = []
    private var first: Int?
    /// The indices of the links that can still take items, from back to front.
    private var open: [Int] = []
    private var closedWeight: Int = 0
    private var lastFrame: Int = 0

    /// About how many numbers the layers have so far.
    var weight: Int { open.reduce(closedWeight) { $0 + links[$1].recorder.weight } }

    func append(_ items: [VectorItem], at frame: Int) {
        guard !items.isEmpty else { return }
        let keys: [[Int]] = Self.keys(of: items)
        let positions: [Int?] = Self.longestIncreasing(in: pair(keys))
        var reordered: [Int] = []
        var taken: Int = 0
        for (index, item) in items.enumerated() {
            if let position: Int = positions[index] {
                reordered += open[taken...position]
                taken = position + 1
                links[open[position]].keys = keys[index]
                if links[open[position]].recorder.append(item, at: frame) { continue }
            }
            let behind: Link? = reordered.last.map { links[$0] }
            links.append(Link(LayerRecorder(item, at: frame), keys: keys[index], next: behind.map(\.next) ?? first))
            if let behind { behind.next = links.count - 1 } else { first = links.count - 1 }
            reordered.append(links.count - 1)
        }
        open = reordered + open[taken...]
        lastFrame = frame
        if open.count > 2 * (items.count + Self.spareCount) { close(allBut: 2 * items.count + Self.spareCount) }
    }

    /// - Parameter frameCount: the frames from this one on are left out.
    func finish(frameCount: Int) -> [VectorLayer] {
        guard let first else { return [] }
        return sequence(first: first) { self.links[$0].next }.flatMap {
            links[$0].recorder.finish(frameCount: frameCount)
        }
    }

    /// Keeps open those that were seen last.
    private func close(allBut count: Int) {
        let closed = Set<Int>(
            open.sorted { links[$0].recorder.lastFrame > links[$1].recorder.lastFrame }.dropFirst(count))
        for index in closed {
            links[index].recorder.fitSamples()
            closedWeight += links[index].recorder.weight
        }
        open.removeAll(where: closed.contains)
    }

    /// For each item, a position in `open`. Items and layers that share a key are paired in order, those of the last
    /// frame first.
    private func pair(_ keys: [[Int]]) -> [Int?] {
        var positions = [Int?](repeating: nil, count: keys.count)
        func wasInLastFrame(_ position: Int) -> Bool { links[open[position]].recorder.lastFrame == lastFrame }
        var free: [Int] = (open.indices.filter(wasInLastFrame) + open.indices.filter { !wasInLastFrame($0) }).reversed()
        for level in 0..<Self.keyCount where positions.contains(nil) {
            var candidates: [Int: [Int]] = Dictionary(grouping: free) { links[open[$0]].keys[level] }
            for index in keys.indices where positions[index] == nil {
                positions[index] = candidates[keys[index][level]]?.popLast()
            }
            free.removeAll(where: Set<Int?>(positions).contains)
        }
        return positions
    }

    /// Hashes of what an item may share with its layer, the most telling first. The items of a canvas have one owner,
    /// and are told apart by their places among its items for as long as it draws the same number.
    private static func keys(of items: [VectorItem]) -> [[Int]] {
        func hash(_ parts: Int...) -> Int { parts.hashValue }
        var counts: [Int: Int] = [:]
        for item in items { counts[item.owner, default: 0] += 1 }
        var seen: [Int: Int] = [:]
        return items.map { item in
            seen[item.owner, default: 0] += 1
            let kind: Int = item.kind.hashValue
            let verbCount: Int = item.path.verbs.count
            let outline: Int = hash(
                kind, verbCount, [item.path.controlBox.lower, item.path.controlBox.upper].hashValue)
            let form: Int = hash(item.owner, kind, verbCount)
            let place: Int = hash(form, counts[item.owner] ?? 0, seen[item.owner] ?? 0)
            let color: Int = item.properties[.color].hashValue
            return [
                hash(place, color), hash(item.owner, outline, color), hash(form, color), place, form,
                hash(item.owner, kind), outline,
            ]
        }
    }

    /// Keeps the most pairs that leave the layers in their order, by patience sorting.
    private static func longestIncreasing(in positions: [Int?]) -> [Int?] {
        var tails: [(index: Int, position: Int)] = []
        var previous = [Int?](repeating: nil, count: positions.count)
        for case (let index, let position?) in positions.enumerated() {
            var range: Range<Int> = tails.indices
            while !range.isEmpty {
                let middle: Int = (range.lowerBound + range.upperBound) / 2
                range = tails[middle].position < position ? middle + 1..<range.upperBound : range.lowerBound..<middle
            }
            previous[index] = range.lowerBound > 0 ? tails[range.lowerBound - 1].index : nil
            tails.replaceSubrange(range.lowerBound..<min(range.lowerBound + 1, tails.count), with: [(index, position)])
        }
        var kept = [Int?](repeating: nil, count: positions.count)
        var next: Int? = tails.last?.index
        while let index: Int = next {
            kept[index] = positions[index]
            next = previous[index]
        }
        return kept
    }
}
