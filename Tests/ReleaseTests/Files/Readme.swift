import SwiftUI

struct ContentView: View {
    @State private var end = 0.25

    var body: some View {
        Circle()
            .trim(from: 0, to: end)
            .stroke(.orange, style: StrokeStyle(lineWidth: 20, lineCap: .round))
            .frame(width: 200, height: 200)
        Button("Fill") { withAnimation(.bouncy) { end = 1.25 - end } }
            .padding()
    }
}
