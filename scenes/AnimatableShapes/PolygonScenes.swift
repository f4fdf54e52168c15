import SwiftUI

struct PolygonJumpScene: View {
    @State private var isSquare: Bool = false

    var body: some View {
        VStack(spacing: 24) {
            HStack(spacing: 0) {
                outline(JumpingPolygon(sides: isSquare ? 4 : 3))
                outline(Polygon(sides: isSquare ? 4 : 3))
            }
            .animation(.easeInOut(duration: 1), value: isSquare)
            .accessibilityIdentifier("stage")
            .contentShape(Rectangle())
            .onTapGesture { isSquare.toggle() }

            HStack(spacing: 0) {
                Text("Int sides jump").frame(width: 340)
                Text("Double sides glide").frame(width: 340)
            }
            .font(.title3)

            Button("Change") { isSquare.toggle() }
                .buttonStyle(GreenButtonStyle())
        }
    }

    /// The colour and the width animate on both sides: they are not the shape's business.
    private func outline(_ shape: some Shape) -> some View {
        shape
            .stroke(isSquare ? Color.purple : Color.blue, lineWidth: isSquare ? 4 : 3)
            .padding(20)
            .frame(width: 340, height: 340)
    }
}

struct PolygonScene: View {
    @State private var sides: Int = 4

    var body: some View {
        ShapeStage(caption: "Sides: \(sides)") {
            WholePolygon(sides: sides)
                .stroke(.blue, lineWidth: 3)
                .animation(.easeInOut(duration: 1), value: sides)
        } buttons: {
            ForEach([1, 3, 7, 30], id: \.self) { count in
                Button("\(count)") { sides = count }
            }
        }
    }
}

struct PolygonScaleScene: View {
    @State private var sides: Int = 4
    @State private var scale: Double = 1

    var body: some View {
        ShapeStage(caption: String(format: "Sides: %d, scale: %.1f", sides, scale)) {
            ScaledPolygon(sides: Double(sides), scale: scale)
                .stroke(.purple, lineWidth: 5)
                .animation(.easeInOut(duration: 1), value: sides)
        } buttons: {
            Button("1") {
                sides = 1
                scale = 1
            }
            Button("3") {
                sides = 3
                scale = 0.7
            }
            Button("7") {
                sides = 7
                scale = 0.4
            }
            Button("30") {
                sides = 30
                scale = 1
            }
        }
    }
}

struct PolygonWebScene: View {
    @State private var sides: Double = 4

    var body: some View {
        VStack(spacing: 24) {
            ShapeStage(caption: String(format: "Sides: %.3g", sides)) {
                PolygonWeb(polygon: Polygon(sides: sides))
                    .stroke(.pink, lineWidth: 2)
                    .animation(.easeInOut(duration: 3), value: sides)
            } buttons: {
                ForEach([1, 3, 7, 30], id: \.self) { count in
                    Button("\(count)") { sides = Double(count) }
                }
            }
            Slider(value: $sides, in: 0...30)
                .accessibilityLabel("Sides")
                .frame(width: 316)
        }
    }
}
