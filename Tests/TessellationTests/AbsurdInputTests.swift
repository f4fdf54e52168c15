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

    @Test func anyNumbersGiveASoundMeshOrAnError() throws {
        var tessellator = Tessellator()
        for seed in Figure.seeds(quick: 60) {
            var (random, path, mesh) = (Figure.Generator(state: UInt64(seed)), Path(), Mesh())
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
        }
    }

    @Test func anyNumbersGiveTrianglesOfFinitePoints() throws {
        var triangulator = Triangulator()
        for seed in Figure.seeds(quick: 300) {
            var random = Figure.Generator(state: UInt64(seed))
            let points = (0..<14).map { _ in Figure.Point(number(&random, odds: 1 + seed % 9), number(&random, odds: 5))
            }
            let corners = triangulator.triangulate(points, holeStarts: [6, 10]).map { points[Int($0)] }
            try #require(corners.allSatisfy { $0.x.isFinite && $0.y.isFinite }, "seed \(seed)")
        }
    }
}
