import CoreGraphics
import SwiftUI
import WhirlPlayground

extension EnvironmentValues {
    @Entry var discColor: Color = Color(red: 1, green: 0, blue: 0)
}

@Animatable struct Disc: Shape {
    var inset: Double

    func path(in rect: CGRect) -> Path { Path(ellipseIn: rect.insetBy(dx: inset, dy: inset)) }
}

/// A disc that turns red once a timer has ticked, if the window has the size that was asked for.
struct ContentView: View {
    @Environment(\.discColor) private var color
    @State private var hasTicked = false
    private let timer = Timer.publish(every: 0.1, on: .main, in: .common).autoconnect()

    var body: some View {
        GeometryReader { proxy in
            Disc(inset: 10).fill(hasTicked && proxy.size == CGSize(width: 200, height: 200) ? color : .gray)
        }
        .onReceive(timer) { _ in hasTicked = true }
    }
}

#Preview { ContentView() }

do {
    try showPlayground("Disc", size: CGSize(width: 200, height: 200), bare: true, imageFolder: .currentDirectory()) {
        ContentView()
    }
} catch {
    print("No window: \(error)")
}
