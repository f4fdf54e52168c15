import SwiftUI

/// The pond's bed and its fish, as they would look with no water.
struct Underwater: View {
    let time: Double

    var body: some View {
        ZStack {
            Bed()
            ForEach(Koi.all.indices, id: \.self) { index in
                KoiView(koi: Koi.all[index], time: time)
            }
        }
    }
}

private struct Bed: View {
    private let deep: Color = Color(red: 0.02, green: 0.22, blue: 0.29)
    private let shallow: Color = Color(red: 0.09, green: 0.47, blue: 0.47)

    var body: some View {
        Canvas { context, size in
            let center = CGPoint(x: size.width / 2, y: size.height / 2)
            context.fill(
                Path(CGRect(origin: .zero, size: size)),
                with: .radialGradient(
                    Gradient(colors: [deep, shallow]), center: center, startRadius: 40, endRadius: 420))
            // Turning by the golden angle each time scatters the pebbles evenly, as a sunflower does its seeds.
            for index in 30..<250 {
                drawPebble(Double(index), around: center, in: context)
            }
        }
    }

    private func drawPebble(_ index: Double, around center: CGPoint, in context: GraphicsContext) {
        let angle: Double = index * 2.39996
        let distance: Double = 25 * index.squareRoot() + 9 * sin(index * 12.9)
        let radius: Double = 7 + index / 22 + 4 * sin(index * 5.3)
        var context: GraphicsContext = context
        context.translateBy(x: center.x + 1.1 * distance * cos(angle), y: center.y + 0.9 * distance * sin(angle))
        context.rotate(by: .radians(index * 7.1))
        context.opacity = index / 420
        let stone = Color(hue: 0.42 + 0.1 * sin(index * 3.7), saturation: 0.35, brightness: 0.6 + 0.2 * sin(index))
        context.fill(
            Path(ellipseIn: CGRect(x: -1.2 * radius, y: -0.85 * radius, width: 2.4 * radius, height: 1.7 * radius)),
            with: .color(stone))
    }
}
