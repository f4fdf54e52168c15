/// A view that is built again at each date of a schedule. The date is the reference date plus the scene's time.
public struct TimelineView<Schedule: TimelineSchedule, Content: View>: View {
    /// What the content closure is given.
    public typealias Context = TimelineViewDefaultContext

    private struct Progress {
        let schedule: Schedule
        var entries: Schedule.Entries.Iterator
        var current: Date
        var upcoming: Date?
    }

    private let schedule: Schedule
    private let content: (Context) -> Content

    public init(_ schedule: Schedule, @ViewBuilder content: @escaping (TimelineViewDefaultContext) -> Content) {
        self.schedule = schedule
        self.content = content
    }

    public var body: some View {
        TimedView { (progress: inout Progress?, time: Double) -> TimedContent<Content> in
            let now = Date(timeIntervalSinceReferenceDate: time)
            if progress.map({ FieldLayout.comparing(Schedule.self).isSame($0.schedule, schedule) }) != true {
                var entries: Schedule.Entries.Iterator = schedule.entries(from: now, mode: .normal).makeIterator()
                let first: Date? = entries.next()
                progress = Progress(schedule: schedule, entries: entries, current: now, upcoming: first)
            }
            if let date: Date = (schedule as? AnimationTimelineSchedule)?.frameDate(at: time) {
                return TimedContent(content: content(Context(date: date)), next: time)
            }
            // A schedule that never gets past now must not hang the frame.
            for _ in 0..<10_000 {
                guard let due: Date = progress?.upcoming, due <= now else { break }
                let following: Date? = progress?.entries.next()
                progress?.current = due
                progress?.upcoming = following
            }
            return TimedContent(
                content: content(Context(date: progress?.current ?? now)),
                next: progress?.upcoming?.timeIntervalSinceReferenceDate)
        }
    }
}

/// What a `TimelineView` tells its content about the current update.
public struct TimelineViewDefaultContext: Sendable {
    /// How often a timeline can update.
    public enum Cadence: Comparable, Sendable {
        case live
        case seconds
        case minutes
    }

    /// The schedule's latest date. Its `timeIntervalSinceReferenceDate` is the scene's time, in seconds.
    public let date: Date
    /// Always `live`.
    public let cadence: Cadence = .live
}
