import SwiftUI

/// Bars that dance as if to music.
struct LevelBars: View {
    let count: Int
    /// From 0, which is silence, to 1.
    var level: Double = 1

    var body: some View {
        TimelineView(.animation) { timeline in
            Bars(count: count, level: level, time: timeline.date.timeIntervalSinceReferenceDate)
        }
    }
}

private struct Bars: Shape {
    let count: Int
    var level: Double
    let time: Double

    var animatableData: Double {
        get { level }
        set { level = newValue }
    }

    func path(in rect: CGRect) -> Path {
        let pitch: Double = rect.width / Double(count)
        let width: Double = 0.55 * pitch
        return Path { path in
            for bar in (0..<count).map(Double.init) {
                // Two waves of unrelated speeds never quite repeat.
                let swing: Double = 0.5 + 0.3 * sin(7 * time + 2.1 * bar) + 0.2 * sin(4.3 * time - 0.7 * bar)
                let height: Double = width + (rect.height - width) * swing * max(0, level)
                path.addRoundedRect(
                    in: CGRect(x: (bar + 0.225) * pitch, y: rect.midY - height / 2, width: width, height: height),
                    cornerSize: CGSize(width: width / 2, height: width / 2))
            }
        }
    }
}
