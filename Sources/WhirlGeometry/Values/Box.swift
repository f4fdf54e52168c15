import Foundation

/// An upright rectangle that grows to hold points. It starts empty.
struct Box: Sendable {
    var lower: Vector = Vector(.infinity, .infinity)
    var upper: Vector = Vector(-.infinity, -.infinity)

    var rect: CGRect {
        guard lower.x <= upper.x else { return .null }
        return CGRect(x: lower.x, y: lower.y, width: upper.x - lower.x, height: upper.y - lower.y)
    }

    /// The longer side.
    var extent: Double { max(upper.x - lower.x, upper.y - lower.y) }

    mutating func include(_ point: Vector) {
        lower = Vector(min(lower.x, point.x), min(lower.y, point.y))
        upper = Vector(max(upper.x, point.x), max(upper.y, point.y))
    }

    func outset(by margin: Double) -> Box { Box(lower: lower - margin, upper: upper + margin) }

    func intersects(_ other: Box) -> Bool {
        lower.x <= other.upper.x && other.lower.x <= upper.x && lower.y <= other.upper.y && other.lower.y <= upper.y
    }
}

extension Box {
    init(_ rect: CGRect) {
        self.init()
        for corner in rect.corners where !rect.isNull { include(corner) }
    }
}

extension CGRect {
    /// Clockwise on screen from the top left.
    var corners: [Vector] {
        let (lower, upper): (Vector, Vector) = (Vector(CGPoint(x: minX, y: minY)), Vector(CGPoint(x: maxX, y: maxY)))
        return [lower, Vector(upper.x, lower.y), upper, Vector(lower.x, upper.y)]
    }
}
