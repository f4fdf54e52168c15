import WhirlGeometry
import WhirlTessellation

// A rasteriser rounds vertices to a 256th of a pixel, which can turn a very thin triangle over. It then overlaps its
// neighbours, and a translucent fill shows a dash. Where a curve leaves a straight edge, such triangles are common.
extension Mesh {
    /// In pixels.
    private static let thinnestHeight: Float = 1 / 64
    /// Each flip searches the whole mesh, so a mesh with many slivers keeps the rest.
    private static let mostFlips: Int = 24

    /// Flips the long edge of each solid sliver, so that its middle corner joins the far corner of the next triangle.
    mutating func flipSlivers() {
        var flips: Int = 0
        var first: Int = indices.count - 3
        while first >= 0, flips < Self.mostFlips {
            if let middle: Int = middleOfSliver(at: first) {
                flips += 1
                // The neighbour may have been a sliver as well, in which case both still are.
                if let neighbour: Int = flip(opposite: middle) {
                    first = max(first, neighbour)
                    continue
                }
            }
            first -= 3
        }
    }

    /// The position in `indices` of the corner that lies almost on the opposite edge, if that is over a pixel long.
    @inline(__always)
    private func middleOfSliver(at first: Int) -> Int? {
        let a = vertices[Int(indices[first])]
        let b = vertices[Int(indices[first + 1])]
        let c = vertices[Int(indices[first + 2])]
        guard a.coverage == 1, b.coverage == 1, c.coverage == 1 else { return nil }
        let bc = c.position - b.position
        let ca = a.position - c.position
        let ab = b.position - a.position
        let squares = SIMD3<Float>((bc * bc).sum(), (ca * ca).sum(), (ab * ab).sum())
        let doubleArea: Float = ab.x * bc.y - ab.y * bc.x
        let longest: Float = squares.max()
        guard longest > 1, doubleArea * doubleArea < longest * Self.thinnestHeight * Self.thinnestHeight else {
            return nil
        }
        return first + (longest == squares.x ? 0 : longest == squares.y ? 1 : 2)
    }

    /// - Returns: Where the other triangle starts in `indices`, or nil if the two do not make a convex quadrilateral.
    private mutating func flip(opposite corner: Int) -> Int? {
        func next(_ corner: Int) -> Int { corner % 3 == 2 ? corner - 2 : corner + 1 }
        func area(_ a: UInt32, _ b: UInt32, _ c: UInt32) -> Double {
            let origin = Vector(vertices[Int(a)].position)
            return (Vector(vertices[Int(b)].position) - origin).cross(Vector(vertices[Int(c)].position) - origin)
        }
        let middle = indices[corner]
        let start = indices[next(corner)]
        let end = indices[next(next(corner))]
        guard let twin: Int = indices.indices.last(where: { indices[$0] == end && indices[next($0)] == start })
        else { return nil }
        let far: UInt32 = indices[next(next(twin))]
        guard area(middle, start, far) * area(middle, far, end) > 0 else { return nil }
        indices[next(next(corner))] = far
        indices[next(twin)] = middle
        return twin - twin % 3
    }
}
