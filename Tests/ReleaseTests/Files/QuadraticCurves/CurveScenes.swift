import SwiftUI

/// `Color(.red)` is pure red, which the system's `Color.red` is not.
private let redAndPurple: [Color] = [Color(.red), .purple]

struct QuadCurvesScene: View {
    /// The ends move, and the control stays.
    private let left: [Curve] = [
        Curve(start: [0.2, 0.3], end: [0.5, 0.9], control: [0.5, 0.2]),
        Curve(start: [0.8, 0.9], end: [0.9, 0.4], control: [0.5, 0.2]),
    ]
    /// The ends swap places, so the curve shrinks to nothing on the way.
    private let middle: [Curve] = [
        Curve(start: [0.5, 0.1], end: [0.5, 0.9], control: [0.1, 0.5]),
        Curve(start: [0.5, 0.9], end: [0.5, 0.1], control: [0.9, 0.5]),
    ]
    /// The same two pictures, but only the control moves.
    private let right: [Curve] = [
        Curve(start: [0.5, 0.9], end: [0.5, 0.1], control: [0.1, 0.5]),
        Curve(start: [0.5, 0.9], end: [0.5, 0.1], control: [0.9, 0.5]),
    ]

    var body: some View {
        ClickStage(button: "Change Curve") { clicks in
            HStack(spacing: 8) {
                ForEach(0..<3) { index in
                    CurveShape(curve: [left, middle, right][index][cycling: clicks])
                        .stroke(redAndPurple[cycling: clicks], lineWidth: 4)
                        .frame(width: 200, height: 250)
                }
            }
        }
    }
}

struct QuadCurveScene: View {
    private let curves: [Curve] = [
        Curve(start: [0.2, 0.8], end: [0.8, 0.9], control: [0.5, 0.2]),
        Curve(start: [0.1, 0.2], end: [0.9, 0.2], control: [0.6, 1.2]),
    ]

    var body: some View {
        ClickStage(button: "Change Curve") { clicks in
            CurveShape(curve: curves[cycling: clicks])
                .stroke(redAndPurple[cycling: clicks], lineWidth: 4)
                .frame(width: 450, height: 250)
        }
    }
}

struct CurveToLineScene: View {
    /// A control halfway between the ends makes the curve straight.
    private let controls: [SIMD2<Double>] = [[0, 0], [0.5, 0.5], [1, 1]]
    private let colors: [Color] = [.red, .green, .blue]

    var body: some View {
        ClickStage(button: "Change Curve") { clicks in
            CurveShape(curve: Curve(start: [0, 1], end: [1, 0], control: controls[cycling: clicks]))
                .stroke(colors[cycling: clicks], lineWidth: 4)
                .frame(width: 450, height: 250)
        }
    }
}
