import SwiftUI

/// They float on the water, so they are drawn after its shader.
struct LilyPads: View {
    let time: Double

    var body: some View {
        ZStack {
            pad(diameter: 130, facing: 20).position(x: 84, y: 88)
            pad(diameter: 74, facing: 130).position(x: 182, y: 46)
            pad(diameter: 150, facing: 215).position(x: 556, y: 398)
            pad(diameter: 84, facing: 290).position(x: 440, y: 446)
            pad(diameter: 62, facing: 170).position(x: 600, y: 286)
            Lily().position(x: 566, y: 404)
        }
    }

    private func pad(diameter: Double, facing degrees: Double) -> some View {
        let greens: [Color] = [Color(red: 0.55, green: 0.75, blue: 0.33), Color(red: 0.24, green: 0.55, blue: 0.27)]
        return Pad()
            .fill(EllipticalGradient(colors: greens))
            .overlay { Veins().stroke(.white.opacity(0.18), lineWidth: 1.2) }
            .frame(width: diameter, height: diameter)
            .rotationEffect(.degrees(degrees + 4 * sin(0.5 * time + degrees)))
            .background { Circle().fill(.black.opacity(0.3)).offset(x: 8, y: 12).blur(radius: 7) }
    }
}

/// A disc with a notch.
private struct Pad: Shape {
    func path(in rect: CGRect) -> Path {
        Path { path in
            path.move(to: CGPoint(x: rect.midX + rect.width * 0.04, y: rect.midY))
            path.addArc(
                center: CGPoint(x: rect.midX, y: rect.midY), radius: rect.width / 2, startAngle: .degrees(11),
                endAngle: .degrees(349), clockwise: false)
            path.closeSubpath()
        }
    }
}

private struct Veins: Shape {
    func path(in rect: CGRect) -> Path {
        Path { path in
            for vein in 1..<11 {
                let angle: Double = 2 * .pi * Double(vein) / 11
                let reach: Double = 0.44 * rect.width
                path.move(to: CGPoint(x: rect.midX, y: rect.midY))
                path.addLine(to: CGPoint(x: rect.midX + reach * cos(angle), y: rect.midY + reach * sin(angle)))
            }
        }
    }
}

private struct Lily: View {
    var body: some View {
        ZStack {
            petals(length: 46, color: Color(red: 0.96, green: 0.55, blue: 0.68))
            petals(length: 37, color: Color(red: 1, green: 0.75, blue: 0.82)).rotationEffect(.degrees(20))
            petals(length: 25, color: Color(red: 1, green: 0.92, blue: 0.93))
            Circle().fill(Color(red: 1, green: 0.78, blue: 0.2)).frame(width: 17, height: 17)
        }
    }

    private func petals(length: Double, color: Color) -> some View {
        ZStack {
            ForEach(0..<9) { petal in
                Ellipse()
                    .fill(color)
                    .frame(width: 0.42 * length, height: length)
                    .offset(y: -length / 2)
                    .rotationEffect(.degrees(40 * Double(petal)))
            }
        }
        .compositingGroup()
        .shadow(color: .black.opacity(0.25), radius: 2, y: 1)
    }
}
