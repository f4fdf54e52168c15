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
                    drawTrim(of: gears[index], in: local)
                }
            }
        }
    }

    /// A ring's band, or a wheel with windows between five spokes.
    private func metal(of gear: Gear) -> Path {
        var path: Path = gear.outline
        guard !gear.isRing else {
            path.addPath(circle(radius: gear.pitchRadius + 3))
            return path
        }
        let hub: Double = 1 + 0.16 * gear.pitchRadius
        let rim: Double = 0.9 * gear.pitchRadius - 2.2
        let halfSpoke: Double = 0.06 * gear.pitchRadius
        for spoke in 0..<5 {
            let start: Angle = .degrees(72 * Double(spoke))
            let end: Angle = .degrees(72 * Double(spoke + 1))
            let outer: Angle = .radians(asin(halfSpoke / rim))
            let inner: Angle = .radians(asin(halfSpoke / hub))

            var window = Path()
            window.addArc(
                center: .zero, radius: rim, startAngle: start + outer, endAngle: end - outer, clockwise: false)
            window.addArc(center: .zero, radius: hub, startAngle: end - inner, endAngle: start + inner, clockwise: true)
            window.closeSubpath()
            path.addPath(window)
        }
        return path
    }

    /// A bright line around the rim, and an axle with a slot that shows it turning.
    private func drawTrim(of gear: Gear, in context: GraphicsContext) {
        let rim: Double = gear.pitchRadius + (gear.isRing ? 2.1 : -1.9)
        context.stroke(circle(radius: rim), with: .color(.white.opacity(0.4)), lineWidth: 0.2)
        guard !gear.isRing else { return }
        context.fill(circle(radius: 1.1), with: .color(.white))
        context.fill(Path(CGRect(x: -0.7, y: -0.15, width: 1.4, height: 0.3)), with: .color(.gray))
    }

    private func circle(radius: Double) -> Path {
        Path(ellipseIn: CGRect.zero.insetBy(dx: -radius, dy: -radius))
    }
}
