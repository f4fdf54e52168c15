import Testing

@testable import WhirlPlayground

@MainActor
struct StepTests {
    static let previews = Previews.compiling("Frames")

    /// A Canvas is drawn at time 0 too, and `onChange` is not called then.
    @Test(
        arguments: [
            ("object", 721), ("global", 721), ("slower", 301), ("for a while", 30), ("onChange", 720), ("halves", 24),
            ("completion", 90),
        ],
        [0.0, 10, 25, 144])
    func aSimulationTakesSixtyStepsASecondAtAnyFrameRate(scene: (name: String, steps: Int), rate: Double) async throws {
        let player = try await Self.previews.value.player(scene.name)
        for frame in 0..<Int(2 * rate) { player.show(Double(frame) / rate) }
        player.click(at: 12.005)
        #expect(try player.labels(at: 12.01) == [String(scene.steps)])
    }

    @Test func aSceneThatOnlyReadsIsShownAtItsVeryTime() async throws {
        let player = try await Self.previews.value.player("pure")
        #expect(try player.labels(at: 0.3) == ["0.3 true 18"])
        #expect(try player.labels(at: 1_000_000.007) == ["1000000.007 true 18"])
        #expect(player.newFrameCount < 300)
    }

    @Test func keyframesAreNotCaughtByAnotherChangesAnimation() async throws {
        let player = try await Self.previews.value.player("keyframes")
        func left(at time: Double) throws -> Double {
            try #require(FlattenedItem.all(in: player.show(time).displayList, outside: []).first?.bounds).minX
        }
        let start = try left(at: 0)
        #expect(abs(try left(at: 1) - start - 50) < 0.5)
    }
}
