import Foundation
import Testing
import WhirlGraphics

@testable import WhirlPlayground

@MainActor
struct SeedTests {
    static let previews = Previews.compiling("Chance")

    /// The numbers are those that release 45166e5 gives: at the start, after a sleep, a click, a timer and `asyncAfter`.
    @Test func aSeedKeepsItsNumbers() async throws {
        let player = try await Self.previews.value.player("kept")
        player.click(at: 0.4)
        #expect(
            try [0, 0.35, 0.4, 1, 1.034].flatMap(player.labels) == [
                "[579, 45, [4, 5, 2, 3, 1], 721, 633, 117, 272, 698, true]",
                "[570, 84, [3, 4, 5, 1, 2], 10, 538, 802, 836, 631, false]",
                "[954, 347, [4, 1, 3, 2, 5], 334, 838, 824, 808, 788, true]",
                "[747, 840, [4, 3, 1, 2, 5], 179, 258, 128, 11, 706, true]",
                "[914, 984, [2, 3, 1, 4, 5], 530, 274, 911, 395, 123, false]",
            ])
    }

    @Test func aSeedCoversUUIDs() async throws {
        let previews = try await Self.previews.value
        let runs = try [1, 1, 2].map { try previews.player("identifiers", seed: $0).labels(at: 0) }
        #expect(runs[0] == runs[1] && Set(runs[0] + runs[2]).count == 4)
        #expect(runs[0].allSatisfy { $0.contains(/^.{14}4.{4}[89AB]/) })
    }

    @Test func aFrameThatIsDrawnAgainHasTheSameNumbers() async throws {
        let player = try await Self.previews.value.player("again")
        let before = try player.labels(at: 1).map { $0.split(separator: " ") }
        func swatch() -> Paint? {
            func paints(in list: DisplayList) -> [Paint] {
                list.flatMap { item -> [Paint] in
                    if case .group(_, let items) = item.content { return paints(in: items) }
                    if case .fill(_, _, let paint) = item.content { return [paint] }
                    return []
                }
            }
            return paints(in: player.frame.displayList).last
        }
        let color = try #require(swatch())
        player.screen.isDark = true
        player.size.width = 400
        let after = try player.labels(at: 2).map { $0.split(separator: " ") }
        #expect(after.map(\.first) == ["dark", "400.0"] && after.map(\.last) == before.map(\.last))
        #expect(swatch() == color)
    }
}
