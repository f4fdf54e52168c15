/// A file that is compiled with every scene. Its declarations shadow Foundation's inside the user's module only.
enum Prelude {
    /// The function that `LibraryGlobals` checks itself with. It returns true only from its first call, which it
    /// tells by a plain variable and a lazy one.
    static let firstCallSymbol: String = "whirl_is_first_call"

    /// Linux's Foundation fires a new timer at once and not after its interval, takes an interval of 0 to mean no
    /// repeats, and warns if the result of `scheduledTimer` is unused.
    static let source: String = """
        @_spi(Loader) import SwiftUI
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
        private var plainCount: Swift.Int = 0
        private enum Counts { static var lazy: Swift.Double = SwiftUI.SceneClock.timerInterval(for: 1) }
        @_cdecl("\(firstCallSymbol)") public func \(firstCallSymbol)() -> Swift.Bool {
            plainCount &+= 1
            Counts.lazy += 1
            return plainCount == 1 && Counts.lazy == 2
        }
        """
}
