import Foundation

extension Box {
    package init(_ rect: CGRect) {
        self.init()
        guard !rect.isNull else { return }
        include(Vector(CGPoint(x: rect.minX, y: rect.minY)))
        include(Vector(CGPoint(x: rect.maxX, y: rect.maxY)))
    }

    package var rect: CGRect {
        guard lower.x <= upper.x else { return .null }
        return CGRect(x: lower.x, y: lower.y, width: upper.x - lower.x, height: upper.y - lower.y)
    }
}

extension CGRect {
    /// The four corners, clockwise on screen from the top left.
    package var corners: [Vector] {
        let lower = Vector(CGPoint(x: minX, y: minY))
        let upper = Vector(CGPoint(x: maxX, y: maxY))
        return [lower, Vector(upper.x, lower.y), upper, Vector(lower.x, upper.y)]
    }
}
