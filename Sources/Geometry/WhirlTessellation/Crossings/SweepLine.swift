import WhirlCollections

/// The sweep's status structure: the edges that the horizontal sweep line meets, from left to right. It is a doubly
/// linked list of slots, with a treap over it for searching.
struct SweepLine: ~Copyable {
    struct Slot: BitwiseCopyable {
        var edge: Int
        var left: Int
        var right: Int
        fileprivate var parent: Int = SweepLine.end
        fileprivate var lesser: Int = SweepLine.end
        fileprivate var greater: Int = SweepLine.end
    }

    /// The sentinel slot beyond both ends of the list, which holds no edge. The treap's root is its greater child.
    static let end: Int = 0

    var slots: Buffer<Slot> = Buffer()
    private var vacant: Buffer<Int> = Buffer()

    mutating func removeAll() {
        slots.reset(repeating: Slot(edge: -1, left: Self.end, right: Self.end), count: 1)
        vacant.removeAll()
    }

    /// The last slot whose edge satisfies the predicate, or `end`. The predicate must hold for a prefix of the edges.
    @inline(__always)
    func last(where predicate: (Int) -> Bool) -> Int {
        var found: Int = Self.end
        var slot: Int = slots[Self.end].greater
        while slot != Self.end {
            if predicate(slots[slot].edge) {
                found = slot
                slot = slots[slot].greater
            } else {
                slot = slots[slot].lesser
            }
        }
        return found
    }

    mutating func insertSlot(after left: Int) -> Int {
        let right: Int = slots[left].right
        let slot: Int = vacant.popLast() ?? slots.append(slots[Self.end])
        slots[slot] = Slot(edge: -1, left: left, right: right)
        slots[left].right = slot
        slots[right].left = slot
        if slots[left].greater == Self.end {
            slots[left].greater = slot
            slots[slot].parent = left
        } else {
            slots[right].lesser = slot
            slots[slot].parent = right
        }
        while slots[slot].parent != Self.end, priority(of: slot) > priority(of: slots[slot].parent) { rotateUp(slot) }
        return slot
    }

    mutating func remove(_ slot: Int) {
        while slots[slot].lesser != Self.end, slots[slot].greater != Self.end {
            let lesser: Int = slots[slot].lesser
            let greater: Int = slots[slot].greater
            rotateUp(priority(of: lesser) > priority(of: greater) ? lesser : greater)
        }
        replace(slot, with: slots[slot].lesser != Self.end ? slots[slot].lesser : slots[slot].greater)
        slots[slots[slot].left].right = slots[slot].right
        slots[slots[slot].right].left = slots[slot].left
        slots[slot].edge = -1
        vacant.append(slot)
    }

    /// The treap's priority. A hash stands in for a random number, so that every run is the same.
    private func priority(of slot: Int) -> Int { stableHash(slot) }

    private func replace(_ slot: Int, with other: Int) {
        let parent: Int = slots[slot].parent
        if slots[parent].greater == slot { slots[parent].greater = other } else { slots[parent].lesser = other }
        slots[other].parent = parent
    }

    private func rotateUp(_ slot: Int) {
        let parent: Int = slots[slot].parent
        replace(parent, with: slot)
        let handedOver: Int
        if slots[parent].lesser == slot {
            handedOver = slots[slot].greater
            slots[parent].lesser = handedOver
            slots[slot].greater = parent
        } else {
            handedOver = slots[slot].lesser
            slots[parent].greater = handedOver
            slots[slot].lesser = parent
        }
        slots[handedOver].parent = parent
        slots[parent].parent = slot
    }
}
