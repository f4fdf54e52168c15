import WhirlTessellation

/// Reads a mesh as a rasteriser would.
struct MeshProbe {
    typealias Corner = (x: Double, y: Double, coverage: Double)

    /// Where a level line passes through a triangle.
    struct Span {
        var left: Corner
        var right: Corner

        func coverage(at x: Double) -> Double {
            left.coverage + (right.coverage - left.coverage) * (x - left.x) / (right.x - left.x)
        }
    }

    let triangles: [(a: Corner, b: Corner, c: Corner)]

    init(_ mesh: Mesh) {
        let corners = mesh.vertices.map { (Double($0.position.x), Double($0.position.y), Double($0.coverage)) }
        self.init(corners: corners, indices: mesh.indices)
    }

    init(corners: [Corner], indices: [UInt32]) {
        triangles = stride(from: 0, to: indices.count, by: 3).map {
            (corners[Int(indices[$0])], corners[Int(indices[$0 + 1])], corners[Int(indices[$0 + 2])])
        }
    }

    var corners: [Corner] { triangles.flatMap { [$0.a, $0.b, $0.c] } }
    var isInRange: Bool { corners.allSatisfy { (0...1).contains($0.coverage) && $0.x.isFinite && $0.y.isFinite } }
    var rightmost: Double { corners.map(\.x).max() ?? 0 }

    var signedAreas: [Double] {
        triangles.map { a, b, c in ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2 }
    }

    /// Each triangle's height over its longest side; negative if it is reversed.
    var heights: [Double] {
        func distance(_ p: Corner, _ q: Corner) -> Double { hypot(p.x - q.x, p.y - q.y) }
        return zip(triangles, signedAreas).map { t, area in
            area == 0 ? 0 : 2 * area / max(distance(t.a, t.b), distance(t.b, t.c), distance(t.c, t.a))
        }
    }

    /// The triangles' areas, each weighted by its coverage.
    var ink: Double {
        zip(triangles, signedAreas).reduce(0) {
            $0 + abs($1.1) * ($1.0.a.coverage + $1.0.b.coverage + $1.0.c.coverage) / 3
        }
    }

    func spans(atHeight y: Double) -> [Span] {
        func crossing(_ p: Corner, _ q: Corner) -> Corner? {
            guard (p.y <= y) != (q.y <= y) else { return nil }
            let (low, high) = p.y < q.y ? (p, q) : (q, p)
            let t = (y - low.y) / (high.y - low.y)
            return (low.x + (high.x - low.x) * t, y, low.coverage + (high.coverage - low.coverage) * t)
        }
        return triangles.compactMap { a, b, c in
            guard (a.y <= y) != (b.y <= y) || (a.y <= y) != (c.y <= y), let first = crossing(a, b) ?? crossing(b, c),
                let second = crossing(c, a) ?? crossing(b, c)
            else {
                return nil
            }
            return first.x < second.x ? Span(left: first, right: second) : Span(left: second, right: first)
        }
    }

    /// The coverage of each triangle over a point.
    func layers(x: Double, y: Double) -> [Double] {
        spans(atHeight: y).filter { $0.left.x <= x && x < $0.right.x }.map { $0.coverage(at: x) }
    }

    /// The sum of the layers, so that an overlap shows as more than 1.
    func coverage(_ x: Double, _ y: Double) -> Double { layers(x: x, y: y).reduce(0, +) }

    /// The integral down a column, 8 either side of `y`. With a step of 1 it is the sum of that column's pixels.
    func ink(inColumn x: Double, around y: Double, step: Double = 0.1) -> Double {
        stride(from: y - 8.4993, to: y + 8, by: step).reduce(0) { $0 + coverage(x, $1) * step }
    }

    /// The sum of the coverages at each pixel's centre, row by row, from the origin.
    func picture(side: Int) -> [Double] {
        var pixels = [Double](repeating: 0, count: side * side)
        for y in 0..<side {
            for span in spans(atHeight: Double(y) + 0.5) {
                let visible = (span.left.x - 0.5...span.right.x - 0.5).clamped(to: 0...Double(side))
                for x in Int(visible.lowerBound.rounded(.up))..<Int(visible.upperBound.rounded(.up)) {
                    pixels[y * side + x] += span.coverage(at: Double(x) + 0.5)
                }
            }
        }
        return pixels
    }
}
