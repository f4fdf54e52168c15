import Foundation
@_spi(Loader) import WhirlEngine

/// Sees the scene's code read and change its objects and global variables.
///
/// Swift checks at run time that no two accesses to such memory overlap, so each one calls `swift_beginAccess` with an
/// address, and says whether it writes. Objects that the same frame allocated do not count. Only the main thread is watched.
enum MemoryWatcher {
    /// In bytes. Anything larger is the storage of a collection, which is reached through a variable.
    private static let largestObject: UInt = 2048
    /// In bytes. Allocations are aligned to this.
    private static let granule: UInt = 16

    nonisolated(unsafe) private static var watchedThread: pthread_t = 0
    nonisolated(unsafe) private static var effect: FrameEffect = .pure
    nonisolated(unsafe) private static var frameTime: Double = 0
    /// The frame's allocations. Most are never looked for, so they are indexed only when one is.
    nonisolated(unsafe) private static var unindexed: [Range<UInt>] = []
    nonisolated(unsafe) private static var newGranules: Set<UInt> = []

    @MainActor
    static func watch(during work: () -> Void) -> FrameEffect {
        if frameTime != SceneClock.time { forgetAllocations() }
        frameTime = SceneClock.time
        effect = .pure
        watchedThread = pthread_self()
        work()
        watchedThread = 0
        return effect
    }

    static func forgetAllocations() {
        unindexed.removeAll(keepingCapacity: true)
        newGranules.removeAll()
    }

    fileprivate static var isWatching: Bool { watchedThread != 0 && watchedThread == pthread_self() }

    fileprivate static func noteAllocation(at address: UInt, size: UInt) {
        if size <= largestObject { unindexed.append(address..<address + size) }
    }

    fileprivate static func noteAccess(to address: UInt, isWrite: Bool) {
        let found: FrameEffect = isWrite ? .changesState : .possible
        guard found > effect, !isNew(address) else { return }
        effect = found
        if isWrite { watchedThread = 0 }
    }

    private static func isNew(_ address: UInt) -> Bool {
        // The optimiser puts some objects on the stack, and the main thread's is above all else.
        var local = 0
        if withUnsafePointer(to: &local, { UInt(bitPattern: $0) < address }) { return true }
        for range in unindexed { newGranules.formUnion(range.lowerBound / granule...(range.upperBound - 1) / granule) }
        unindexed.removeAll(keepingCapacity: true)
        return newGranules.contains(address / granule)
    }
}

private let originalBeginAccess: @convention(c) (UInt, UInt, UInt, UInt) -> Void = Interposing.original(
    "swift_beginAccess")
private let originalAllocate: @convention(c) (UInt, UInt, UInt) -> UInt = Interposing.original("swift_allocObject")

/// The runtime's `ExclusivityFlags`.
private let isWrite: UInt = 0x1
private let isTracked: UInt = 0x20

@_cdecl("__wrap_swift_beginAccess")
public func beginAccess(to address: UInt, scratch: UInt, flags: UInt, caller: UInt) {
    if MemoryWatcher.isWatching { MemoryWatcher.noteAccess(to: address, isWrite: flags & isWrite != 0) }
    // An access that nothing else runs inside is not tracked. The optimiser would have left most of those unchecked.
    if flags & isTracked != 0 { originalBeginAccess(address, scratch, flags, caller) }
}

@_cdecl("__wrap_swift_allocObject")
public func allocateObject(type: UInt, size: UInt, alignmentMask: UInt) -> UInt {
    let address: UInt = originalAllocate(type, size, alignmentMask)
    if MemoryWatcher.isWatching { MemoryWatcher.noteAllocation(at: address, size: size) }
    return address
}
