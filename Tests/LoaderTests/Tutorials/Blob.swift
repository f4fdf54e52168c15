import CoreGraphics
import SwiftUI

import enum Accelerate.vDSP

struct Radii: VectorArithmetic {
    var values: [Double]

    static var zero = Radii(values: [0])
    static func + (a: Radii, b: Radii) -> Radii { Radii(values: vDSP.add(a.values, b.values)) }
    static func - (a: Radii, b: Radii) -> Radii { Radii(values: vDSP.subtract(a.values[...], b.values[...])) }
    mutating func scale(by factor: Double) { vDSP.multiply(factor, values, result: &values) }
    var magnitudeSquared: Double { vDSP.sum(vDSP.multiply(values, values)) }
}

func + (a: CGPoint, b: CGPoint) -> CGPoint { CGPoint(x: a.x + b.x, y: a.y + b.y) }
func * (a: CGPoint, k: CGFloat) -> CGPoint { CGPoint(x: a.x * k, y: a.y * k) }

struct Blob: Shape {
    var animatableData: Radii

    func path(in rect: CGRect) -> Path {
        let count = animatableData.values.count
        let points = animatableData.values.enumerated().map { index, radius -> CGPoint in
            let angle = Angle.degrees(360) / Double(count) * Double(index)
            return CGPoint(x: rect.midX, y: rect.midY) + CGPoint(x: cos(angle.radians), y: sin(angle.radians)) * radius
        }
        let path = CGMutablePath()
        path.move(to: (points[count - 1] + points[0]) * 0.5)
        for index in 0..<count {
            path.addQuadCurve(to: (points[index] + points[(index + 1) % count]) * 0.5, control: points[index])
        }
        return Path(path)
    }
}

struct BlobView: View {
    @State private var radii = Radii(values: [80, 80, 80, 80])

    var body: some View {
        Color.purple
            .mask(Blob(animatableData: radii))
            .onAppear {
                DispatchQueue.main.asyncAfter(deadline: .now() + 1) {
                    withAnimation(.linear(duration: 1)) { radii = Radii(values: [80, 80, 240, 80]) }
                }
            }
    }
}

@main
struct BlobApp: App {
    var body: some Scene {
        WindowGroup { BlobView() }
    }
}
