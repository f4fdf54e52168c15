import Foundation
@_spi(Loader) import WhirlEngine

/// The work that a queue is given.
public typealias Block = @convention(block) @Sendable () -> Void

/// The C functions of libdispatch, as they were. Queues, groups and sources are passed by their addresses.
enum LibDispatch {
    typealias Unary = @convention(c) (UInt) -> Void
    typealias Binary = @convention(c) (UInt, UInt) -> Void
    typealias Submit = @convention(c) (UInt, @escaping Block) -> Void

    static let mainQueue: UInt = Interposing.original("_dispatch_main_q")
    static let timerType: UInt = Interposing.original("_dispatch_source_type_timer")
    static let counterType: UInt = Interposing.original("_dispatch_source_type_data_add")

    static let async: Submit = Interposing.original("dispatch_async")
    static let barrierAsync: Submit = Interposing.original("dispatch_barrier_async")
    static let groupAsync: @convention(c) (UInt, UInt, @escaping Block) -> Void = Interposing.original(
        "dispatch_group_async")
    static let after: @convention(c) (UInt64, UInt, @escaping Block) -> Void = Interposing.original("dispatch_after")
    static let globalQueue: @convention(c) (Int, UInt) -> UInt = Interposing.original("dispatch_get_global_queue")
    static let makeQueue: @convention(c) (UInt, UInt, UInt) -> UInt = Interposing.original(
        "dispatch_queue_create_with_target")
    static let label: @convention(c) (UInt) -> UnsafePointer<CChar> = Interposing.original("dispatch_queue_get_label")
    static let retain: Unary = Interposing.original("dispatch_retain")
    static let release: Unary = Interposing.original("dispatch_release")

    static let makeSource: @convention(c) (UInt, UInt, UInt, UInt) -> UInt = Interposing.original(
        "dispatch_source_create")
    static let setTimer: @convention(c) (UInt, UInt64, UInt64, UInt64) -> Void = Interposing.original(
        "dispatch_source_set_timer")
    static let mergeData: Binary = Interposing.original("dispatch_source_merge_data")
    static let isCancelled: @convention(c) (UInt) -> Int = Interposing.original("dispatch_source_testcancel")
    static let setContext: Binary = Interposing.original("dispatch_set_context")
    static let setFinalizer: @convention(c) (UInt, Unary) -> Void = Interposing.original("dispatch_set_finalizer_f")

    /// The two calls by which a run loop serves the main queue. The descriptor is readable while blocks are waiting.
    static let mainQueueDescriptor: @convention(c) () -> Int32 = Interposing.original(
        "_dispatch_get_main_queue_handle_4CF")
    static let drainMainQueue: Unary = Interposing.original("_dispatch_main_queue_callback_4CF")

    /// The scene's time at a `dispatch_time_t`, which counts nanoseconds of uptime, or below zero of the calendar.
    static func sceneTime(at deadline: UInt64) -> Double {
        guard deadline != .max else { return .infinity }
        let signed = Int64(bitPattern: deadline)
        let origin: Double = signed < 0 ? Date.timeIntervalBetween1970AndReferenceDate : SystemClocks.uptimeAtStart
        return Double(Int64(clamping: signed.magnitude) - Int64(origin) * 1_000_000_000) / 1e9
    }
}
