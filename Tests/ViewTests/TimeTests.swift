import SwiftUI
import Testing

@MainActor @Suite struct TimeTests {
    private let origin = Date(timeIntervalSinceReferenceDate: 0)

    @Test func anAnimationTimelineGivesTheScenesTimeUntilItIsPaused() {
        let isPaused = Source(false)
        let player = Player {
            TimelineView(.animation(paused: isPaused.value)) { Bar(length: $0.date.timeIntervalSince(origin)) }
        }
        expect(player.track(at: [0, 0.016, 3]) { $0.widths[0] }, near: [0, 0.016, 3])
        player.change { isPaused.value = true }
        player.advance(to: 5)
        #expect(player.widths == [3] && player.isAtRest)
    }

    @Test func aSceneRunInsideAnotherHostLeavesThatHostItsOwnClock() {
        let scene = Player { Color.red }
        let log = Log()
        let outer = Player {
            TimelineView(.animation) { timeline in
                Canvas { _, _ in
                    scene.advance(to: 100 + timeline.date.timeIntervalSince(origin))
                    log.note("\(CACurrentMediaTime())")
                }
            }
        }
        outer.advance(to: 2)
        #expect(log.take() == ["0.0", "2.0"])
        #expect(CACurrentMediaTime() == 102)
    }

    @Test func aPeriodicTimelineSleepsBetweenItsDates() {
        let player = Player {
            TimelineView(.periodic(from: origin, by: 5)) { Bar(length: $0.date.timeIntervalSince(origin)) }
        }
        player.advance(to: 12)
        #expect(player.widths == [10] && player.frame.report.nextChange == 15)
    }

    @Test func aTickingHandCanBeAnimated() {
        let player = Player {
            TimelineView(.periodic(from: origin, by: 1)) {
                Bar(length: 100 * $0.date.timeIntervalSince(origin)).animation(.linear(duration: 0.5), value: $0.date)
            }
        }
        expect(player.track(at: [2.25, 2.75]) { $0.widths[0] }, near: [150, 200])
    }

    @Test func repeatingForEverIsUndisturbedByATimelineAroundIt() {
        let length = Source(0.0)
        let player = Player {
            TimelineView(.animation) { timeline in
                Bar(length: length.value).offset(x: timeline.date.timeIntervalSince(origin))
                    .animation(.linear(duration: 1).repeatForever())
            }
            .onAppear { length.value = 100 }
        }
        expect(player.track(at: [0.25, 0.5, 1.25, 2.25]) { $0.widths[0] }, near: [25, 50, 75, 25])
        expect(player.lefts, near: [2.25])
    }

    @Test func timeThatHasPassedIsNotAnimatedWithAClick() throws {
        let length = Source(0.0)
        let player = Player {
            TimelineView(.animation) { Bar(length: length.value).offset(x: $0.date.timeIntervalSince(origin)) }
                .accessibilityIdentifier("stage")
            Button("Go") { withAnimation(.linear(duration: 1)) { length.value = 100 } }
        }
        let button = try player.center(of: "Go")
        let click = [InputEvent.pointerDown(button), .pointerUp(button)].map { TimedInput($0, at: 10) }
        _ = player.host.frame(for: FrameRequest(time: 10.1, size: player.size, input: click))
        player.advance(to: 10.5)
        expect(player.widths + player.lefts, near: [50, 10.5])
    }

    @Test func aPublishedTimerTicksOnTheScenesClock() {
        struct Ticking: View {
            let timer = Timer.publish(every: 0.1, on: .main, in: .common).autoconnect()
            @State private var ticks = 0.0
            var body: some View { Bar(length: ticks).onReceive(timer) { _ in ticks += 1 } }
        }
        expect(Player { Ticking() }.track(at: [0.05, 0.35, 10.05]) { $0.widths[0] }, near: [0, 3, 100])
    }

    @Test func keyframesRepeat() {
        let player = Player {
            KeyframeAnimator(initialValue: 0.0) {
                Bar(length: $0)
            } keyframes: { _ in
                LinearKeyframe(100.0, duration: 1)
                LinearKeyframe(0.0, duration: 2)
            }
        }
        expect(player.track(at: [0.5, 2.5, 30.25]) { $0.widths[0] }, near: [50, 25, 25])
    }

    @Test func triggeredKeyframesWaitRestartFromWhereTheyAreAndStayAtTheEnd() {
        let trigger = Source(0)
        let player = Player {
            Bar(length: 1).keyframeAnimator(initialValue: 0.0, trigger: trigger.value) {
                $0.offset(x: $1)
            } keyframes: { _ in
                LinearKeyframe(100.0, duration: 1)
            }
        }
        player.advance(to: 1)
        #expect(player.lefts == [0] && player.isAtRest)
        player.change { trigger.value = 1 }
        player.advance(to: 1.5)
        player.change { trigger.value = 2 }
        expect(player.track(at: [1.5, 2, 9]) { $0.lefts[0] }, near: [50, 75, 100])
        #expect(player.isAtRest)
    }

    @Test func phasesGoRoundEachWithItsOwnAnimation() {
        let player = Player {
            PhaseAnimator([0.0, 100, 40]) {
                Bar(length: $0)
            } animation: {
                .linear(duration: $0 == 40 ? 2 : 1)
            }
        }
        expect(player.track(at: [0, 0.5, 2, 3.5, 40.5]) { $0.widths[0] }, near: [0, 50, 70, 20, 50])
    }

    @Test func triggeredPhasesGoRoundOnce() {
        let trigger = Source(false)
        let player = Player {
            Bar(length: 1).phaseAnimator([0.0, 100], trigger: trigger.value) {
                $0.offset(x: $1)
            } animation: { _ in
                .linear(duration: 1)
            }
        }
        #expect(player.isAtRest)
        player.change { trigger.value = true }
        expect(player.track(at: [0.5, 1.25, 2.5]) { $0.lefts[0] }, near: [50, 75, 0])
        #expect(player.isAtRest)
    }

    @Test func restartingBeginsAfresh() throws {
        let player = Player { Counter() }
        try player.click("count")
        var request = FrameRequest(time: 0, size: player.size)
        request.restarts = true
        _ = player.host.frame(for: request)
        player.send()
        #expect(player.texts == ["count 0"])
    }
}
