/// Sorts items by non-negative integer keys in linear time: a stable MSD radix sort, finished by an insertion sort.
@usableFromInline
package struct RadixSorter: ~Copyable {
    @usableFromInline
    package struct Entry: BitwiseCopyable {
        @usableFromInline package var key: Int
        @usableFromInline package var item: Int

        @inlinable
        init(key: Int, item: Int) {
            self.key = key
            self.item = item
        }
    }

    @usableFromInline package var entries: Buffer<Entry> = Buffer()
    private var spare: Buffer<Entry> = Buffer()
    private var buckets: Buffer<UInt32> = Buffer()

    /// Buckets of up to this many entries are left to the insertion sort.
    private static let shortRun: Int = 24

    package init() {}

    package mutating func removeAll() { entries.removeAll() }

    @inlinable
    package mutating func add(_ item: Int, key: Int) { entries.append(Entry(key: key, item: item)) }

    package mutating func sort() {
        spare.resize(to: entries.count)
        if entries.count > Self.shortRun { distribute(entries.indices) }
        for index in entries.indices {
            let entry: Entry = entries[index]
            var hole: Int = index
            while hole > 0, entry.key < entries[hole &- 1].key {
                entries[hole] = entries[hole &- 1]
                hole &-= 1
            }
            entries[hole] = entry
        }
    }

    /// A counting sort on the keys' leading bits, with about one bucket for each entry. It recurses into large buckets.
    private mutating func distribute(_ range: Range<Int>) {
        var low: Int = .max
        var high = 0
        for index in range {
            low = min(low, entries[index].key)
            high = max(high, entries[index].key)
        }
        guard low < high else { return }
        let shift: Int = max(0, range.count.leadingZeroBitCount - (high - low).leadingZeroBitCount - 1)
        func bucket(of entry: Entry) -> Int { (entry.key &- low) &>> shift }

        buckets.reset(repeating: 0, count: (high - low) >> shift + 1)
        for index in range {
            spare[index] = entries[index]
            buckets[bucket(of: entries[index])] &+= 1
        }
        var total = UInt32(range.lowerBound)
        var fullest: UInt32 = 0
        for index in buckets.indices {
            fullest = max(fullest, buckets[index])
            let size: UInt32 = buckets[index]
            buckets[index] = total
            total &+= size
        }
        for index in range {
            let entry: Entry = spare[index]
            entries[Int(buckets[bucket(of: entry)])] = entry
            buckets[bucket(of: entry)] &+= 1
        }

        var start: Int = range.lowerBound
        while fullest > Self.shortRun, start + Self.shortRun < range.upperBound {
            let current: Int = bucket(of: entries[start])
            var end: Int = start + 1
            if bucket(of: entries[start + Self.shortRun]) == current {
                while end < range.upperBound, bucket(of: entries[end]) == current { end += 1 }
                distribute(start..<end)
            }
            start = end
        }
    }
}
