import SwiftUI

struct Petals: Shape {
    var width: Double = 60

    func path(in rect: CGRect) -> Path {
        var path = Path()
        for turn in stride(from: 0, to: CGFloat.pi, by: CGFloat.pi / 2) {
            let place = CGAffineTransform(rotationAngle: turn)
                .concatenating(CGAffineTransform(translationX: rect.width / 2, y: rect.height / 2))
            path.addPath(Path(ellipseIn: CGRect(x: -width / 2, y: -120, width: width, height: 240)).applying(place))
        }
        return path
    }
}

struct ContentView: View {
    @State private var width = 60.0

    var body: some View {
        Petals(width: width)
            .fill(.red, style: FillStyle(eoFill: true))
            .overlay(alignment: .bottom) {
                VStack {
                    Text("Width: \(width, format: .number.precision(.fractionLength(1)))")
                    Slider(value: $width, in: 0...200).padding([.horizontal, .bottom])
                }
            }
    }
}

#Preview {
    ContentView()
}
