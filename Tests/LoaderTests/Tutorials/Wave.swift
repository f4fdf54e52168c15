import SwiftUI

struct Wave: Shape {
    var height: CGFloat
    var phase: Angle

    var animatableData: Double {
        get { phase.degrees }
        set { phase = Angle(degrees: newValue) }
    }

    func path(in rect: CGRect) -> Path {
        let bezier = UIBezierPath()
        bezier.move(to: CGPoint(x: 0, y: rect.maxY))
        for x in stride(from: 0, through: rect.width, by: 1) {
            let angle = Double(x / rect.width) * 2 * .pi + phase.radians
            bezier.addLine(to: CGPoint(x: x, y: rect.midY - height * sin(angle)))
        }
        bezier.addLine(to: CGPoint(x: rect.maxX, y: rect.maxY))
        bezier.close()
        return Path(bezier.cgPath)
    }
}

struct ContentView: View {
    @State private var phase = Angle(degrees: 0)

    var body: some View {
        Wave(height: 50, phase: phase)
            .fill(Color(#colorLiteral(red: 0, green: 0, blue: 1, alpha: 1)))
            .frame(width: UIScreen.main.bounds.width)
            .edgesIgnoringSafeArea(.all)
            .onAppear {
                withAnimation(Animation.linear(duration: 2).repeatForever(autoreverses: false)) {
                    self.phase += .degrees(360)
                }
            }
    }
}

#if DEBUG
    struct ContentView_Previews: PreviewProvider {
        static var previews: some View {
            ContentView().previewDevice("iPhone 12").previewLayout(.sizeThatFits)
        }
    }
#endif
