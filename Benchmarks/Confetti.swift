import SwiftUI

struct Confetti: View {
    private let pieces: [SIMD3<Double>] = (0..<300).map { _ in .random(in: 0...1) }

    var body: some View {
        GeometryReader { proxy in
            ForEach(pieces, id: \.self) { piece in
                Capsule().fill(Color(hue: piece.z, saturation: 0.7, brightness: 0.95)).frame(width: 24, height: 8)
                    .rotationEffect(.degrees(900 * piece.z))
                    .position(x: piece.x * proxy.size.width, y: piece.y * proxy.size.height)
            }
        }
    }
}
