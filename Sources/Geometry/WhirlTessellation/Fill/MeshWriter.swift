import WhirlCollections
import WhirlPlanar

/// Collects the vertices and triangles of one path, to be appended to a mesh in one go.
struct MeshWriter: ~Copyable {
    private var vertices: Buffer<Mesh.Vertex> = Buffer()
    private var indices: Buffer<UInt32> = Buffer()
    private var firstVertex: Int = 0

    /// The index that the next vertex will have in the mesh.
    var nextVertex: UInt32 { UInt32(truncatingIfNeeded: firstVertex &+ vertices.count) }

    mutating func begin(after mesh: Mesh) {
        vertices.removeAll()
        indices.removeAll()
        firstVertex = mesh.vertices.count
    }

    /// Returns the index that the vertex will have in the mesh.
    @inline(__always) @discardableResult
    mutating func addVertex(at position: Vector, coverage: Double) -> UInt32 {
        let vertex = Mesh.Vertex(
            position: SIMD2(Float(position.x), Float(position.y)), coverage: Float(coverage))
        return UInt32(truncatingIfNeeded: firstVertex &+ vertices.append(vertex))
    }

    /// Adds a triangle, unless two of its vertices are the same.
    @inline(__always)
    mutating func addTriangle(_ a: UInt32, _ b: UInt32, _ c: UInt32) {
        guard a != b, b != c, c != a else { return }
        let start: Int = indices.count
        indices.resize(to: start &+ 3)
        indices[start] = a
        indices[start &+ 1] = b
        indices[start &+ 2] = c
    }

    /// Adds triangles whose corners are indices into `vertices`, which lists mesh vertices that were added before.
    mutating func addTriangles(_ corners: borrowing Buffer<UInt32>, vertices: borrowing Buffer<UInt32>) {
        for index in corners.indices { indices.append(vertices[Int(corners[index])]) }
    }

    /// Adds triangles whose corners are indices into `points`, and a vertex of full coverage for each point.
    mutating func addTriangles(_ corners: borrowing Buffer<UInt32>, solidAt points: borrowing Buffer<Vector>) {
        let first: UInt32 = nextVertex
        for index in points.indices { addVertex(at: points[index], coverage: 1) }
        for index in corners.indices { indices.append(first &+ corners[index]) }
    }

    func append(to mesh: inout Mesh) {
        vertices.append(to: &mesh.vertices)
        indices.append(to: &mesh.indices)
    }
}
