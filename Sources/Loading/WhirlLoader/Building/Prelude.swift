import WhirlAssets
import WhirlSourceIndex

/// The file that is compiled with each module of a user's.
enum Prelude {
    /// The function that `LibraryGlobals` checks itself with. It returns true only from its first call, which it tells by
    /// a plain variable and a lazy one.
    static let firstCallSymbol: String = "whirl_is_first_call"
    /// What the prelude declares or extends, unless the module's own files get there first.
    static let sharedNames: Set<String> = [
        "Bundle", "NSLocalizedString", "UserDefaults", "Color", "ShapeStyle", "UIColor", "UIImage", "ColorResource",
        "ImageResource",
    ]

    /// - Parameter isMain: whether it is for the module whose views are shown.
    static func source(for index: ModuleIndex, assetsIn folders: [String], isMain: Bool) -> String {
        let usesTimers: Bool = index.mentions.contains("Timer") || index.mentions.contains("scheduledTimer")
        let parts: [String] = [
            "@_spi(Loader) import SwiftUI", isMain ? firstCall : "", usesTimers ? timers : "",
            AssetSymbols(index: index, listing: folders.resources.listing).source,
            BundleOverrides.source(for: index, packageFolder: isMain ? nil : folders.last),
            DefaultsOverrides.source(for: index),
        ]
        return parts.joined(separator: "\n")
    }

    private static let firstCall: String = """
        private nonisolated(unsafe) var wasCalled: Swift.Bool = false
        private nonisolated(unsafe) var isFresh: Swift.Bool = Swift.CommandLine.argc > 0
        @_cdecl("\(firstCallSymbol)") public nonisolated func \(firstCallSymbol)() -> Swift.Bool {
            defer { wasCalled = true; isFresh = false }
            return !wasCalled && isFresh
        }
        """

    /// Linux's Foundation fires a new timer at once and not after its interval, takes an interval of 0 to mean no repeats,
    /// and warns if the result of `scheduledTimer` is unused. These shadow its declarations inside the user's module.
    private static let timers: String = """
        nonisolated extension Foundation.Timer {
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
