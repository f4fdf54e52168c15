import SwiftUI

/// The line that a pen draws when it is fixed to one circle, which rolls around another.
struct Spirograph: Shape, Equatable {
    var innerRadius: Int
    var outerRadius: Int
    /// From the centre of the rolling circle to the pen.
    var distance: Double
    /// How much of the whole line to draw, from 0 to 1.
    var amount: Double
    /// Rolling outside draws an epitrochoid, and rolling inside a hypotrochoid.
    var rollsOutside: Bool

    func path(in rect: CGRect) -> Path {
        // The rolling circle's centre goes round at this distance, while the pen goes round that centre.
        let orbit = Double(rollsOutside ? innerRadius + outerRadius : innerRadius - outerRadius)
        let penSpeed: Double = orbit / Double(outerRadius)
        let mirror: Double = rollsOutside ? -1 : 1
        let scale: Double = rollsOutside ? 0.49 * min(rect.width, rect.height) / (orbit + distance) : 1
        let center = CGPoint(x: rect.midX, y: rect.midY)

        var path = Path()
        for angle in stride(from: 0, through: fullAngle * amount, by: 0.01) {
            let x: Double = orbit * cos(angle) + distance * cos(penSpeed * angle) * mirror
            let y: Double = orbit * sin(angle) - distance * sin(penSpeed * angle)
            let pen = CGPoint(x: center.x + scale * x, y: center.y + scale * y)

            if angle == 0 {
                path.move(to: pen)
            } else {
                path.addLine(to: pen)
            }
        }
        return path
    }

    /// The line meets its start once both circles have made a whole number of turns.
    private var fullAngle: Double {
        let turns: Int = outerRadius / greatestCommonDivisor(innerRadius, outerRadius)
        return ceil(2 * .pi * Double(turns))
    }

    private func greatestCommonDivisor(_ a: Int, _ b: Int) -> Int {
        b == 0 ? a : greatestCommonDivisor(b, a % b)
    }
}
