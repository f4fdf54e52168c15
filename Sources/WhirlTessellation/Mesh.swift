/// Indexed triangles in pixels, anti-aliased by a coverage at each vertex.
public struct Mesh: Equatable, Sendable {
    public struct Vertex: BitwiseCopyable, Equatable, Sendable {
        public var position: SIMD2<Float>
        /// How much of the paint shows here, from 0 to 1. Multiply the paint's alpha by it.
        public var coverage: Float

        @inlinable
        public init(position: SIMD2<Float>, coverage: Float) {
            self.position = position
            self.coverage = coverage
        }
    }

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
