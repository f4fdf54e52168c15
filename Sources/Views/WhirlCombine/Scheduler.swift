import Foundation

/// Where a value is delivered later: a `DispatchQueue`, or a `RunLoop`, which means the main one.
public protocol Scheduler {
    associatedtype SchedulerOptions
}

extension Scheduler {
    var queue: DispatchQueue { self as? DispatchQueue ?? .main }
}

extension DispatchQueue: Scheduler {
    /// It has no initializer, so only nil can be passed for it.
    public struct SchedulerOptions: Sendable {}
}

extension RunLoop: Scheduler {
    /// It has no initializer, so only nil can be passed for it.
    public struct SchedulerOptions: Sendable {}
}

/// A length of time, which is Combine's `SchedulerTimeType.Stride`. A plain number is seconds.
public struct SchedulerInterval: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Sendable {
    let seconds: Double

    public init(floatLiteral value: Double) {
        seconds = value
    }

    public init(integerLiteral value: Int) {
        seconds = Double(value)
    }

    public static func seconds(_ count: Double) -> Self { Self(floatLiteral: count) }
    public static func seconds(_ count: Int) -> Self { Self(integerLiteral: count) }
    public static func milliseconds(_ count: Int) -> Self { .seconds(Double(count) / 1000) }
}
