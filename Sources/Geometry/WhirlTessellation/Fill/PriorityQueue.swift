import WhirlCollections

/// A binary min-heap, which is the event queue of the plane sweep and of the wavefronts.
struct PriorityQueue<Priority: Comparable & BitwiseCopyable, Element: BitwiseCopyable>: ~Copyable {
    private var heap: Buffer<(priority: Priority, element: Element)> = Buffer()

    mutating func removeAll() { heap.removeAll() }

    mutating func insert(_ element: Element, priority: Priority) {
        var hole: Int = heap.append((priority, element))
        while hole > 0, priority < heap[(hole - 1) / 2].priority {
            heap[hole] = heap[(hole - 1) / 2]
            hole = (hole - 1) / 2
        }
        heap[hole] = (priority, element)
    }

    @inline(__always)
    mutating func popFirst(before limit: Priority) -> (priority: Priority, element: Element)? {
        !heap.isEmpty && heap[0].priority < limit ? removeFirst() : nil
    }

    private mutating func removeFirst() -> (priority: Priority, element: Element) {
        let first: (priority: Priority, element: Element) = heap[0]
        guard let last: (priority: Priority, element: Element) = heap.popLast(), !heap.isEmpty else { return first }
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
