import SwiftUI

/// A quadratic curve, in fractions of its frame: six numbers that animate as one.
struct Curve {
    var start: SIMD2<Double>
    var end: SIMD2<Double>
    var control: SIMD2<Double>
}

extension Curve: VectorArithmetic {
    static let zero: Curve = Curve(start: .zero, end: .zero, control: .zero)

    /// All six numbers count, or a spring would take a change of the control alone for no change.
    var magnitudeSquared: Double {
        (start * start).sum() + (end * end).sum() + (control * control).sum()
    }

    static func + (lhs: Curve, rhs: Curve) -> Curve {
        Curve(start: lhs.start + rhs.start, end: lhs.end + rhs.end, control: lhs.control + rhs.control)
    }

    static func - (lhs: Curve, rhs: Curve) -> Curve {
        Curve(start: lhs.start - rhs.start, end: lhs.end - rhs.end, control: lhs.control - rhs.control)
    }

    mutating func scale(by factor: Double) {
        self = Curve(start: start * factor, end: end * factor, control: control * factor)
    }
}

struct CurveShape: Shape {
    var curve: Curve

    var animatableData: Curve {
        get { curve }
        set { curve = newValue }
    }

    func path(in rect: CGRect) -> Path {
        func point(_ fraction: SIMD2<Double>) -> CGPoint {
            CGPoint(x: rect.minX + fraction.x * rect.width, y: rect.minY + fraction.y * rect.height)
        }

        return Path { path in
            path.move(to: point(curve.start))
            path.addQuadCurve(to: point(curve.end), control: point(curve.control))
        }
    }
}
