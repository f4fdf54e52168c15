import SwiftUI

/// A stage that depends on how often its button has been clicked, and takes a second to follow each click.
struct ClickStage<Content: View>: View {
    var button: String
    @ViewBuilder var content: (_ clicks: Int) -> Content

    @State private var clicks: Int = 0

    var body: some View {
        VStack(spacing: 48) {
            content(clicks)
                .accessibilityIdentifier("stage")
            Button(button) {
                withAnimation(.linear(duration: 1)) { clicks += 1 }
            }
            .buttonStyle(BlueButtonStyle())
        }
    }
}

struct BlueButtonStyle: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
        configuration.label
            .font(.headline)
            .foregroundStyle(.white)
            .frame(width: 170, height: 42)
            .background(.blue, in: Capsule())
            .scaleEffect(configuration.isPressed ? 0.95 : 1)
            .animation(.easeOut(duration: 0.15), value: configuration.isPressed)
    }
}

extension Array {
    /// The element at an index that starts over past the end.
    subscript(cycling index: Int) -> Element { self[index % count] }
}
