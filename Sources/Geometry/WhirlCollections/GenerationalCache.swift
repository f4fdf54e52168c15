/// A cache that approximates least-recently-used eviction with two generations.
///
/// When the young generation's cost reaches the capacity it becomes the old generation, and the previous old entries
/// are dropped. A hit moves an old entry back. So the cache holds at most twice its capacity, plus two values.
@usableFromInline
package struct GenerationalCache<Key: Hashable, Value> {
    @usableFromInline typealias Entry = (value: Value, cost: Int)

    @usableFromInline let capacity: Int
    @usableFromInline var young: [Key: Entry] = [:]
    @usableFromInline var old: [Key: Entry] = [:]
    @usableFromInline var youngCost: Int = 0

    @inlinable
    package init(capacity: Int) {
        self.capacity = capacity
    }

    @inlinable
    package mutating func value(for key: Key) -> Value? {
        if let entry: Entry = young[key] { return entry.value }
        guard let entry: Entry = old.removeValue(forKey: key) else { return nil }
        insert(entry.value, for: key, cost: entry.cost)
        return entry.value
    }

    @inlinable
    package mutating func removeAll() {
        self = GenerationalCache(capacity: capacity)
    }

    @inlinable
    package mutating func insert(_ value: Value, for key: Key, cost: Int) {
        if youngCost >= capacity {
            old = young
            young = [:]
            youngCost = 0
        }
        young[key] = (value, cost)
        youngCost += cost
    }
}
