/// Declarations that put the system's clocks and timers on the scene's clock, so that a file which uses them pauses,
/// scrubs and renders like any other. They shadow Foundation's declarations only inside the user's module.
enum ClockOverrides {
    /// Only the overrides whose key word appears in the files, to save compiling the rest.
    static func source(for files: [SourceFile]) -> String {
        let needed: [String] = overrides.filter { entry in files.contains { $0.text.contains(entry.word) } }.map(\.code)
        return (["@_spi(Loader) import SwiftUI"] + needed).joined(separator: "\n")
    }

    private static let overrides: [(word: String, code: String)] = [
        (
            "Date",
            """
            extension Foundation.Date {
                public init() { self = SwiftUI.SceneClock.date }
                public init(timeIntervalSinceNow interval: Double) { self = SwiftUI.SceneClock.date + interval }
                public static var timeIntervalSinceReferenceDate: Double { SwiftUI.SceneClock.time }
                // The static property would hide the instance property too.
                public var timeIntervalSinceReferenceDate: Double {
                    timeIntervalSince(Self(timeIntervalSinceReferenceDate: 0))
                }
            }
            """
        ),
        (".now", "extension Foundation.Date { public static var now: Self { SwiftUI.SceneClock.date } }"),
        (
            "timeIntervalSinceNow",
            """
            extension Foundation.Date {
                public var timeIntervalSinceNow: Double { timeIntervalSince(SwiftUI.SceneClock.date) }
            }
            """
        ),
        (
            "asyncAfter",
            """
            extension Dispatch.DispatchTime { public static func now() -> Self { SwiftUI.SceneClock.dispatchTime } }
            extension Dispatch.DispatchQueue {
                public func asyncAfter(deadline: DispatchTime, execute work: @escaping () -> Void) {
                    SwiftUI.SceneClock.schedule(DispatchWorkItem(block: work), on: self, at: deadline)
                }
                public func asyncAfter(deadline: DispatchTime, execute work: DispatchWorkItem) {
                    SwiftUI.SceneClock.schedule(work, on: self, at: deadline)
                }
            }
            """
        ),
        (
            "scheduledTimer",
            """
            extension Foundation.Timer {
                @preconcurrency @discardableResult
                public class func scheduledTimer(
                    withTimeInterval interval: Double, repeats: Bool,
                    block: @escaping @Sendable (Foundation.Timer) -> Void
                ) -> Foundation.Timer {
                    SwiftUI.SceneClock.scheduleTimer(interval: interval, repeats: repeats, block: block)
                }
            }
            """
        ),
        (
            "sleep",
            """
            extension _Concurrency.Task where Success == Never, Failure == Never {
                @MainActor public static func sleep(nanoseconds: UInt64) async throws {
                    try await SwiftUI.SceneClock.sleep(for: .nanoseconds(nanoseconds))
                }
                @MainActor public static func sleep(for duration: Swift.Duration, tolerance: Swift.Duration? = nil) async throws {
                    try await SwiftUI.SceneClock.sleep(for: duration)
                }
            }
            """
        ),
    ]
}
