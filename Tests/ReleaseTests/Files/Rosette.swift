import SwiftUI

struct Rosette: Shape {
    var petals: Double
    var depth: Double

    func path(in rect: CGRect) -> Path {
        let radius: Double = min(rect.width, rect.height) / 2
        let points: [CGPoint] = (0..<360).map { degree in
            let angle = Double(degree) * .pi / 180
            let reach: Double = radius * (1 + depth * cos(petals * angle))
            return CGPoint(x: rect.midX + reach * cos(angle), y: rect.midY + reach * sin(angle))
        }
        return Path { path in
            path.addLines(points)
            path.closeSubpath()
        }
    }
}

#Preview("Rosette") {
    Rosette(petals: 6, depth: 0.2)
        .fill(.pink)
        .frame(width: 240, height: 240)
}

struct Bloom: View {
    @State private var isOpen: Bool = false

    var body: some View {
        VStack(spacing: 80) {
            Rosette(petals: 6, depth: isOpen ? 0.4 : 0)
                .stroke(isOpen ? Color.pink : Color.orange, lineWidth: 4)
                .frame(width: 240, height: 240)
            Button("Bloom") {
                withAnimation(.spring(duration: 0.8, bounce: 0.5)) { isOpen.toggle() }
            }
        }
    }
}

#Preview("Bloom") { Bloom() }

extension Rosette {
    var animatableData: Double {
        get { depth }
        set { depth = newValue }
    }
}

struct Layers: View {
    var phase: Double

    var body: some View {
        ZStack {
            ForEach((1...18).reversed(), id: \.self) { layer in
                let share = Double(layer) / 18
                let size: Double = 1100 * pow(share, 1.4)
                let wave: Double = 2 * .pi * (phase - share)

                Rosette(petals: 6, depth: 0.16 + 0.05 * cos(wave))
                    .fill(color(at: share))
                    .frame(width: size, height: size)
                    .rotationEffect(.degrees(60 * phase - 120 * share + 8 * sin(wave)))
            }
        }
    }

    /// From gold in the middle, through red, to indigo.
    private func color(at share: Double) -> Color {
        let hue: Double = (1.16 - 0.5 * share).truncatingRemainder(dividingBy: 1)
        return Color(hue: hue, saturation: 0.3 + 0.55 * sqrt(share), brightness: 1 - 0.8 * share * share)
    }
}

struct Loop: View {
    var body: some View {
        TimelineView(.animation) { timeline in
            Layers(phase: timeline.date.timeIntervalSinceReferenceDate / 2)
        }
        .frame(width: 800, height: 300)
        .clipped()
        .accessibilityIdentifier("stage")
    }
}

#Preview("Loop") { Loop() }
