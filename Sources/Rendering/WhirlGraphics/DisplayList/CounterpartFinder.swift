/// Pairs the items of a display list with those of the last frame's list: by identity, or else by position. A wrong
/// pair costs only time, since whoever asks goes on to compare the two.
package struct CounterpartFinder {
    private let previous: DisplayList
    /// Items are taken to have been inserted or removed here, after those that have not changed.
    private let commonPrefix: Int
    private let removedCount: Int
    private var next: Int = 0
    private var indexOfIdentity: [Int: Int]?

    package init(for list: DisplayList, in previous: DisplayList) {
        self.previous = previous
        removedCount = previous.count - list.count
        commonPrefix = removedCount == 0 ? 0 : zip(list, previous).prefix { $0 == $1 }.count
    }

    /// The index in the previous list. It is quickest to ask for the items in order.
    package mutating func counterpart(ofItemAt index: Int, identity: Int) -> Int? {
        guard identity == 0 else { return counterpart(of: identity) }
        guard index >= commonPrefix else { return index }
        return index + removedCount >= commonPrefix ? index + removedCount : nil
    }

    private mutating func counterpart(of identity: Int) -> Int? {
        if next >= previous.count || previous[next].identity != identity {
            if indexOfIdentity == nil {
                indexOfIdentity = Dictionary(zip(previous.lazy.map(\.identity), 0...)) { first, _ in first }
            }
            guard let index: Int = indexOfIdentity?[identity] else { return nil }
            next = index
        }
        next += 1
        return next - 1
    }
}
