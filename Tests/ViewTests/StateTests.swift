import SwiftUI
import Testing
import WhirlEngine

private struct NeverSame: ComparableInput {
    func isSameInput(as other: Self) -> Bool { false }
}

@MainActor @Suite struct StateTests {
    @Test func stateSurvivesItsParentsUpdatesButNotAChangeOfBranch() throws {
        let padding = Source(0.0)
        let isFirst = Source(true)
        let player = Player { if isFirst.value { Counter().padding(padding.value) } else { Counter() } }
        try player.click("count")
        player.change { padding.value = 5 }
        #expect(player.texts == ["count 1"])
        player.change { isFirst.value = false }
        #expect(player.texts == ["count 0"])
        player.change { isFirst.value = true }
        #expect(player.texts == ["count 0"])
    }

    @Test func anEnvironmentValueThatEqualsNothingLeavesItsReadersAlone() throws {
        struct Key: EnvironmentKey { static let defaultValue: [Double] = [] }
        struct Reader: View {
            @Environment(\.self) var values
            let log: Log
            var body: some View { let _ = log.note("\(values[Key.self].count)") }
        }
        let log = Log()
        let player = Player {
            VStack {
                Counter()
                Reader(log: log)
            }
            .environment(NeverSame()) { values, _ in values[Key.self] = [1] }
        }
        #expect(log.take() == ["1"])
        try player.click("count")
        #expect(player.texts == ["count 1"] && log.take() == [])
    }

    @Test func optionalPropertiesAreComparedByTheirContents() {
        struct Holder: View {
            let font: Font?
            let sizes: [Int]?
            let anything: (any Equatable)? = nil
            weak var log: Log?
            var body: some View { let _ = log?.note("body") }
        }
        let log = Log()
        let size = Source<Int?>(nil)
        let tick = Source(0)
        let player = Player {
            Text("\(tick.value)")
            Holder(font: .title, sizes: size.value.map { [$0] }, log: log)
        }
        #expect(log.take() == ["body"])
        for (value, expected) in [(nil, []), (1, ["body"]), (1, []), (2, ["body"]), (nil, ["body"])]
            as [(Int?, [String])]
        {
            player.change {
                size.value = value
                tick.value = tick.value + 1
            }
            #expect(log.take() == expected)
        }
    }

    @Test func aNewIdentifierStartsAfresh() throws {
        let id = Source(0)
        let player = Player { Counter().id(id.value) }
        try player.click("count")
        player.change { id.value = 1 }
        #expect(player.texts == ["count 0"])
    }

    @Test func stateFollowsARowsIdentifier() throws {
        let names = Source(["a", "b"])
        let player = Player { ForEach(names.value, id: \.self) { Counter(name: $0) } }
        try player.click("a")
        player.change { names.value = ["c", "b", "a", "c"] }
        #expect(player.texts == ["c 0", "b 0", "a 1", "c 0"])
        try player.click("b")
        #expect(player.texts == ["c 0", "b 1", "a 1", "c 0"])
    }

    @Test func aBindingWritesToItsOwner() throws {
        struct Owner: View {
            @State private var size = CGSize(width: 10, height: 10)
            var body: some View {
                Grower(length: $size.width)
                block(size.width, size.height).accessibilityIdentifier("stage")
            }
        }
        struct Grower: View {
            @Binding var length: CGFloat
            var body: some View { Button("Grow") { length += 20 } }
        }
        let player = Player { Owner() }
        try player.click("Grow")
        try player.click("Grow")
        #expect(player.widths == [50])
    }

    @Test func anObservableObjectReachesViewsThroughTheEnvironment() {
        struct Reader: View {
            @Environment(Source<Int>.self) private var source
            var body: some View { Text("\(source.value)") }
        }
        let chosen = Source(Source(1))
        let player = Player { Reader().environment(chosen.value) }
        player.change { chosen.value.value = 2 }
        #expect(player.texts == ["2"])
        player.change { chosen.value = Source(7) }
        #expect(player.texts == ["7"])
    }

    @Test func aStateObjectIsMadeOnceAndPublishes() throws {
        final class Model: ObservableObject {
            @Published var count = 0
        }
        struct Owner: View {
            let title: String
            @StateObject private var model = Model()
            var body: some View { Button("\(title) \(model.count)") { model.count += 1 } }
        }
        let title = Source("old")
        let player = Player { Owner(title: title.value) }
        try player.click("old 0")
        player.change { title.value = "new" }
        #expect(player.frame.report.accessibilityElements.map(\.label) == ["new 1"])
    }

    @Test func lifecycleActionsRunOnceEach() {
        let log = Log()
        let number = Source(1)
        let player = Player {
            if number.value < 3 {
                Color.red.onAppear { log.note("appear") }.onDisappear { log.note("disappear") }
                    .onChange(of: number.value) { log.note("\($0) to \($1)") }
            }
        }
        for value in [1, 2, 3, 4] { player.change { number.value = value } }
        #expect(log.take() == ["appear", "1 to 2", "disappear"])
    }

    @Test func aViewThatNeverSettlesIsReportedAndDoesNotHang() {
        let number = Source(0)
        let player = Player { Color.red.onChange(of: number.value, initial: true) { number.value += 1 } }
        #expect(player.frame.report.notices == [.warning("a view changes its own state every time that it is updated")])
    }

    @Test func aChangeFromAnotherThreadArrives() async {
        nonisolated(unsafe) let number = Source(0)
        let player = Player { Text("\(number.value)") }
        await withCheckedContinuation { continuation in
            DispatchQueue.global().async {
                number.value = 5
                DispatchQueue.main.async { continuation.resume() }
            }
        }
        player.send()
        #expect(player.texts == ["5"])
    }
}
