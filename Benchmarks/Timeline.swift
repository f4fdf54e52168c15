import SwiftUI

/// Dots that change once a second, each with its own delay, beside a shape that reports every frame.
struct Dots: View {
    enum Kind {
        /// One animation for each dot.
        case staggered
        /// The same, but a timeline also makes all the dots again in every frame.
        case rebuilt
    }

    let count: Int
    let kind: Kind
    @State private var isOn: Bool = false
    @State private var hasAppeared: Bool = false

    var body: some View {
        ZStack {
            Ticker(animatableData: hasAppeared ? 1 : 0).animation(
                .linear(duration: 1).repeatForever(), value: hasAppeared)
            TimelineView(.animation(paused: kind == .staggered)) { timeline in
                let glow: Double = 0.8 + 0.2 * sin(timeline.date.timeIntervalSinceReferenceDate)
                ForEach(0..<count, id: \.self) { index in
                    let delay: Double = 0.3 * Double(index) / Double(count)
                    let (row, column): (Int, Int) = index.quotientAndRemainder(dividingBy: 40)
                    Circle().frame(width: 8, height: 8).opacity(glow).scaleEffect(isOn ? 1 : 0.4)
                        .animation(.easeInOut(duration: 0.7).delay(delay), value: isOn)
                        .position(x: CGFloat(column) * 10, y: CGFloat(row) * 10)
                }
            }
        }
        .frame(width: 400, height: 250)
        .onAppear { hasAppeared = true }
        .onReceive(Timer.publish(every: 1, on: .main, in: .common).autoconnect()) { _ in isOn.toggle() }
    }
}

/// Writes a line whenever a frame is drawn.
private struct Ticker: Shape {
    var animatableData: Double

    func path(in rect: CGRect) -> Path {
        FileHandle.standardError.write(Data("frame\n".utf8))
        return Path()
    }
}
