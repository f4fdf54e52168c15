import WhirlGeometry

extension Box {
    /// The bounding box of some vertices.
    @inlinable @inline(__always)
    package init<Vertex>(around vertices: [Vertex], position: (Vertex) -> SIMD2<Float>) {
        var left: Float = .infinity
        var top: Float = .infinity
        var right: Float = -.infinity
        var bottom: Float = -.infinity
        for vertex in vertices {
            let point: SIMD2<Float> = position(vertex)
            left = point.x < left ? point.x : left
            right = point.x > right ? point.x : right
            top = point.y < top ? point.y : top
            bottom = point.y > bottom ? point.y : bottom
        }
        self.init(lower: Vector(Double(left), Double(top)), upper: Vector(Double(right), Double(bottom)))
    }
}
