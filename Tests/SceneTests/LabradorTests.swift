import SwiftUI
import Testing

@testable import WhirlScenes

@MainActor @Suite struct LabradorTests {
    @Test func heWagsPantsAndBlinksInALoopWithoutASeam() {
        let timeline = KeyframeTimeline(initialValue: Pose()) { Pose.keyframes }
        func numbers(at time: Double) -> [Double] {
            let pose = timeline.value(time: time)
            return [pose.tail.degrees, pose.pant, pose.eyeOpening, pose.headTilt.degrees, pose.earLift.degrees]
        }
        expect([timeline.duration], near: [6])
        expect(numbers(at: 6), near: numbers(at: 0))
        expect([numbers(at: 0.25)[0], numbers(at: 0.16)[1], numbers(at: 1.08)[2]], near: [16, 1, 0])
    }

    @Test func praiseMakesHimHopAndLandAgain() throws {
        let (praised, ignored) = try (Player("labrador"), Player("labrador"))
        try praised.click("Good Dog")
        for (time, hop) in [(0.37, 38.0), (7, 0)] {
            praised.advance(to: time)
            ignored.advance(to: time)
            // The garden's seven shapes are furthest back, then his tail, and then a haunch.
            let rise = ignored.marks[8].box.maxY - praised.marks[8].box.maxY
            expect([rise], near: [hop], within: 3)
        }
    }
}
