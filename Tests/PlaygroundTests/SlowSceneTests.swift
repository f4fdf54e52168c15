import SwiftUI
import Testing

@testable import WhirlPlayground

/// A scene whose frames get through a tenth of a second each, as if every tick were costly.
@MainActor
private final class HeavyScene: RunningScene {
    var time = 0.0
    var restarts = 0
    var stride = 0.1

    func frame(for request: FrameRequest) -> SceneFrame {
        if request.restarts {
            time = 0
            restarts = restarts + 1
        }
        time = min(request.time, time + stride)
        var frame = SceneFrame()
        frame.report.time = time
        frame.report.fellShort = time < request.time
        frame.report.nextChange = time
        frame.report.replayCost = 2 * time
        return frame
    }
}

@MainActor
struct SlowSceneTests {
    private let scene = HeavyScene()
    private let session: PlaybackSession

    init() {
        let entry = GalleryScene(name: "", title: "", explanation: "", family: "", arguments: [], scene: scene)
        session = PlaybackSession(entry, size: sceneSize, scale: 1)
        session.clock.isPaused = true
    }

    private func finishReplay() {
        repeat { session.show() } while session.isCatchingUp
    }

    @Test func aReplayReportsItsProgressAndCanBeEndedWhereItIs() throws {
        session.seek(to: 100)
        for _ in 0..<50 { session.show() }
        #expect(abs(try #require(session.replayProgress) - 0.05) < 1e-6)
        session.cancelReplay()
        session.show()
        #expect(session.replayProgress == nil && abs(session.frame.report.time - 5) < 1e-3 && scene.restarts == 1)
    }

    @Test func theClockFallsBackToASceneThatCannotKeepUp() {
        session.show()
        session.clock.time = 3
        session.show()
        session.tick()
        session.show()
        #expect(session.clock.time < 0.14 && scene.restarts == 1)
    }

    @Test func steppingBackThroughTheLastSecondsReplaysNothing() {
        for frame in 0...600 {
            session.seek(to: Double(frame) / 60)
            session.show()
        }
        for _ in 0..<180 {
            session.step(forwards: false)
            session.show()
        }
        #expect(session.frame.report.time == 7 && scene.restarts == 1)
        session.step(forwards: true)
        session.show()
        #expect(session.frame.report.time == 7.0167)

        session.seek(to: 2)
        finishReplay()
        session.step(forwards: false)
        session.show()
        #expect(abs(session.frame.report.time - 119 / 60) < 1e-4 && scene.restarts == 2)
    }
}
