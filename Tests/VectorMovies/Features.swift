import SwiftUI

// Each view moves in ways that the bundled scenes do not.

/// Gives its content a flag that turns on under an animation.
private struct Played<Content: View>: View {
    var animation = Animation.easeInOut(duration: 1.5)
    @ViewBuilder let content: (Bool) -> Content
    @State private var isOn = false

    var body: some View { content(isOn).onAppear { withAnimation(animation) { isOn = true } } }
}

private struct Drawn: View {
    let draw: (inout GraphicsContext, Double) -> Void

    var body: some View {
        TimelineView(.animation) { timeline in
            Canvas { context, _ in draw(&context, timeline.date.timeIntervalSinceReferenceDate) }
        }
    }
}

struct Spring: View {
    var body: some View {
        Played(animation: .bouncy) { isOn in Circle().fill(.blue).frame(width: 60).offset(x: isOn ? 100 : -100) }
    }
}

struct Trims: View {
    var body: some View {
        Played { isOn in
            HStack(spacing: 20) {
                Circle().trim(to: isOn ? 1 : 0).stroke(.red, style: StrokeStyle(lineWidth: 8, lineCap: .round))
                Rectangle().trim(from: isOn ? 0.7 : 0, to: isOn ? 1 : 0.3).stroke(.green, lineWidth: 6)
                Path { path in
                    path.addEllipse(in: CGRect(x: 0, y: 0, width: 60, height: 60))
                    path.addLines([CGPoint(x: 0, y: 90), CGPoint(x: 60, y: 30), CGPoint(x: 60, y: 140)])
                }
                .trim(from: isOn ? 0 : 0.9).stroke(.blue.opacity(0.5), lineWidth: 6)
            }
            .padding(20)
        }
    }
}

struct BakedTurn: View {
    var body: some View {
        Drawn { context, time in
            let turn = CGAffineTransform(translationX: 100 + 50 * time, y: 100).rotated(by: 3 * time)
            let path = Path(roundedRect: CGRect(x: -60, y: -20, width: 120, height: 40), cornerRadius: 8).applying(turn)
            context.fill(path, with: .color(.orange))
            context.stroke(path, with: .color(.black), style: StrokeStyle(lineWidth: 4, dash: [12, 5, 3]))
        }
    }
}

struct Transforms: View {
    var body: some View {
        Played { isOn in
            HStack(spacing: 30) {
                Text("R\"<&").font(.title.bold()).rotationEffect(.degrees(isOn ? 50 : 0))
                UnevenRoundedRectangle(topLeadingRadius: 30).frame(width: 40, height: 60).scaleEffect(x: isOn ? -1 : 1)
                Rectangle().stroke(.red, lineWidth: 8).frame(width: 50, height: 50).rotationEffect(
                    .degrees(isOn ? 70 : 10)
                )
                .scaleEffect(x: isOn ? 1.4 : 0.5)
                Capsule().fill(.green).frame(width: 20, height: 80).scaleEffect(y: isOn ? 1.5 : 0).rotationEffect(
                    .degrees(30))
            }
        }
    }
}

struct Gradients: View {
    var body: some View {
        Played { isOn in
            HStack {
                Rectangle().fill(
                    LinearGradient(colors: [isOn ? .red : .green, .blue], startPoint: .top, endPoint: .trailing))
                Circle().fill(
                    RadialGradient(
                        colors: [.purple, .clear], center: .center, startRadius: 8, endRadius: isOn ? 50 : 20))
                Ellipse().stroke(
                    EllipticalGradient(colors: [.red, .yellow, .blue], endRadiusFraction: 0.6), lineWidth: 16
                )
                .rotationEffect(.degrees(isOn ? 40 : 0))
            }
            .padding(30)
        }
    }
}

struct Angular: View {
    var body: some View {
        Played { isOn in
            Circle().trim(to: isOn ? 0.9 : 0.2)
                .stroke(
                    AngularGradient(colors: [.red, .blue], center: .center, angle: .degrees(isOn ? 90 : 0)),
                    lineWidth: 30
                )
                .padding(30)
        }
    }
}

struct Masks: View {
    var body: some View {
        Played { isOn in
            HStack {
                Color.red.frame(width: 50).offset(x: isOn ? 30 : -30).frame(width: 90, height: 90).clipShape(Circle())
                Color.blue.mask(
                    LinearGradient(colors: [.white, .clear], startPoint: .top, endPoint: isOn ? .bottom : .center))
                ZStack {
                    Color.green
                    Circle().offset(y: isOn ? 50 : -50).blendMode(.destinationOut)
                }
                .compositingGroup().opacity(isOn ? 0.5 : 1)
            }
        }
    }
}

struct Shadows: View {
    var body: some View {
        Played { isOn in
            HStack(spacing: 60) {
                Circle().fill(.yellow).shadow(color: .blue, radius: isOn ? 10 : 2, x: isOn ? 14 : -10, y: 12)
                Rectangle().fill(.red).frame(height: 80).blur(radius: isOn ? 10 : 0)
            }
            .padding(40)
        }
    }
}

struct Blends: View {
    var body: some View {
        Played { isOn in
            ZStack {
                Circle().fill(.cyan)
                Circle().fill(.yellow).offset(x: isOn ? 50 : -50).blendMode(.multiply)
            }
        }
    }
}

struct Frosted: View {
    var body: some View { Text("Frost").padding().background(.thinMaterial).background(.red) }
}

/// Shapes that come and go, change places in the order, and jump.
struct Crowd: View {
    var body: some View {
        Drawn { context, time in
            let depths = (0..<12).map { (index: $0, depth: sin(3 * time + Double($0))) }.sorted { $0.depth < $1.depth }
            for (index, depth) in depths where depth > -0.7 {
                let x = (Double(index) * 25 + 140 * time).truncatingRemainder(dividingBy: 300)
                let box = CGRect(x: x - 25, y: 75 + 20 * depth, width: 50, height: 50)
                let color = Color(hue: Double(index) / 12, saturation: 1, brightness: 0.9)
                context.fill(index.isMultiple(of: 2) ? Path(box) : Path(ellipseIn: box), with: .color(color))
            }
            context.draw(Text("\(Int(4 * time) % 3) 🐢").font(.title), at: CGPoint(x: 100 + 40 * time, y: 30))
        }
    }
}
