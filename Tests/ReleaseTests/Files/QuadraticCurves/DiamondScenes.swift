import SwiftUI

struct DiamondScene: View {
    private let colors: [Color] = [.red, .orange, .yellow, .green]

    var body: some View {
        ClickStage(button: "Change") { clicks in
            Diamond(turns: clicks, bulge: 0.1, color: colors[cycling: clicks], lineWidth: 8)
                .frame(width: 300, height: 300)
        }
    }
}

struct ShapeChangeScene: View {
    private let bulges: [Double] = [0.1, 0.25, 0.5]
    private let colors: [Color] = [.red, .orange, .yellow, .green, .blue, .purple]

    var body: some View {
        ClickStage(button: "Change") { clicks in
            HStack(spacing: 50) {
                // All three end up alike. On the way, their sides move on by none, one and two places.
                ForEach(0..<3) { places in
                    Diamond(
                        turns: places * clicks, bulge: bulges[cycling: clicks], color: colors[cycling: clicks],
                        lineWidth: 6
                    )
                    .frame(width: 250, height: 250)
                }
            }
        }
    }
}

/// Four curves, each from one tip of a diamond to the next.
private struct Diamond: View {
    /// How many places each curve has moved on.
    var turns: Int
    /// How far the controls lie from the centre, in x and in y. At 0.25 the sides are straight.
    var bulge: Double
    var color: Color
    var lineWidth: Double

    private let center: SIMD2<Double> = [0.5, 0.5]
    private let tips: [SIMD2<Double>] = [[0.5, 0], [1, 0.5], [0.5, 1], [0, 0.5]]

    var body: some View {
        ZStack {
            ForEach(0..<4) { index in
                CurveShape(curve: side(index + turns))
                    .stroke(color, lineWidth: lineWidth)
            }
        }
    }

    private func side(_ index: Int) -> Curve {
        let start: SIMD2<Double> = tips[cycling: index]
        let end: SIMD2<Double> = tips[cycling: index + 1]
        let corner: SIMD2<Double> = start + end - center
        return Curve(start: start, end: end, control: center + (corner - center) * (2 * bulge))
    }
}
