import SwiftUI
import Testing
import ViewPlayer

private struct Widen: Transition {
    func body(content: Content, phase: TransitionPhase) -> some View { content.scaleEffect(x: 2 + phase.value, y: 1) }
}

private struct Ticking: View {
    @State private var count = 1.0
    let timer = Timer.publish(every: 0.25, on: .main, in: .common).autoconnect()

    var body: some View { Bar(length: count).onReceive(timer) { _ in count += 1 } }
}

private struct Row: View {
    let items: Source<[Double]>
    let index: Int

    var body: some View { Bar(length: items.value[index]) }
}

@MainActor
struct TransitionTests {
    private let isShown = Source(true)
    private let log = Log()

    @Test(arguments: [(BlurReplaceTransition.Configuration.downUp, 95.0), (.upUp, 105)])
    func blurReplaceScalesByATenth(configuration: BlurReplaceTransition.Configuration, leaving: Double) {
        let isShown = Source(false)
        let player = Player { ZStack { if isShown.value { block(100, 100).transition(.blurReplace(configuration)) } } }
        for width in [95, leaving] {
            player.change(with: .linear(duration: 1)) { isShown.value.toggle() }
            player.wait(0.5)
            expect(player.widths, near: [width])
            player.wait(1)
        }
    }

    @Test func aRemovedViewGoesOnAndDisappearsWhenItsTransitionEnds() {
        let player = Player { if isShown.value { Ticking().onDisappear { log.note("gone") } } }
        player.change(with: .linear(duration: 1)) { isShown.value = false }
        player.advance(to: 0.8)
        expect(player.widths + player.marks.map(\.opacity), near: [4, 0.2])
        #expect(log.take().isEmpty)
        player.advance(to: 1)
        #expect(log.take() == ["gone"] && player.marks.isEmpty && player.isAtRest)
    }

    @Test func aViewThatIsShownAgainTurnsBackWithItsState() throws {
        let player = Player {
            if isShown.value { VStack { Counter() }.onAppear { log.note("in") }.onDisappear { log.note("out") } }
        }
        try player.click("count")
        player.change(with: .linear(duration: 1)) { isShown.value = false }
        player.advance(to: 0.5)
        #expect(player.texts.isEmpty)
        player.change(with: .linear(duration: 1)) { isShown.value = true }
        // The two animations add: 1 - t until it ends, and t - 0.5.
        expect(player.track(at: [0.75, 1.25, 2]) { $0.lines[0].opacity }, near: [0.5, 0.75, 1])
        #expect(player.texts == ["count 1"] && player.lines.count == 2 && log.take() == ["in"])
    }

    @Test func aLeavingRowDoesNotLookUpWhatWasDeleted() {
        let items = Source([10.0, 20])
        let player = Player {
            ForEach(items.value.indices, id: \.self) { Row(items: items, index: $0) }
            ForEach(items.binding, id: \.self) { $item in TimelineView(.animation) { _ in Bar(length: item) } }
        }
        player.change(with: .linear(duration: 1)) { items.value = [10] }
        player.advance(to: 0.5)
        #expect(player.widths.sorted() == [10, 10, 20, 20])
        player.change { items.value = [10, 30] }
        player.advance(to: 2)
        #expect(player.widths == [10, 30, 10, 30])
    }

    @Test func eachPartKeepsItsOwnAnimation() {
        let transition = AnyTransition.asymmetric(
            insertion: .opacity.animation(.linear(duration: 4)),
            removal: .opacity.animation(.linear(duration: 2)).combined(with: .scale.animation(.linear(duration: 1))))
        let player = Player { if isShown.value { block(100, 10).transition(transition) } }
        player.change { isShown.value = false }
        player.advance(to: 0.5)
        expect(player.widths + player.marks.map(\.opacity), near: [50, 0.75])
        player.advance(to: 2)
        player.change { isShown.value = true }
        player.advance(to: 3)
        expect(player.widths + player.marks.map(\.opacity), near: [100, 0.25])
    }

    @Test func aTransitionOfOnesOwnGoesThroughItsThreePhases() {
        let player = Player { if isShown.value { block(10, 10).transition(Widen()) } }
        #expect(player.widths == [20])
        player.change(with: .linear(duration: 1)) { isShown.value = false }
        expect(player.track(at: [0.5]) { $0.widths[0] }, near: [25])
        player.advance(to: 2)
        player.change(with: .linear(duration: 1)) { isShown.value = true }
        expect(player.track(at: [2, 2.5, 4]) { $0.widths[0] }, near: [10, 15, 20])
    }

    /// As recorded in OpenSwiftUI's compatibility tests.
    @Test(arguments: [(AnyTransition.opacity, ["in", "out"]), (.identity, ["out", "in"])])
    func theOrderOfEventsWhenAnIdentifierChanges(transition: AnyTransition, order: [String]) {
        let player = Player {
            Circle().onAppear { log.note("in") }.onDisappear { log.note("out") }.transition(transition).id(
                isShown.value)
        }
        _ = log.take()
        player.change { isShown.value = false }
        #expect(log.take() == order)
    }

    @Test func aFollowerEndsOnItsSourceThoughItsOwnScaleChangesToo() {
        struct Pills: View {
            let choice: Source<Int>
            @Namespace var space

            var body: some View {
                Color.blue.matchedGeometryEffect(id: choice.value, in: space, isSource: false)
                    .scaleEffect(choice.value == 0 ? 0.5 : 1).frame(width: 4, height: 4)
                HStack(spacing: 0) {
                    Color.clear.frame(width: 100, height: 20).matchedGeometryEffect(id: 0, in: space)
                    Color.clear.frame(width: 200, height: 20).matchedGeometryEffect(id: 1, in: space)
                }
            }
        }
        let choice = Source(0)
        let player = Player { Pills(choice: choice) }
        player.change(with: .linear(duration: 1)) { choice.value = 1 }
        player.advance(to: 1)
        expect(player.lefts + player.widths, near: [150, 200])
    }

    @Test func aFollowerTakesTheChosenPropertiesFromItsSource() {
        struct Pills: View {
            let choice: Source<Int>
            @Namespace var space

            var body: some View {
                Color.blue.matchedGeometryEffect(id: choice.value, in: space, isSource: false).frame(
                    width: 4, height: 4)
                block(6, 6).matchedGeometryEffect(
                    id: choice.value, in: space, properties: .position, anchor: .topLeading, isSource: false)
                HStack(spacing: 0) {
                    Color.clear.frame(width: 100, height: 20).matchedGeometryEffect(id: 0, in: space)
                    Color.clear.frame(width: 200, height: 20).matchedGeometryEffect(id: 1, in: space)
                }
            }
        }
        let choice = Source(0)
        let player = Player { Pills(choice: choice) }
        expect(player.lefts + player.widths, near: [50, 100, 100, 6])
        player.change(with: .linear(duration: 1)) { choice.value = 1 }
        player.advance(to: 0.5)
        expect(player.lefts + player.widths, near: [100, 175, 150, 6])
    }
}
