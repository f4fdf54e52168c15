import SwiftUI
import Testing

/// What must not be done, and what must not be kept.
@MainActor @Suite struct EconomyTests {
    private struct Noting: View {
        let name: String
        var number = 0
        let log: Log

        var body: some View {
            log.note(name)
            return Text("\(number)")
        }
    }

    private let log = Log()

    @Test func onlyBodiesWithChangedInputsAreEvaluated() {
        let number = Source(0)
        let player = Player {
            Noting(name: "changed", number: number.value, log: log)
            Noting(name: "same", log: log).padding(CGFloat(number.value)).font(number.value > 0 ? .title : .body)
        }
        #expect(log.take() == ["changed", "same"])
        player.change { number.value = 1 }
        player.advance(to: 1)
        #expect(log.take() == ["changed"])
    }

    @Test func oneRowOfManyIsEvaluatedAlone() {
        struct Row: View {
            let source: Source<Int>
            let log: Log
            var body: some View {
                log.note("row")
                return block(CGFloat(source.value), 1)
            }
        }
        let sources = (0..<100).map { _ in Source(1) }
        let player = Player { ForEach(0..<100) { Row(source: sources[$0], log: log) } }
        _ = log.take()
        player.change { sources[40].value = 9 }
        #expect(log.take() == ["row"] && player.widths[40] == 9)
    }

    @Test func aShapeIsAskedForItsPathOnlyWhenItOrItsSizeChanges() {
        let length = Source(10.0)
        let hue = Source(0.0)
        let player = Player {
            Bar(length: length.value, log: log).stroke(Color(hue: hue.value, saturation: 1, brightness: 1))
                .rotationEffect(.degrees(90 * hue.value))
        }
        #expect(log.take() == ["path"])
        player.change(with: .linear(duration: 1)) { hue.value = 0.5 }
        player.advance(to: 0.5)
        #expect(log.take().isEmpty)
        player.change { length.value = 20 }
        player.size.width = 300
        #expect(log.take() == ["path", "path"])
    }

    @Test func anAnimationEvaluatesNoBodyAndAStillCanvasIsDrawnOnce() {
        let number = Source(0)
        let canvas = Canvas { _, _ in log.note("canvas") }
        struct Still: View {
            let canvas: Canvas<EmptyView>
            var body: some View { canvas.frame(height: 20) }
        }
        let player = Player {
            Noting(name: "body", number: number.value, log: log).offset(x: CGFloat(number.value))
            Still(canvas: canvas)
        }
        _ = log.take()
        player.change(with: .linear(duration: 1)) { number.value = 9 }
        for time in [0.2, 0.4, 2] { player.advance(to: time) }
        #expect(log.take() == ["body"])
    }

    @Test func fiftyImpatientClicksNeverJumpAndThenRest() throws {
        let isLong = Source(false)
        let player = Player {
            Bar(length: isLong.value ? 300 : 100).accessibilityIdentifier("stage")
            Button("Change") { withAnimation(.linear(duration: 1)) { isLong.value.toggle() } }
        }
        #expect(player.isAtRest)
        for click in 0..<50 {
            player.advance(to: 0.04 * Double(click))
            let before = player.widths
            try player.click("Change")
            expect(player.widths, near: before, within: 1e-9)
        }
        player.advance(to: 2.95)
        #expect(!player.isAtRest)
        player.advance(to: 2.97)
        #expect(player.widths == [100] && player.isAtRest)
    }

    @MainActor private final class Token {
        weak static var latest: Token?

        init() { Self.latest = self }
    }

    /// Holds a token in every way that a view can, and never stops moving.
    private struct Restless: View {
        @State private var token = Token()
        @State private var length = 0.0
        let outside: Source<Double>

        var body: some View {
            TimelineView(.animation) { _ in Bar(length: length + outside.value) }
                .onAppear { withAnimation(.linear(duration: 1).repeatForever()) { length = 100 } }
                .onReceive(Timer.publish(every: 10, on: .main, in: .common).autoconnect()) { _ in _ = token }
                .accessibilityIdentifier("stage")
            TimelineView(.periodic(from: Date(timeIntervalSinceReferenceDate: 0), by: 60)) { _ in
                Canvas { _, _ in _ = token }
            }
            GeometryReader { _ in Color.red.phaseAnimator([0, 1]) { $0.opacity($1 + length) } }
            Button("Keep") { _ = token }
        }
    }

    @Test func aRemovedViewLetsGoOfEverythingAndReturnsAtTheSameSpeed() throws {
        let isShown = Source(false)
        let outside = Source(0.0)
        let player = Player { if isShown.value { Restless(outside: outside) } }
        for visit in 0..<5 {
            player.change { isShown.value = true }
            try player.click("Keep")
            player.press(.tab)
            player.advance(to: Double(visit) + 0.25)
            expect(player.widths, near: [25])
            #expect(Token.latest != nil)
            player.change(with: visit.isMultiple(of: 2) ? nil : .linear(duration: 0.5)) { isShown.value = false }
            player.advance(to: Double(visit + 1))
            #expect(Token.latest == nil && player.isAtRest)
        }
    }

    @Test func aDroppedHostLetsGoOfEverything() throws {
        let outside = Source(0.0)
        do {
            let player = Player { Restless(outside: outside) }
            try player.click("Keep")
            player.advance(to: 1)
        }
        #expect(Token.latest == nil)
        outside.value = 1
    }
}
