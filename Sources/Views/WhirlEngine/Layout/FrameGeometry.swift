extension CGRect {
    /// The rectangle with each edge moved to the nearest whole pixel, at `scale` pixels per point.
    package func snapped(toScale scale: Double) -> CGRect {
        // The extra millionth rounds a half up, even if rounding errors have left it just under a half.
        func snap(_ value: CGFloat) -> CGFloat { (value * scale + 0.500_001).rounded(.down) / scale }
        let corner = CGPoint(x: snap(minX), y: snap(minY))
        return CGRect(x: corner.x, y: corner.y, width: snap(maxX) - corner.x, height: snap(maxY) - corner.y)
    }

    /// The rectangle with NaN, infinity and negative sizes made 0, and the rest clamped to ±1e9. That is safe to hand
    /// to a shape, which may convert its numbers to integers.
    package var sanitized: CGRect {
        func tamed(_ value: CGFloat) -> CGFloat { value.isFinite ? Swift.max(-1e9, Swift.min(value, 1e9)) : 0 }
        return CGRect(
            x: tamed(origin.x), y: tamed(origin.y), width: Swift.max(0, tamed(size.width)),
            height: Swift.max(0, tamed(size.height)))
    }

    /// The same rectangle in its own coordinates.
    package var bounds: CGRect { CGRect(origin: .zero, size: size) }

    package func start(along axis: Axis) -> CGFloat { axis == .horizontal ? minX : minY }
    package func end(along axis: Axis) -> CGFloat { axis == .horizontal ? maxX : maxY }

    /// The translation from the rectangle's own coordinates to its parent's.
    package var localToParent: CGAffineTransform { CGAffineTransform(translationX: origin.x, y: origin.y) }
}

extension CGAffineTransform {
    /// The same rotation or scaling, about a pivot in place of the origin.
    package func about(_ pivot: CGPoint) -> CGAffineTransform {
        translatedBy(x: -pivot.x, y: -pivot.y).concatenating(CGAffineTransform(translationX: pivot.x, y: pivot.y))
    }
}

extension UnitPoint {
    /// The top left corner of a rectangle whose anchor is at a point.
    package func origin(of size: CGSize, at point: CGPoint) -> CGPoint {
        CGPoint(x: point.x - x * size.width, y: point.y - y * size.height)
    }
}
