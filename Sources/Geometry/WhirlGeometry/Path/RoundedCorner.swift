import Foundation

/// One corner of a rounded rectangle: a single cubic if it is circular, and three if it is continuous.
struct RoundedCorner {
    /// One of the two edges that meet at the corner.
    private struct Edge {
        /// From the corner along the edge, one radius long.
        var radius: Vector
        /// The distances from the corner, in radii, of the curve's end on this edge and of its next two control points.
        var stops: SIMD3<Double>

        /// - Parameter room: The edge's length over the sum of the radii at its two ends.
        init(radius: Vector, room: Double, style: RoundedCornerStyle) {
            let tight: SIMD3<Double> = [1, 0.96, 0.82]
            let roomy: SIMD3<Double> = [1.528665, 1.08849, 0.868407]
            let ease: Double = style == .circular ? 0 : min(1, (room - 1) / (roomy.x - 1))
            self.radius = radius
            stops = tight + (roomy - tight) * ease
        }
    }

    private var position: Vector
    private var incoming: Edge
    private var outgoing: Edge
    private var style: RoundedCornerStyle

    var start: Vector { position + incoming.radius * incoming.stops.x }
    var end: Vector { position + outgoing.radius * outgoing.stops.x }

    /// The four corners of a rectangle. They and the radii are in clockwise order from the top left.
    static func all(of rect: CGRect, radii: [Vector], style: RoundedCornerStyle) -> [RoundedCorner] {
        let positions: [Vector] = rect.corners
        func edge(from corner: Int, to other: Int) -> Edge {
            let side: Vector = positions[other] - positions[corner]
            let room: Double = side.length / (side.normalized * (radii[corner] + radii[other])).length
            return Edge(radius: side.normalized * radii[corner], room: room, style: style)
        }
        return positions.indices.map { (corner: Int) in
            RoundedCorner(
                position: positions[corner], incoming: edge(from: corner, to: (corner + 3) % 4),
                outgoing: edge(from: corner, to: (corner + 1) % 4), style: style)
        }
    }

    /// Adds the line that leads to the corner, and its curves.
    func append(to path: inout Path, transform: CGAffineTransform) {
        func point(_ back: Double, _ on: Double) -> Vector {
            let offset: Vector = incoming.radius * back + outgoing.radius * on
            return transform.apply(to: position + offset)
        }
        let before: SIMD3<Double> = incoming.stops
        let after: SIMD3<Double> = outgoing.stops
        path.appendLine(to: point(before.x, 0))
        guard incoming.radius != .zero else { return }
        switch style {
        case .circular:
            path.appendCurve(point(1 - Path.quarterTurnHandle, 0), point(0, 1 - Path.quarterTurnHandle), point(0, 1))
        case .continuous:
            path.appendCurve(point(before.y, 0), point(before.z, 0), point(0.631494, 0.074911))
            path.appendCurve(point(0.372824, 0.16906), point(0.16906, 0.372824), point(0.074911, 0.631494))
            path.appendCurve(point(0, after.z), point(0, after.y), point(0, after.x))
        }
    }
}
