import WhirlGeometry
import WhirlTessellation

/// Reads a mesh as a renderer that adds its triangles up would, so that an overlap shows as coverage above 1.
struct StrokedMesh {
    typealias Corner = (x: Double, y: Double, coverage: Double)

    let triangles: [(a: Corner, b: Corner, c: Corner)]

    init(_ mesh: Mesh) {
        let corners: [Corner] = mesh.indices.map { index in
            let vertex = mesh.vertices[Int(index)]
            return (Double(vertex.position.x), Double(vertex.position.y), Double(vertex.coverage))
        }
        triangles = stride(from: 0, to: corners.count, by: 3).map { (corners[$0], corners[$0 + 1], corners[$0 + 2]) }
    }

    /// The integral of the coverage.
    var ink: Double {
        var sum = 0.0
        for (a, b, c) in triangles { sum += abs(area(a, b, c)) * (a.coverage + b.coverage + c.coverage) / 3 }
        return sum
    }

    var rightmost: Double { triangles.map { max($0.a.x, $0.b.x, $0.c.x) }.max() ?? 0 }

    /// The integral down a column, 8 either side of `y`. With a step of 1 it is the sum of that column's pixels.
    func ink(inColumn x: Double, around y: Double, step: Double = 0.1) -> Double {
        stride(from: y - 8.4993, to: y + 8, by: step).reduce(0) { $0 + coverage(x, $1) * step }
    }

    func coverage(_ x: Double, _ y: Double) -> Double {
        let p: Corner = (x, y, 0)
        var sum = 0.0
        for (a, b, c) in triangles {
            let whole = area(a, b, c)
            let (u, v, w) = (area(p, b, c) / whole, area(a, p, c) / whole, area(a, b, p) / whole)
            if whole != 0 && u > 0 && v > 0 && w > 0 { sum += u * a.coverage + v * b.coverage + w * c.coverage }
        }
        return sum
    }

    private func area(_ a: Corner, _ b: Corner, _ c: Corner) -> Double {
        ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2
    }
}
