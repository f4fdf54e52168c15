import SwiftUI

struct Iris: ViewModifier {
    let scale: CGFloat

    func body(content: Content) -> some View { content.clipShape(Circle().scale(scale)) }
}

extension AnyTransition {
    static var iris: AnyTransition { .modifier(active: Iris(scale: 0), identity: Iris(scale: 1)) }
}

struct Reveal: View {
    @State private var isShown = false

    var body: some View {
        ZStack {
            if isShown { Color.teal.frame(width: 300, height: 300).transition(.iris) }
        }
        .task {
            for _ in 0..<2 {
                try? await Task.sleep(for: .seconds(2))
                withAnimation(.linear(duration: 1)) { isShown.toggle() }
            }
        }
    }
}
