/// A growable array of plain values that checks its indices in debug builds only.
///
/// It never shrinks its storage, so refilling it to a similar size allocates nothing.
@usableFromInline
package struct Buffer<Element: BitwiseCopyable>: ~Copyable {
    @usableFromInline var storage: UnsafeMutablePointer<Element> = .allocate(capacity: Self.firstCapacity)
    @usableFromInline var capacity: Int = Self.firstCapacity
    @usableFromInline var used: Int = 0

    /// Large enough that a buffer which only rare inputs need does not have to grow when such an input comes.
    @inlinable static var firstCapacity: Int { 128 }

    @inlinable
    package init() {}

    deinit { storage.deallocate() }

    @inlinable package var count: Int { used }
    @inlinable package var isEmpty: Bool { used == 0 }
    @inlinable package var indices: Range<Int> { Range(uncheckedBounds: (0, used)) }

    @inlinable
    package subscript(index: Int) -> Element {
        @_transparent unsafeAddress {
            assert(index >= 0 && index < used)
            return UnsafePointer(storage + index)
        }
        @_transparent nonmutating unsafeMutableAddress {
            assert(index >= 0 && index < used)
            return storage + index
        }
    }

    /// Adds an element at the end, and returns its index.
    @inlinable @inline(__always) @discardableResult
    package mutating func append(_ element: Element) -> Int {
        let index: Int = used
        if index == capacity { grow(toHold: index + 1) }
        used = index &+ 1
        (storage + index).initialize(to: element)
        return index
    }

    @inlinable
    package mutating func popLast() -> Element? {
        guard used > 0 else { return nil }
        used &-= 1
        return storage[used]
    }

    @inlinable
    package mutating func removeAll() { used = 0 }

    /// Sets the count. New elements are uninitialised, and must be written before they are read.
    @inlinable
    package mutating func resize(to count: Int) {
        if count > capacity { grow(toHold: count) }
        used = count
    }

    @inlinable
    package mutating func reset(repeating element: Element, count: Int) {
        resize(to: count)
        storage.initialize(repeating: element, count: count)
    }

    /// A pointer to an element, for C calls. It is valid until the buffer grows.
    @inlinable
    package func address(of index: Int) -> UnsafeMutablePointer<Element> { storage + index }

    /// Copies the elements to the end of an array. If the array must grow, it gets half as much again to spare.
    @inlinable
    package func append(to array: inout [Element]) {
        let total: Int = array.count + used
        if total > array.capacity { array.reserveCapacity(total + total / 2) }
        array.append(contentsOf: UnsafeBufferPointer(start: storage, count: used))
    }

    @inlinable @inline(never)
    mutating func grow(toHold count: Int) {
        capacity = count + count / 2
        let larger: UnsafeMutablePointer<Element> = .allocate(capacity: capacity)
        larger.moveInitialize(from: storage, count: used)
        storage.deallocate()
        storage = larger
    }
}
