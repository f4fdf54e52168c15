extension RangeReplaceableCollection where Self: MutableCollection {
    /// Removes the elements at some offsets, as `onDelete` gives them.
    public mutating func remove(atOffsets offsets: IndexSet) {
        self = Self(enumerated().filter { !offsets.contains($0.offset) }.map(\.element))
    }
}

extension MutableCollection {
    /// Moves the elements at some offsets, in their order, to just before the element that is now at `destination`.
    public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
        func rank(_ offset: Int) -> Int { source.contains(offset) ? 1 : offset < destination ? 0 : 2 }
        let moved: [Element] = enumerated().sorted { rank($0.offset) < rank($1.offset) }.map(\.element)
        for (index, element) in zip(indices, moved) { self[index] = element }
    }
}
