import SwiftUI

private struct ColorRings: View {
    var shift = 0.0
    let steps = 6

    var body: some View {
        ZStack {
            ForEach(0..<steps) { ring in
                Circle()
                    .inset(by: Double(ring) * 20)
                    .strokeBorder(
                        LinearGradient(
                            gradient: Gradient(colors: [color(ring, brightness: 1), color(ring, brightness: 1)]),
                            startPoint: .top, endPoint: .bottom), lineWidth: 20)
            }
        }
        .drawingGroup()
    }

    func color(_ ring: Int, brightness: Double) -> Color {
        let hue = (Double(ring) / Double(steps) + shift).truncatingRemainder(dividingBy: 1)
        return Color(hue: hue, saturation: 1, brightness: brightness)
    }
}

private struct Cycling: View {
    @State private var start = Date()

    var body: some View {
        TimelineView(.animation) { timeline in
            ColorRings(shift: timeline.date.timeIntervalSince(start) / 6).frame(width: 300, height: 300)
        }
    }
}
