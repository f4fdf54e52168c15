extension Buffer {
    /// Sorts part of the buffer in place by Shellsort, as the standard library's sort allocates. It is not stable.
    @inlinable @inline(__always)
    package func sort(_ range: Range<Int>, by areInOrder: (Element, Element) -> Bool) {
        var gap = 1
        while gap < range.count / 16 { gap = 3 * gap + 1 }
        while gap > 0 {
            for index in range.dropFirst(gap) {
                let element: Element = self[index]
                var hole: Int = index
                while hole &- gap >= range.lowerBound, areInOrder(element, self[hole &- gap]) {
                    self[hole] = self[hole &- gap]
                    hole &-= gap
                }
                self[hole] = element
            }
            gap /= 3
        }
    }
}
