import SwiftUI

struct Slice: Identifiable {
    let id = UUID()
    var value: Double
    let color: Color
}

@Observable
class Survey {
    var slices = [Slice(value: 1, color: .red), Slice(value: 1, color: .green), Slice(value: 2, color: .blue)]

    func angle(before index: Int) -> Angle {
        .degrees(360 * slices[..<index].map(\.value).reduce(0, +) / slices.map(\.value).reduce(0, +))
    }
}

@Animatable
struct Wedge: Shape {
    var start: Angle
    var end: Angle
    @AnimatableIgnored var clockwise = false

    func path(in rect: CGRect) -> Path {
        Path { path in
            let center = CGPoint(x: rect.midX, y: rect.midY)
            path.move(to: center)
            path.addArc(center: center, radius: rect.width / 2, startAngle: start, endAngle: end, clockwise: clockwise)
        }
    }
}

struct Pie: View {
    @Environment(Survey.self) private var survey

    var body: some View {
        ZStack {
            ForEach(Array(survey.slices.enumerated()), id: \.element.id) { index, slice in
                Wedge(start: survey.angle(before: index), end: survey.angle(before: index + 1)).fill(slice.color)
            }
        }
        .aspectRatio(1, contentMode: .fit)
        .padding(50)
        .onTapGesture { withAnimation(.linear(duration: 1)) { survey.slices[0].value = 9 } }
    }
}

#Preview("Survey", traits: .sizeThatFitsLayout) {
    @Previewable @State var survey = Survey()
    Pie().environment(survey)
}
