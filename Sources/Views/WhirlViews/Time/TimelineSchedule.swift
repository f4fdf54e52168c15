/// The dates at which a `TimelineView` builds its content again.
public protocol TimelineSchedule {
    typealias Mode = TimelineScheduleMode
    associatedtype Entries: Sequence<Date>
    /// The dates at which to update, in ascending order. The sequence is read lazily, and may be endless.
    func entries(from startDate: Date, mode: Mode) -> Entries
}

/// How often a schedule should fire. A `TimelineView` in Whirl always asks for `normal`.
public enum TimelineScheduleMode: Hashable, Sendable {
    case normal
    case lowFrequency
}

/// A schedule that fires at a fixed interval.
public struct PeriodicTimelineSchedule: TimelineSchedule, Sendable {
    private let origin: Date
    private let interval: TimeInterval

    /// Fires at whole multiples of `interval` from `startDate`. The interval is in seconds, and at least 0.001.
    public init(from startDate: Date, by interval: TimeInterval) {
        origin = startDate
        self.interval = interval > 1e-3 ? interval : 1e-3
    }

    /// The schedule's dates, from the last that is not after `startDate`.
    public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
        let first: Double = (startDate.timeIntervalSince(origin) / interval).rounded(.down)
        return (0...).lazy.map { (index: Int) in origin + (first + Double(index)) * interval }
    }
}

/// A schedule that fires in every frame, or at a minimum interval, unless it is paused.
public struct AnimationTimelineSchedule: TimelineSchedule, Sendable {
    /// A shorter interval is followed frame by frame and not by alarms, so that skipping ahead costs nothing.
    private static let shortestTimedInterval: Double = 0.05

    private let minimumInterval: Double
    private let isPaused: Bool

    /// - Parameter minimumInterval: the least time between dates, in seconds; nil gives a new date in every frame.
    public init(minimumInterval: Double? = nil, paused: Bool = false) {
        self.minimumInterval = minimumInterval ?? 0
        isPaused = paused
    }

    public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
        PeriodicTimelineSchedule(from: startDate, by: minimumInterval > 0 ? minimumInterval : 1.0 / 120)
            .entries(from: startDate, mode: mode).prefix(isPaused || mode == .lowFrequency ? 0 : .max)
    }

    /// The date to show at a time if the schedule is followed frame by frame, and otherwise nil.
    @MainActor func frameDate(at time: Double) -> Date? {
        // A simulation must take only one step for each date.
        if minimumInterval > 1.0 / 60, ViewGraph.current?.takesSteps == true { return nil }
        guard !isPaused, minimumInterval < Self.shortestTimedInterval else { return nil }
        let shown: Double =
            minimumInterval > 0 ? (time / minimumInterval + 1e-9).rounded(.down) * minimumInterval : time
        return Date(timeIntervalSinceReferenceDate: shown)
    }
}

/// A schedule that fires at given dates, which must be in ascending order.
public struct ExplicitTimelineSchedule<Entries: Sequence<Date>>: TimelineSchedule {
    private let dates: Entries

    public init(_ dates: Entries) {
        self.dates = dates
    }

    public func entries(from startDate: Date, mode: Mode) -> Entries { dates }
}

extension TimelineSchedule where Self == AnimationTimelineSchedule {
    /// Fires in every frame.
    public static var animation: Self { Self() }

    /// Fires in every frame, or every `minimumInterval` seconds, unless it is paused.
    public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self {
        Self(minimumInterval: minimumInterval, paused: paused)
    }
}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
    /// Fires at each whole minute of the scene's time.
    public static var everyMinute: Self { Self(from: Date(timeIntervalSinceReferenceDate: 0), by: 60) }

    /// Fires every `interval` seconds, in step with `startDate`.
    public static func periodic(from startDate: Date, by interval: TimeInterval) -> Self {
        Self(from: startDate, by: interval)
    }
}

extension TimelineSchedule {
    /// Fires at given dates, which must be in ascending order.
    public static func explicit<Dates>(_ dates: Dates) -> Self where Self == ExplicitTimelineSchedule<Dates> {
        Self(dates)
    }
}
