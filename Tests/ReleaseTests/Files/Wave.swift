import SwiftUI

/// A circle whose edge rises and falls.
struct Blossom: Shape {
    var petals: Double
    /// From 0, a circle, to 1, petals that meet in the middle.
    var depth: Double

    /// What an animation may change, a little in each frame.
    var animatableData: Double {
        get { depth }
        set { depth = newValue }
    }

    func path(in rect: CGRect) -> Path {
        let radius: Double = min(rect.width, rect.height) / 2
        let points: [CGPoint] = (0..<720).map { step in
            let angle = Double(step) / 720 * 2 * .pi
            let reach: Double = radius * (1 - depth * (1 - cos(petals * angle)) / 2)
            return CGPoint(x: rect.midX + reach * cos(angle), y: rect.midY + reach * sin(angle))
        }
        return Path { path in
            path.addLines(points)
            path.closeSubpath()
        }
    }
}

struct ContentView: View {
    @State private var petals: Double = 6
    @State private var isOpen: Bool = false

    var body: some View {
        VStack(spacing: 24) {
            Blossom(petals: petals, depth: isOpen ? 0.8 : 0.2)
                .fill(isOpen ? Color.pink : Color.orange)
                .frame(width: 300, height: 300)
            Slider(value: $petals, in: 3...12, step: 1) { Text("Petals") }
                .frame(width: 300)
            Button("Bloom") {
                withAnimation(.bouncy) { isOpen.toggle() }
            }
        }
    }
}

#Preview {
    ContentView()
}
