import WhirlSourceIndex

/// The start of a file that is compiled with every scene.
enum Prelude {
    /// The function that `LibraryGlobals` checks itself with. It returns true only from its first call, which it tells by
    /// a plain variable and a lazy one.
    static let firstCallSymbol: String = "whirl_is_first_call"

    static func source(for index: ModuleIndex) -> String {
        """
        @_spi(Loader) import SwiftUI
        private var wasCalled: Swift.Bool = false
        private var isFresh: Swift.Bool = Swift.CommandLine.argc > 0
        @_cdecl("\(firstCallSymbol)") public func \(firstCallSymbol)() -> Swift.Bool {
            defer { wasCalled = true; isFresh = false }
            return !wasCalled && isFresh
        }
        \(index.mentions.contains("Timer") || index.mentions.contains("scheduledTimer") ? timers : "")

        """
    }

    /// Linux's Foundation fires a new timer at once and not after its interval, takes an interval of 0 to mean no repeats,
    /// and warns if the result of `scheduledTimer` is unused. These shadow its declarations inside the user's module.
    private static let timers: String = """
        extension Foundation.Timer {
            @preconcurrency
            public convenience init(
                timeInterval: Swift.Double, repeats: Swift.Bool, block: @escaping @Sendable (Foundation.Timer) -> Swift.Void
            ) {
                let interval = SwiftUI.SceneClock.timerInterval(for: timeInterval)
                self.init(fire: .init(timeIntervalSinceNow: interval), interval: interval, repeats: repeats, block: block)
            }
            @preconcurrency @discardableResult
            public class func scheduledTimer(
                withTimeInterval interval: Swift.Double, repeats: Swift.Bool,
                block: @escaping @Sendable (Foundation.Timer) -> Swift.Void
            ) -> Foundation.Timer {
                SwiftUI.SceneClock.scheduleTimer(interval: interval, repeats: repeats, block: block)
            }
        }
        """
}
