import WhirlGeometry
import WhirlTessellation

/// Subdivides a mesh during compositing, until the GPU's linear interpolation of texture coordinates follows
/// perspective.
///
/// This is longest-edge bisection, among only the edges whose error is too large. Whether an edge is split, and where,
/// depends on that edge alone, so neighbouring triangles agree and no cracks open.
struct Subdivider {
    /// A vertex of the subdivided mesh, with its texture coordinates.
    struct Corner {
        var position: Vector
        var coordinates: Vector
        var coverage: Double
    }

    typealias SubdividedMesh = (corners: [Corner], indices: [UInt32])

    /// In pixels: no shorter edge is split. That spares testing the edges across a fringe.
    private static let shortestCut: Double = 1.5
    /// Each split halves a triangle's area, so this many take the largest picture down to a pixel.
    private static let deepestCut: Int = 28

    private(set) var corners: [Corner] = []
    private(set) var indices: [UInt32] = []
    private var map: TextureMap = TextureMap(.picture, plane: Affine(), transform: ProjectionTransform(), tolerance: 1)
    private var clip: Box = Box()

    /// Replaces `corners` and `indices`. Triangles outside `clip` may be left out.
    mutating func subdivide(_ shape: PlacedMesh, map: TextureMap, within clip: Box) {
        self.map = map
        self.clip = clip
        corners.removeAll(keepingCapacity: true)
        indices.removeAll(keepingCapacity: true)
        for vertex in shape.mesh.vertices {
            _ = addCorner(at: shape.placement.apply(to: Vector(vertex.position)), coverage: Double(vertex.coverage))
        }
        let source: [UInt32] = shape.mesh.indices
        for first in stride(from: 0, to: source.count, by: 3) {
            let a = Int(source[first])
            let b = Int(source[first + 1])
            let c = Int(source[first + 2])
            refine(a, b, c, needs: SIMD3(splitPriority(a, b), splitPriority(b, c), splitPriority(c, a)), depth: 0)
        }
    }

    // MARK: - Following a curved map

    /// The squared length of an edge that must be split, or 0 if interpolating along it is close enough.
    private func splitPriority(_ first: Int, _ second: Int) -> Double {
        let edge: Vector = corners[second].position - corners[first].position
        let length: Double = edge.dot(edge)
        guard length > Self.shortestCut * Self.shortestCut, !map.isAffine else { return 0 }
        // An angular map can be exact at an edge's midpoint and wrong on either side, so test the thirds.
        if case .angular = map.layout {
            return exceedsTolerance(first, second, at: 1 / 3) || exceedsTolerance(second, first, at: 1 / 3) ? length : 0
        }
        return exceedsTolerance(first, second, at: 1 / 2) ? length : 0
    }

    @inline(__always)
    private func exceedsTolerance(_ first: Int, _ second: Int, at t: Double) -> Bool {
        let a: Corner = corners[first]
        let b: Corner = corners[second]
        let actual: Vector = map.coordinates(at: a.position * (1 - t) + b.position * t)
        let error: Vector = step(from: actual, to: a.coordinates) * (1 - t) + step(from: actual, to: b.coordinates) * t
        return abs(error.x) > map.tolerance || abs(error.y) > map.tolerance
    }

    /// The difference of two texture coordinates. An angular map wraps round, so it takes the shorter way.
    private func step(from start: Vector, to end: Vector) -> Vector {
        guard case .angular = map.layout else { return end - start }
        return Vector(end.x - start.x - (end.x - start.x).rounded(), 0)
    }

    /// Bisects the longest edge that must be split, and recurses. `needs` holds `splitPriority` for ab, bc and ca.
    private mutating func refine(_ a: Int, _ b: Int, _ c: Int, needs: SIMD3<Double>, depth: Int) {
        if needs.y > needs.x || needs.z > needs.x {
            return refine(b, c, a, needs: SIMD3(needs.y, needs.z, needs.x), depth: depth)
        }
        guard needs.x > 0, depth < Self.deepestCut else { return add(a, b, c) }
        var box = Box(lower: corners[a].position, upper: corners[a].position)
        box.include(corners[b].position)
        box.include(corners[c].position)
        guard box.intersects(clip) else { return }
        let middle: Int = addCorner(
            at: (corners[a].position + corners[b].position) / 2,
            coverage: (corners[a].coverage + corners[b].coverage) / 2)
        let shared: Double = splitPriority(middle, c)
        refine(a, middle, c, needs: SIMD3(splitPriority(a, middle), shared, needs.z), depth: depth + 1)
        refine(middle, b, c, needs: SIMD3(splitPriority(middle, b), needs.y, shared), depth: depth + 1)
    }

    private mutating func addCorner(at position: Vector, coverage: Double) -> Int {
        add(Corner(position: position, coordinates: map.coordinates(at: position), coverage: coverage))
    }

    // MARK: - The ends of a ramp

    /// Emits a triangle. SDL takes no texture coordinate outside 0...1, so a triangle that straddles an end of a ramp,
    /// or the seam of an angular gradient, is cut along that line.
    private mutating func add(_ a: Int, _ b: Int, _ c: Int) {
        let values = SIMD3<Double>(corners[a].coordinates.x, corners[b].coordinates.x, corners[c].coordinates.x)
        let least: Double = min(values.x, values.y, values.z)
        let most: Double = max(values.x, values.y, values.z)
        switch map.layout {
        case .angular where most - least > 0.5:
            let unwrapped: [Corner] = [a, b, c].map { corners[$0].turned(by: corners[$0].coordinates.x < 0.5 ? 1 : 0) }
            addFan(part(of: unwrapped, below: 1))
            addFan(part(of: unwrapped, above: 1).map { $0.turned(by: -1) })
        case .linear where least < 0 && most > 0 || least < 1 && most > 1,
            .radial where least < 0 && most > 0 || least < 1 && most > 1:
            let triangle: [Corner] = [corners[a], corners[b], corners[c]]
            addFan(part(of: triangle, below: 0))
            addFan(part(of: part(of: triangle, above: 0), below: 1))
            addFan(part(of: triangle, above: 1))
        default:
            indices.append(UInt32(a))
            indices.append(UInt32(b))
            indices.append(UInt32(c))
        }
    }

    private func part(of polygon: [Corner], below level: Double) -> [Corner] {
        part(of: polygon, level: level, side: -1)
    }

    private func part(of polygon: [Corner], above level: Double) -> [Corner] {
        part(of: polygon, level: level, side: 1)
    }

    /// One step of Sutherland-Hodgman clipping, against the line where the ramp's coordinate equals `level`.
    private func part(of polygon: [Corner], level: Double, side: Double) -> [Corner] {
        var kept: [Corner] = []
        for (index, corner) in polygon.enumerated() {
            let next: Corner = polygon[(index + 1) % polygon.count]
            let here: Double = corner.coordinates.x - level
            let there: Double = next.coordinates.x - level
            if here * side >= 0 { kept.append(corner) }
            guard here * there < 0 else { continue }
            let t: Double = here / (here - there)
            kept.append(
                Corner(
                    position: corner.position + (next.position - corner.position) * t, coordinates: Vector(level, 0),
                    coverage: corner.coverage + (next.coverage - corner.coverage) * t))
        }
        return kept
    }

    private mutating func addFan(_ polygon: [Corner]) {
        guard polygon.count >= 3 else { return }
        let first = UInt32(corners.count)
        corners += polygon
        for second: UInt32 in first + 1..<UInt32(corners.count - 1) { indices += [first, second, second + 1] }
    }

    private mutating func add(_ corner: Corner) -> Int {
        corners.append(corner)
        return corners.count - 1
    }
}

extension Subdivider.Corner {
    fileprivate func turned(by turns: Double) -> Self {
        Self(position: position, coordinates: coordinates + Vector(turns, 0), coverage: coverage)
    }
}
