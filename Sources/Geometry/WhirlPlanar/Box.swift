/// An axis-aligned bounding box, which includes its sides. `Box()` is empty, and grows to hold points.
@usableFromInline package struct Box: Hashable, Sendable, BitwiseCopyable {
    @usableFromInline package var lower: Vector
    @usableFromInline package var upper: Vector

    @inlinable package init(
        lower: Vector = Vector(.infinity, .infinity), upper: Vector = Vector(-.infinity, -.infinity)
    ) {
        self.lower = lower
        self.upper = upper
    }

    /// The smallest box around two points.
    @inlinable @inline(__always)
    package init(_ a: Vector, _ b: Vector) {
        self.init(lower: a, upper: a)
        include(b)
    }

    /// Whether the box has no area, as a point or a line has none, or has a coordinate that is NaN.
    @inlinable package var isEmpty: Bool { !(lower.x < upper.x && lower.y < upper.y) }

    @inlinable package var size: Vector { upper - lower }

    @inlinable package var center: Vector { (lower + upper) / 2 }

    /// The length of the longer side.
    @inlinable package var extent: Double { max(upper.x - lower.x, upper.y - lower.y) }

    /// The largest absolute value of any coordinate in the box.
    @inlinable package var magnitude: Double { max(-lower.x, -lower.y, upper.x, upper.y) }

    @inlinable @inline(__always)
    package mutating func include(_ point: Vector) {
        lower = Vector(point.x < lower.x ? point.x : lower.x, point.y < lower.y ? point.y : lower.y)
        upper = Vector(point.x > upper.x ? point.x : upper.x, point.y > upper.y ? point.y : upper.y)
    }

    @inlinable package func outset(by margin: Double) -> Box { Box(lower: lower - margin, upper: upper + margin) }

    @inlinable package func outset(by margin: Vector) -> Box { Box(lower: lower - margin, upper: upper + margin) }

    @inlinable package func moved(by offset: Vector) -> Box { Box(lower: lower + offset, upper: upper + offset) }

    @inlinable package func scaled(by factors: Vector) -> Box { Box(lower: lower * factors, upper: upper * factors) }

    @inlinable package func union(_ other: Box) -> Box {
        guard !isEmpty, !other.isEmpty else { return isEmpty ? other : self }
        var box = self
        box.include(other.lower)
        box.include(other.upper)
        return box
    }

    /// Unlike `CGRect`'s intersection, this does not trap on NaN.
    @inlinable package func intersection(_ other: Box) -> Box {
        guard intersects(other) else { return Box() }
        return Box(
            lower: Vector(max(lower.x, other.lower.x), max(lower.y, other.lower.y)),
            upper: Vector(min(upper.x, other.upper.x), min(upper.y, other.upper.y)))
    }

    /// Whether the boxes share a point, even if they only touch.
    @inlinable @inline(__always)
    package func intersects(_ other: Box) -> Bool {
        lower.x <= other.upper.x && other.lower.x <= upper.x && lower.y <= other.upper.y && other.lower.y <= upper.y
    }

    /// Whether the boxes share some area.
    @inlinable package func overlaps(_ other: Box) -> Bool { !intersection(other).isEmpty }

    @inlinable package func contains(_ point: Vector) -> Bool { intersects(Box(lower: point, upper: point)) }

    @inlinable package func contains(_ other: Box) -> Bool {
        lower.x <= other.lower.x && lower.y <= other.lower.y && other.upper.x <= upper.x && other.upper.y <= upper.y
    }
}
