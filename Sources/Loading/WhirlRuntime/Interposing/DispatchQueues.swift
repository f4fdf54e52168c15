@_spi(Loader) import WhirlEngine

// A block for a background queue runs on one of Dispatch's threads as usual, but whoever submits it waits until it has
// ended or blocked. So blocks run one at a time, in the same order in every run.

private func waitForBlock(on queue: UInt) {
    if Interposing.isOn, queue != LibDispatch.mainQueue { BackgroundThreads.waitUntilIdle() }
}

@_cdecl("dispatch_async")
public func submit(to queue: UInt, _ block: @escaping Block) {
    LibDispatch.async(queue, block)
    waitForBlock(on: queue)
}

@_cdecl("dispatch_barrier_async")
public func submitBarrier(to queue: UInt, _ block: @escaping Block) {
    LibDispatch.barrierAsync(queue, block)
    waitForBlock(on: queue)
}

@_cdecl("dispatch_group_async")
public func submit(in group: UInt, to queue: UInt, _ block: @escaping Block) {
    LibDispatch.groupAsync(group, queue, block)
    waitForBlock(on: queue)
}

@_cdecl("dispatch_after")
public func submit(at deadline: UInt64, to queue: UInt, _ block: @escaping Block) {
    guard Interposing.isOn else { return LibDispatch.after(deadline, queue, block) }
    LibDispatch.retain(queue)
    SceneClock.schedule(at: LibDispatch.sceneTime(at: deadline), for: "asyncAfter") {
        if queue == LibDispatch.mainQueue { block() } else { submit(to: queue, block) }
        LibDispatch.release(queue)
    }
}

/// Asks for a thread for each block. With only one for each core, blocks that sleep would hold up the others.
private let overcommit: UInt = 2

@_cdecl("dispatch_get_global_queue")
public func globalQueue(priority: Int, flags: UInt) -> UInt {
    LibDispatch.globalQueue(priority, Interposing.isOn ? overcommit : flags)
}

@_cdecl("dispatch_queue_create_with_target")
public func makeQueue(label: UInt, attributes: UInt, target: UInt) -> UInt {
    LibDispatch.makeQueue(
        label, attributes, Interposing.isOn && target == 0 ? globalQueue(priority: 0, flags: 0) : target)
}
