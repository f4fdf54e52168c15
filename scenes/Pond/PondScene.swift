import SwiftUI

struct PondScene: View {
    @State private var ripples: [Ripple] = []

    var body: some View {
        VStack(spacing: 16) {
            TimelineView(.animation) { timeline in
                let time: Double = timeline.date.timeIntervalSinceReferenceDate
                ZStack {
                    // The drawing group gives the shader the bed and the fish as one picture.
                    Underwater(time: time)
                        .drawingGroup()
                        .layerEffect(water(at: time), maxSampleOffset: .zero)
                    LilyPads(time: time)
                }
                .gesture(DragGesture(minimumDistance: 0).onChanged { touch($0.location, at: time) })
            }
            .frame(width: 640, height: 480)
            .clipShape(RoundedRectangle(cornerRadius: 36))
            .accessibilityIdentifier("stage")

            Text("Touch the water").foregroundStyle(.secondary)
        }
    }

    /// `ShaderLibrary.water` is the function of that name in Water.metal.
    private func water(at time: Double) -> Shader {
        // A shader's floats are too coarse for a whole date, so its clock starts again whenever all its waves do.
        let clock: Double = time.truncatingRemainder(dividingBy: 20 * .pi)
        let numbers: [Float] = ripples.filter { time - $0.start < 3 }.flatMap { ripple in
            [Float(ripple.center.x), Float(ripple.center.y), Float(time - ripple.start)]
        }
        return ShaderLibrary.water(.boundingRect, .float(clock), .floatArray(numbers))
    }

    /// A moving finger starts a ripple now and then, not in every frame.
    private func touch(_ point: CGPoint, at time: Double) {
        if let last = ripples.last, time - last.start < 0.25 { return }
        ripples = ripples.suffix(11) + [Ripple(center: point, start: time)]
    }
}

private struct Ripple {
    let center: CGPoint
    let start: Double
}
