/// A binary min-heap of plain values.
@usableFromInline
package struct PriorityQueue<Priority: Comparable & BitwiseCopyable, Element: BitwiseCopyable>: ~Copyable {
    @usableFromInline package typealias Entry = (priority: Priority, element: Element)

    @usableFromInline var heap: Buffer<Entry> = Buffer()

    @inlinable
    package init() {}

    /// The entry with the least priority.
    @inlinable package var first: Entry? { heap.isEmpty ? nil : heap[0] }

    @inlinable
    package mutating func removeAll() { heap.removeAll() }

    @inlinable
    package mutating func insert(_ element: Element, priority: Priority) {
        var hole: Int = heap.append((priority, element))
        while hole > 0, priority < heap[(hole - 1) / 2].priority {
            heap[hole] = heap[(hole - 1) / 2]
            hole = (hole - 1) / 2
        }
        heap[hole] = (priority, element)
    }

    @inlinable @inline(__always)
    package mutating func popFirst(before limit: Priority) -> Entry? {
        !heap.isEmpty && heap[0].priority < limit ? removeFirst() : nil
    }

    /// The queue must not be empty.
    @inlinable @discardableResult
    package mutating func removeFirst() -> Entry {
        let first: Entry = heap[0]
        guard let last: Entry = heap.popLast(), !heap.isEmpty else { return first }
        var hole = 0
        while 2 * hole + 1 < heap.count {
            var child: Int = 2 * hole + 1
            if child + 1 < heap.count, heap[child + 1].priority < heap[child].priority { child += 1 }
            guard heap[child].priority < last.priority else { break }
            heap[hole] = heap[child]
            hole = child
        }
        heap[hole] = last
        return first
    }
}
