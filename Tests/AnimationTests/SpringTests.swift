import Testing
import WhirlAnimation

struct SpringTests {
    /// Recorded from Apple's SwiftUI by whynotmake-it/rivership on GitHub
    /// (packages/motor/test/src/swiftui_presets_test.dart).
    @Test(arguments: [
        (Spring.smooth, [0.357739556, 0.715415689, 0.890033939, 0.986399069, 0.500044328]),
        (.snappy, [0.388102446, 0.786369170, 0.956446594, 1.006019961, 0.547648721]),
        (.bouncy, [0.423302123, 0.873710896, 1.033930362, 1.014498422, 0.604019800]),
        (
            Spring(response: 0.15, dampingRatio: 0.85),
            [0.979974982, 1.001484021, 0.999966082, 1.000000029, 0.985157485]
        ),
        (Spring(duration: 0.5, bounce: -0.3), [0.290825711, 0.570395351, 0.742605813, 0.907764486, 0.398566910]),
    ]) func positions(spring: Spring, expected: [Double]) {
        let found =
            [0.1, 0.2, 0.3, 0.5].map { spring.value(target: 1.0, time: $0) }
            + [spring.value(target: 1.0, initialVelocity: 5, time: 0.1)]
        #expect(zip(found, expected).allSatisfy { abs($0 - $1) < 1e-8 }, "\(found)")
    }

    /// Recorded from Apple's SwiftUI by MarcoDotIO/Ycode on GitHub (research/experiments/swiftui/results/anim.log).
    @Test(arguments: [
        (Spring.smooth, [0.5, 1, 157.91367, 25.132741, 0.8, 4.4944, 1.0922]),
        (.snappy, [0.5, 0.85, 157.91367, 21.36283, 0.8768, 5.0389, 0.8859]),
        (.bouncy, [0.5, 0.7, 157.91367, 17.592919, 1.0447, 5.7076, 0.5460]),
        (Spring(response: 0.55, dampingRatio: 0.825), [0.55, 0.825, 130.5072, 18.8496, 0.9817, 4.7394, 1.1168]),
        (Spring(stiffness: 100, damping: 10), [0.6283, 0.5, 100, 10, 1.7399, 5.3351, 1.3324]),
    ]) func properties(spring: Spring, expected: [Double]) {
        let found = [
            spring.response, spring.dampingRatio, spring.stiffness, spring.damping, spring.settlingDuration,
            spring.velocity(target: 1.0, time: 0.1), spring.velocity(target: 1.0, time: 0.3),
        ]
        #expect(zip(found, expected).allSatisfy { abs($0 - $1) < 1e-4 }, "\(found)")
    }

    /// Apple reports a stiffness and velocities for an overdamped spring that its own positions contradict. So only
    /// the first three numbers here are recorded; the rest follows from the positions, which are tested above.
    @Test func anOverdampedSpringAgreesWithItsOwnMotion() {
        let spring = Spring(duration: 0.5, bounce: -0.3)
        let recorded = zip([spring.dampingRatio, spring.damping, spring.settlingDuration], [1.4286, 35.9039, 1.4])
        #expect(recorded.allSatisfy { abs($0 - $1) < 1e-4 })
        for time in [0.1, 0.3] {
            let x = [-1e-4, 0, 1e-4].map { spring.value(target: 1.0, time: time + $0) }
            let velocity = (x[2] - x[0]) / 2e-4
            let acceleration = (x[2] - 2 * x[1] + x[0]) / 1e-8
            #expect(abs(spring.velocity(target: 1.0, time: time) - velocity) < 1e-4)
            #expect(abs(spring.stiffness * (1 - x[1]) - spring.damping * velocity - acceleration) < 1e-2)
        }
    }

    @Test func theDefaultIsSmoothAndLogicallyDoneAfterItsResponse() {
        #expect(abs(Animation.default.progress(after: 0.1) - 0.357739556) < 1e-8)
        #expect(Animation.default.logicalDuration == 0.5)
    }

    @Test(arguments: [0.9, 0.5, 0.1, 0, -0.5, -0.95]) func endsWithoutAVisibleJump(bounce: Double) {
        let animation = Animation.spring(duration: 0.7, bounce: bounce)
        #expect(abs(animation.progress(after: animation.duration - 1e-9) - 1) < 1.1e-5)
    }

    @Test(arguments: [0, -1, 1, Double.nan, .infinity]) func oddParametersStayFinite(odd: Double) {
        for spring in [Spring(duration: odd), Spring(bounce: odd), Spring(mass: odd, stiffness: odd, damping: odd)] {
            #expect(Animation.spring(spring).progress(after: 0.3).isFinite)
        }
    }
}
