import SwiftUI

struct StarScene: View {
    var body: some View {
        Turntable("Points", 5, in: 3...20) { points, spin in
            StarCanvas(points: points, phase: spin.angle(period: 4), color: .orange)
                .frame(width: 300, height: 400)
                .border(.blue)
        }
    }
}

struct StarReverseScene: View {
    var body: some View {
        Turntable("Points", 9, in: 3...20) { points, spin in
            StarCanvas(points: points, phase: -spin.angle(period: 4), color: .purple)
                .frame(width: 300, height: 400)
        }
    }
}

struct StarFlipScene: View {
    var body: some View {
        Turntable("Points", 5, in: 3...20) { points, spin in
            let angle: Angle = spin.angle(period: 4)

            VStack(spacing: 30) {
                flip(StarCanvas(points: points, color: .orange), by: angle)
                flip(StarCanvas(points: points, phase: angle, color: .green), by: angle)
            }
        }
    }

    /// The border comes after the turn, so it stays still.
    private func flip(_ star: StarCanvas, by angle: Angle) -> some View {
        star
            .frame(width: 300, height: 200)
            .rotation3DEffect(angle, axis: (x: 0, y: 1, z: 0))
            .border(.blue)
    }
}

struct StarPulseScene: View {
    var body: some View {
        Turntable("Points", 5, in: 3...20) { points, spin in
            let angle: Angle = spin.angle(period: 4)

            StarCanvas(points: points, color: .green, reach: 0.5 * abs(angle.degrees) / 180)
                .rotation3DEffect(angle, axis: (x: 0, y: 1, z: 0))
                .frame(width: 300, height: 400)
        }
    }
}
