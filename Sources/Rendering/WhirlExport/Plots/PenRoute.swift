import WhirlGeometry

// The order and direction in which one pen draws its lines.
extension [Polyline] {
    /// How far the pen moves while it is lifted, from the first line to the last.
    var travel: Double { zip(self, dropFirst()).reduce(0) { $0 + ($1.1[0] - $1.0[$1.0.count - 1]).length } }

    /// The same drawing in fewer lines, and with less travel.
    /// - Parameter gap: how far apart the ends of lines may be and still touch.
    func routed(joiningWithin gap: Double) -> [Polyline] {
        var route: [Polyline] = []
        let chains: [Polyline] = joiningEnds(within: gap)
        let greedy: [Polyline] = chains.inNearestNeighbourOrder()
        for line in (greedy.travel < chains.travel ? greedy : chains).improvedByTwoOpt() {
            if let end: Vector = route.last?.last, (line[0] - end).length < gap {
                route[route.count - 1] += line.dropFirst()
            } else {
                route.append(line)
            }
        }
        return route
    }

    private func joiningEnds(within gap: Double) -> [Polyline] {
        var tree = EntryTree(self) { $0.isClosed ? [] : [0, $0.count - 1] }
        var chains: [Polyline] = []
        for index in indices where !tree.isTaken[index] {
            tree.take(index)
            var chain: Polyline = self[index]
            for _ in 0..<2 {
                while (chain[0] - chain[chain.count - 1]).length >= gap,
                    let next: EntryTree.Entry = tree.takeNearest(to: chain[chain.count - 1], within: gap)
                {
                    chain += self[next.line].beginning(at: next.vertex).dropFirst()
                }
                chain.reverse()
            }
            if (chain[0] - chain[chain.count - 1]).length < gap { chain[chain.count - 1] = chain[0] }
            chains.append(chain)
        }
        return chains
    }

    /// From the page's corner. An open line may be drawn from either end, and a closed one from any of 32 points.
    private func inNearestNeighbourOrder() -> [Polyline] {
        var tree = EntryTree(self) { line in
            line.isClosed ? [Int](stride(from: 0, to: line.count - 1, by: 1 + line.count / 32)) : [0, line.count - 1]
        }
        var route: [Polyline] = []
        while let next: EntryTree.Entry = tree.takeNearest(to: route.last?.last ?? .zero) {
            route.append(self[next.line].beginning(at: next.vertex))
        }
        return route
    }

    /// Reverses a run of lines wherever that shortens the travel. A large plot tries only short runs, to bound the time.
    private func improvedByTwoOpt() -> [Polyline] {
        var legs: [(start: Vector, end: Vector, line: Int)] = enumerated().map { ($1[0], $1[$1.count - 1], $0) }
        let longestRun: Int = Swift.max(16, 4_000_000 / Swift.max(1, count))
        var isImproving: Bool = true
        var passes: Int = 0
        while isImproving, passes < 8 {
            isImproving = false
            passes += 1
            for first in indices {
                for last in first..<Swift.min(count, first + longestRun) {
                    let start: Vector = legs[first].start
                    let end: Vector = legs[last].end
                    var gain: Double = 0
                    if first > 0 { gain += (legs[first - 1].end - start).length - (legs[first - 1].end - end).length }
                    if last + 1 < count {
                        gain += (legs[last + 1].start - end).length - (legs[last + 1].start - start).length
                    }
                    guard gain > 1e-9 else { continue }
                    legs.replaceSubrange(
                        first...last, with: legs[first...last].reversed().map { ($0.end, $0.start, $0.line) })
                    isImproving = true
                }
            }
        }
        return legs.map { self[$0.line][0] == $0.start ? self[$0.line] : self[$0.line].reversed() }
    }
}

extension Polyline {
    /// - Parameter vertex: an end, unless the line is closed.
    fileprivate func beginning(at vertex: Int) -> Polyline {
        vertex == 0 ? self : isClosed ? Polyline(self[vertex...] + self[1...vertex]) : reversed()
    }
}
