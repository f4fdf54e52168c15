public protocol TimelineSchedule {
    typealias Mode = TimelineScheduleMode
    associatedtype Entries: Sequence<Date>
    /// The dates at which to update, in order.
    func entries(from startDate: Date, mode: Mode) -> Entries
}

public enum TimelineScheduleMode: Hashable, Sendable {
    case normal
    case lowFrequency
}

public struct PeriodicTimelineSchedule: TimelineSchedule, Sendable {
    private let origin: Date
    private let interval: TimeInterval

    public init(from startDate: Date, by interval: TimeInterval) {
        (origin, self.interval) = (startDate, interval > 1e-3 ? interval : 1e-3)
    }

    /// Begins with the last date on its grid that is not after the start.
    public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
        let first: Double = (startDate.timeIntervalSince(origin) / interval).rounded(.down)
        return (0...).lazy.map { (index: Int) in origin + (first + Double(index)) * interval }
    }
}

public struct AnimationTimelineSchedule: TimelineSchedule, Sendable {
    /// Shorter intervals than this are followed frame by frame, so that skipping ahead costs nothing.
    private static let shortestTimedInterval: Double = 0.05

    private let minimumInterval: Double
    private let isPaused: Bool

    public init(minimumInterval: Double? = nil, paused: Bool = false) {
        (self.minimumInterval, isPaused) = (minimumInterval ?? 0, paused)
    }

    public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
        PeriodicTimelineSchedule(from: startDate, by: minimumInterval > 0 ? minimumInterval : 1.0 / 120)
            .entries(from: startDate, mode: mode).prefix(isPaused || mode == .lowFrequency ? 0 : .max)
    }

    /// The date to show, if the schedule wants every frame.
    func frameDate(at time: Double) -> Date? {
        guard !isPaused, minimumInterval < Self.shortestTimedInterval else { return nil }
        let shown: Double =
            minimumInterval > 0 ? (time / minimumInterval + 1e-9).rounded(.down) * minimumInterval : time
        return Date(timeIntervalSinceReferenceDate: shown)
    }
}

public struct ExplicitTimelineSchedule<Entries: Sequence<Date>>: TimelineSchedule {
    private let dates: Entries

    public init(_ dates: Entries) {
        self.dates = dates
    }

    public func entries(from startDate: Date, mode: Mode) -> Entries { dates }
}

extension TimelineSchedule where Self == AnimationTimelineSchedule {
    /// Every frame.
    public static var animation: Self { Self() }

    public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self {
        Self(minimumInterval: minimumInterval, paused: paused)
    }
}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
    public static var everyMinute: Self { Self(from: Date(timeIntervalSinceReferenceDate: 0), by: 60) }

    public static func periodic(from startDate: Date, by interval: TimeInterval) -> Self {
        Self(from: startDate, by: interval)
    }
}

extension TimelineSchedule {
    public static func explicit<Dates>(_ dates: Dates) -> Self where Self == ExplicitTimelineSchedule<Dates> {
        Self(dates)
    }
}
