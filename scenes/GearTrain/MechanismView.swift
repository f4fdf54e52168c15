import SwiftUI

/// A mechanism in motion, scaled to fit.
struct MechanismView: View {
    var mechanism: any Mechanism
    /// One for each gear.
    var colors: [Color]

    var body: some View {
        // Turning does not change a gear's shape, so the paths are made outside the timeline.
        let bodies: [Path] = mechanism.gears(at: .zero).map(metal)
        let bounds: CGRect = mechanism.bounds

        TimelineView(.animation) { timeline in
            let gears: [Gear] = mechanism.gears(at: .degrees(45 * timeline.date.timeIntervalSinceReferenceDate))

            Canvas { context, size in
                let scale: Double = 0.99 * min(size.width / bounds.width, size.height / bounds.height)
                context.translateBy(x: size.width / 2, y: size.height / 2)
                context.scaleBy(x: scale, y: scale)
                context.translateBy(x: -bounds.midX, y: -bounds.midY)

                for index in gears.indices {
                    var local: GraphicsContext = context
                    local.concatenate(gears[index].transform)
                    local.fill(bodies[index], with: .color(colors[index]), style: FillStyle(eoFill: true))
                }
            }
        }
    }

    /// A ring's band, or a wheel with an axle hole and five more that show it turning.
    private func metal(of gear: Gear) -> Path {
        var path: Path = gear.outline
        func addCircle(radius: Double, distance: Double = 0, angle: Double = 0) {
            let circle: CGRect = CGRect(x: distance - radius, y: -radius, width: 2 * radius, height: 2 * radius)
            path.addEllipse(in: circle, transform: CGAffineTransform(rotationAngle: angle))
        }

        if gear.isRing {
            addCircle(radius: gear.pitchRadius + 3)
        } else {
            let disc: Double = gear.pitchRadius - 1.5
            addCircle(radius: 0.16 * disc)
            for hole in 0..<5 {
                addCircle(radius: 0.23 * disc, distance: 0.58 * disc, angle: 2 * .pi * Double(hole) / 5)
            }
        }
        return path
    }
}
