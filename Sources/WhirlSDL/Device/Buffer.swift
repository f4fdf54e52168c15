/// A growing array of plain values, whose new elements the caller writes in place. A frame's vertices and indices
/// all pass through here, and `Array` would check its storage for each one.
struct Buffer<Element: BitwiseCopyable>: ~Copyable {
    private(set) var start: UnsafeMutablePointer<Element> = .allocate(capacity: 0)
    private(set) var count: Int = 0
    private var capacity: Int = 0

    deinit { start.deallocate() }

    /// Adds elements, all of which the caller must set before the buffer grows again.
    @inline(__always)
    mutating func extend(by added: Int) -> UnsafeMutableBufferPointer<Element> {
        if count + added > capacity { reallocate(capacity: max(count + added, 2 * capacity)) }
        defer { count += added }
        return UnsafeMutableBufferPointer(start: start + count, count: added)
    }

    /// Keeps the memory, unless most of it went unused.
    mutating func removeAll() {
        let used: Int = count
        count = 0
        if capacity > 8 * used + 65_536 { reallocate(capacity: 2 * used) }
    }

    private mutating func reallocate(capacity newCapacity: Int) {
        let newStart: UnsafeMutablePointer<Element> = .allocate(capacity: newCapacity)
        newStart.moveInitialize(from: start, count: count)
        start.deallocate()
        (start, capacity) = (newStart, newCapacity)
    }
}
