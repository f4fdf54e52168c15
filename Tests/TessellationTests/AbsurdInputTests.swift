import EarClip
import Testing
import WhirlTessellation

/// A debug build checks every index, so these also show that no number leads outside a buffer.
@Suite struct AbsurdInputTests {
    private static let extremes: [Double] = [
        0, -0.0, .leastNonzeroMagnitude, 1e-300, 1e-9, 1e6, 1e15, 1e154, 1e300, .greatestFiniteMagnitude, .infinity,
        .nan,
    ]

    /// Mostly an ordinary number up to `size`, and one time in `odds` an extreme one.
    private func number(_ random: inout Figure.Generator, size: Double = 40, odds: Int) -> Double {
        guard random.integer(1...odds) == 1 else { return random.fraction() * size }
        return Self.extremes[random.integer(0...Self.extremes.count - 1)] * (random.integer(0...1) == 0 ? 1 : -1)
    }

    /// Of triangles, three corners to each.
    private func area(of corners: [Figure.Point]) -> Double {
        var sum = 0.0
        for first in stride(from: 0, to: corners.count, by: 3) {
            let side = corners[first + 1] - corners[first]
            let other = corners[first + 2] - corners[first]
            sum += abs(side.cross(other)) / 2
        }
        return sum
    }

    @Test func anyNumbersGiveASoundMeshOrAnError() throws {
        var tessellator = Tessellator()
        var drawnCount = 0
        for seed in Figure.seeds(quick: 60) {
            var random = Figure.Generator(state: UInt64(seed))
            var path = Path()
            var mesh = Mesh()
            func point() -> CGPoint { CGPoint(x: number(&random, odds: 6), y: number(&random, odds: 6)) }
            func value(_ size: Double) -> CGFloat { CGFloat(number(&random, size: size, odds: 12)) }
            for _ in 0..<2 {
                path.addLines([point(), point(), point()])
                path.addQuadCurve(to: point(), control: point())
            }
            let transform = CGAffineTransform(a: value(2), b: value(1), c: value(1), d: value(2), tx: value(9), ty: 0)
            let clip = CGRect(x: value(9), y: 0, width: seed % 9 == 0 ? value(50) : 50, height: 50)
            let style = StrokeStyle(
                lineWidth: value(9), lineCap: .round, miterLimit: value(20))
            try? tessellator.fill(path, transform: transform, clip: clip, into: &mesh)
            try? tessellator.stroke(path, style: style, transform: transform, clip: clip, into: &mesh)
            let dashes = StrokeStyle(lineWidth: 3, dash: [9 + value(9), 9 + value(9)], dashPhase: value(9))
            try? tessellator.stroke(path, style: dashes, clip: CGRect(x: 0, y: 0, width: 50, height: 50), into: &mesh)
            try #require(mesh.indices.allSatisfy { $0 < mesh.vertices.count }, "seed \(seed)")
            try #require(MeshProbe(mesh).isInRange, "seed \(seed)")
            if !mesh.indices.isEmpty { drawnCount += 1 }
        }
        // Five numbers in six are ordinary, so giving up on everything would be wrong too.
        #expect(drawnCount > Figure.seeds(quick: 60).count / 2)
    }

    @Test func anyNumbersGiveTrianglesOfFinitePoints() throws {
        var triangulator = Triangulator()
        var drawnCount = 0
        for seed in Figure.seeds(quick: 300) {
            var random = Figure.Generator(state: UInt64(seed))
            let points = (0..<14).map { _ in Figure.Point(number(&random, odds: 1 + seed % 9), number(&random, odds: 5))
            }
            let corners = triangulator.triangulate(points, holeStarts: [6, 10]).map { points[Int($0)] }
            try #require(corners.allSatisfy { $0.x.isFinite && $0.y.isFinite }, "seed \(seed)")
            if !corners.isEmpty { drawnCount += 1 }
        }
        #expect(drawnCount > Figure.seeds(quick: 300).count / 2)
    }

    @Test(arguments: [1e-300, 1e-9, 1, 1e15, 1e154, 1e300])
    func aHexagonOfAnySizeIsCoveredDespiteStrayPoints(radius: Double) {
        var points = (0..<6).map { Figure.Point(angle: Double($0) * .pi / 3) * radius }
        points.insert(contentsOf: [Figure.Point(.nan, 0), Figure.Point(0, -.infinity)], at: 2)
        var triangulator = Triangulator()
        let corners = triangulator.triangulate(points).map { points[Int($0)] / radius }
        #expect(corners.count == 12 && abs(area(of: corners) - 1.5 * 3.0.squareRoot()) < 1e-9)
    }

    @Test(arguments: extremes) func aSquareIsFilledBesideAnAbsurdSubpath(extreme: Double) throws {
        var path = Path(CGRect(x: 10, y: 10, width: 20, height: 20))
        path.addLines([CGPoint(x: -5, y: 0), CGPoint(x: -5 - extreme, y: extreme), CGPoint(x: -9, y: -extreme)])
        var tessellator = Tessellator()
        var mesh = Mesh()
        try tessellator.fill(
            path, style: FillStyle(antialiased: false), clip: CGRect(x: 0, y: 0, width: 50, height: 50), into: &mesh)
        let corners = mesh.indices.map { SIMD2<Double>(mesh.vertices[Int($0)].position) }
        #expect(abs(area(of: corners) - 400) < 1e-3)
    }
}
