import SwiftUI

struct SpirographScene: View {
    @State private var innerRadius: Double = 125
    @State private var outerRadius: Double = 75
    @State private var distance: Double = 25
    @State private var amount: Double = 1
    @State private var hue: Double = 0.6
    @State private var rollsOutside: Bool = false

    var body: some View {
        HStack(spacing: 40) {
            Spirograph(
                innerRadius: Int(innerRadius), outerRadius: Int(outerRadius), distance: distance, amount: amount,
                rollsOutside: rollsOutside
            )
            .stroke(Color(hue: hue, saturation: 1, brightness: 1), lineWidth: 1)
            .frame(width: 600, height: 600)
            .accessibilityIdentifier("stage")

            VStack(spacing: 24) {
                slider("Inner radius", length: $innerRadius, in: 10...150)
                slider("Outer radius", length: $outerRadius, in: 10...150)
                slider("Distance", length: $distance, in: 1...150)
                slider("Amount", fraction: $amount)
                slider("Color", fraction: $hue)
                Toggle("Epitrochoid", isOn: $rollsOutside)
            }
            .frame(width: 240)
        }
    }

    private func slider(_ title: String, length: Binding<Double>, in range: ClosedRange<Double>) -> some View {
        VStack {
            LabeledContent(title, value: "\(Int(length.wrappedValue))")
            Slider(value: length, in: range, step: 1).accessibilityLabel(title)
        }
    }

    private func slider(_ title: String, fraction: Binding<Double>) -> some View {
        VStack {
            LabeledContent(title, value: String(format: "%.2f", fraction.wrappedValue))
            Slider(value: fraction).accessibilityLabel(title)
        }
    }
}
