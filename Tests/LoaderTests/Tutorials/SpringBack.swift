import SwiftUI

extension UIColor {
    convenience init(rgb: Int) {
        self.init(
            red: CGFloat(rgb >> 16) / 255, green: CGFloat(rgb >> 8 & 255) / 255, blue: CGFloat(rgb & 255) / 255,
            alpha: 1)
    }
}

struct Card: View {
    @State private var drag = CGSize.zero

    var body: some View {
        NavigationView {
            Color(UIColor(rgb: 0xFF8000))
                .frame(width: 80, height: 80)
                .clipShape(.rect(cornerRadius: 10))
                .shadow(radius: 4)
                .offset(drag)
                .gesture(
                    DragGesture()
                        .onChanged { drag = $0.translation }
                        .onEnded { _ in withAnimation(.spring(response: 0.4, dampingFraction: 0.6)) { drag = .zero } }
                )
                .navigationTitle("Drag me")
        }
    }
}
