import SwiftUI

struct Dahlia: View {
    @State private var isOpen: Bool = false

    private let ringCount: Int = 6
    private let petalCount: Int = 14
    private let heart: Color = Color(red: 1, green: 0.8, blue: 0.25)
    private let rim: Color = Color(red: 0.9, green: 0.1, blue: 0.5)

    var body: some View {
        ZStack {
            ForEach((1...ringCount).reversed(), id: \.self) { number in
                let share = Double(number) / Double(ringCount)
                ring(color: heart.mix(with: rim, by: share))
                    .scaleEffect(share * (isOpen ? 1 : 0.3))
                    .rotationEffect(.degrees(isOpen ? 75 * share : 0))
                    .animation(spring.delay(0.3 * share), value: isOpen)
            }
            Circle().fill(heart.gradient).frame(width: isOpen ? 64 : 24)
                .animation(.easeOut(duration: 0.6).delay(0.25), value: isOpen)
            if isOpen {
                Text("Dahlia").font(.title.bold()).foregroundStyle(rim).offset(x: 230, y: 255)
                    .transition(.opacity.animation(.easeIn(duration: 0.4).delay(0.1)))
            }
        }
        .frame(width: 560, height: 560)
        .contentShape(.circle)
        .onTapGesture { isOpen.toggle() }
    }

    private var spring: Animation { .spring(duration: 0.7, bounce: 0.3) }

    private func ring(color: Color) -> some View {
        ForEach(0..<petalCount, id: \.self) { petal in
            Ellipse()
                .fill(color.gradient)
                .stroke(.white.opacity(0.35), lineWidth: 1.5)
                .frame(width: 92, height: 264)
                .shadow(color: .black.opacity(0.25), radius: 10)
                .offset(y: -128)
                .rotationEffect(.degrees(360 * Double(petal) / Double(petalCount)))
        }
    }
}
