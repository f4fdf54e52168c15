import SwiftUI

struct SilkScene: View {
    /// In seconds. After this long the picture is as it began.
    private let period: Double = 12

    @State private var folds: Double = 5
    @State private var swirl: Double = 0.6
    @State private var sheen: Double = 0.7
    @State private var hue: Double = 0.92

    var body: some View {
        HStack(spacing: 40) {
            TimelineView(.animation) { timeline in
                let time: Double = timeline.date.timeIntervalSinceReferenceDate.truncatingRemainder(dividingBy: period)
                RoundedRectangle(cornerRadius: 36).fill(silk(phase: 2 * .pi * time / period))
            }
            .frame(width: 540, height: 540)
            .accessibilityIdentifier("stage")

            VStack(spacing: 24) {
                slider("Folds", value: $folds, in: 2...9)
                slider("Swirl", value: $swirl, in: 0...1)
                slider("Sheen", value: $sheen, in: 0...1)
                slider("Hue", value: $hue, in: 0...1)
            }
            .frame(width: 240)
        }
    }

    /// A shader is a shape style, like a colour or a gradient. This one is the function `silk` in Silk.metal.
    private func silk(phase: Double) -> Shader {
        let warp = Color(hue: hue, saturation: 0.85, brightness: 0.9)
        let weft = Color(hue: (hue + 0.16).truncatingRemainder(dividingBy: 1), saturation: 0.7, brightness: 1)
        return ShaderLibrary.silk(
            .boundingRect, .float(phase), .float(folds), .float(swirl), .float(sheen), .color(warp), .color(weft))
    }

    private func slider(_ title: String, value: Binding<Double>, in range: ClosedRange<Double>) -> some View {
        VStack {
            LabeledContent(title, value: String(format: "%.2f", value.wrappedValue))
            Slider(value: value, in: range).accessibilityLabel(title)
        }
    }
}
