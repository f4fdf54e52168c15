import SwiftUI

struct Shake: GeometryEffect {
    var animatableData: CGFloat

    func effectValue(size: CGSize) -> ProjectionTransform {
        ProjectionTransform(CGAffineTransform(translationX: 100 * sin(animatableData * .pi), y: 0))
    }
}

struct Fill: AnimatableModifier {
    var level: CGFloat

    var animatableData: CGFloat {
        get { level }
        set { level = newValue }
    }

    func body(content: Content) -> some View {
        content.overlay(Rectangle().fill(level > 0.4 ? Color.red : Color.blue))
    }
}

class Lock: ObservableObject {
    @Published var attempts = 0

    init() {
        Timer.scheduledTimer(withTimeInterval: 1, repeats: false) { [weak self] _ in self?.attempts += 1 }
    }
}

struct ContentView: View {
    @StateObject private var lock = Lock()

    var body: some View {
        Color.clear.frame(width: 40, height: 40)
            .modifier(Fill(level: CGFloat(lock.attempts)))
            .modifier(Shake(animatableData: CGFloat(lock.attempts)))
            .animation(.linear(duration: 1), value: lock.attempts)
    }
}
