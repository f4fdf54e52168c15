import SwiftUI

// Frames of the kinds that ordinary animations make. skia_peer.py has the size of each.

struct Clocked<Content: View>: View {
    @ViewBuilder var content: (Double) -> Content
    var body: some View { TimelineView(.animation) { content($0.date.timeIntervalSinceReferenceDate) } }
}

struct Spinner: View {
    var body: some View {
        Clocked { t in
            Circle().trim(from: 0, to: 0.7).stroke(.blue, lineWidth: 5).rotationEffect(.radians(5 * t))
        }
        .frame(width: 40, height: 40)
    }
}

/// Six cards that stand still under two shadows each, and one small thing that moves.
struct Cards: View {
    var body: some View {
        ZStack {
            LinearGradient(colors: [Color(white: 0.95), Color(white: 0.8)], startPoint: .top, endPoint: .bottom)
            VStack(spacing: 24) {
                ForEach(0..<6) { _ in
                    RoundedRectangle(cornerRadius: 24).fill(Color(white: 0.9)).frame(width: 330, height: 110)
                        .shadow(color: .black.opacity(0.3), radius: 14, x: 8, y: 8)
                        .shadow(color: .white, radius: 14, x: -8, y: -8)
                }
            }
            Spinner()
        }
    }
}

/// Twelve clipped cards with a shadow each, which only slide and turn.
struct Deck: View {
    var body: some View {
        Clocked { t in
            ZStack {
                ForEach(0..<12) { i in
                    let phase: Double = t + Double(i)
                    LinearGradient(colors: [.orange, .pink], startPoint: .top, endPoint: .bottom)
                        .frame(width: 160, height: 220)
                        .clipShape(RoundedRectangle(cornerRadius: 20))
                        .shadow(radius: 12)
                        .rotationEffect(.radians(0.3 * sin(phase)))
                        .offset(x: 90 * sin(phase * 1.3), y: 280 * cos(phase * 0.7))
                }
            }
        }
    }
}

/// Three discs that move against each other under one wide blur, so nothing can be kept.
struct Glow: View {
    var body: some View {
        Clocked { t in
            ZStack {
                ForEach(0..<3) { i in
                    let phase: Double = t + 2 * Double(i)
                    Circle().fill([Color.red, .green, .blue][i]).frame(width: 260, height: 260)
                        .offset(x: 80 * sin(phase), y: 250 * cos(phase * 0.8))
                }
            }
            .compositingGroup()
            .blur(radius: 40)
        }
    }
}

/// Translucent dots that each change size in every frame.
struct Dots: View {
    var count: Int = 2000
    var blendMode: GraphicsContext.BlendMode = .normal

    var body: some View {
        Clocked { t in
            Canvas { context, _ in
                context.blendMode = blendMode
                for n in 0..<count {
                    let i = Double(n)
                    let x: Double = 500 + 480 * sin(i * 1.7 + t)
                    let y: Double = 360 + 340 * sin(i * 2.3 + t * 0.7)
                    let r: Double = 6 + 3 * sin(i + t * 3)
                    let color = Color(red: Double(n % 255) / 255, green: 0.3, blue: 0.8, opacity: 0.7)
                    context.fill(
                        Path(ellipseIn: CGRect(x: x - r, y: y - r, width: 2 * r, height: 2 * r)), with: .color(color))
                }
            }
        }
    }
}

/// Twelve long curves that cross themselves and change in every frame.
struct Knots: View {
    var body: some View {
        Clocked { t in
            Canvas { context, _ in
                for k in 0..<12 {
                    var path = Path()
                    path.addLines(
                        (0..<2000).map { i in
                            let angle: Double = Double(i) * .pi / 1000
                            return CGPoint(
                                x: 500 + 450 * sin(3 * angle + Double(k) / 20 + t), y: 360 + 330 * sin(4 * angle))
                        })
                    context.stroke(
                        path, with: .color(.blue), style: StrokeStyle(lineWidth: 2, lineCap: .round, lineJoin: .round))
                }
            }
        }
    }
}
