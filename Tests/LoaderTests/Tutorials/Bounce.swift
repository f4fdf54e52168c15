import SwiftUI

struct Pose {
    var lift = 0.0
    var squash = 1.0
}

#Preview {
    Circle().fill(.indigo).frame(width: 40, height: 40)
        .keyframeAnimator(initialValue: Pose(), repeating: true) { ball, pose in
            ball.scaleEffect(y: pose.squash).offset(y: -pose.lift)
        } keyframes: { _ in
            KeyframeTrack(\.lift) {
                LinearKeyframe(100, duration: 1)
                CubicKeyframe(0, duration: 1)
            }
            KeyframeTrack(\.squash) { SpringKeyframe(1, duration: 2, spring: .bouncy) }
        }
        .phaseAnimator([false, true]) { ball, isRight in
            ball.offset(x: isRight ? 100 : 0)
        } animation: { _ in
            .linear(duration: 1)
        }
}
