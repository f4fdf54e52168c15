/// Indexed triangles in pixels, anti-aliased by a coverage at each vertex.
public struct Mesh: Equatable, Sendable {
    /// A corner of one or more triangles.
    public struct Vertex: BitwiseCopyable, Equatable, Sendable {
        /// In pixels, after the transform.
        public var position: SIMD2<Float>
        /// How much of the paint shows here, from 0 to 1. Multiply the paint's alpha by it.
        public var coverage: Float

        @inlinable
        public init(position: SIMD2<Float>, coverage: Float) {
            self.position = position
            self.coverage = coverage
        }
    }

    /// The vertices of every path that has been appended.
    public var vertices: [Vertex] = []
    /// Three indices into `vertices` for each triangle.
    public var indices: [UInt32] = []

    public init() {}

    /// Empties the mesh and keeps its capacity.
    public mutating func removeAll() {
        vertices.removeAll(keepingCapacity: true)
        indices.removeAll(keepingCapacity: true)
    }
}
