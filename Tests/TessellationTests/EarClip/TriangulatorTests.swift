import EarClip
import Foundation
import Testing

@Suite struct TriangulatorTests {
    private let square = Figure.rectangle(0, 0, 10, 10)

    @Test func polygonsWhoseRingsTouchAreCoveredOnce() throws {
        for seed in Figure.seeds(quick: 60) {
            let polygon = Figure(polygonSeed: seed)
            for turned in [polygon, polygon.map { [-$0.y, $0.x] }, polygon.map { [$0.x + $0.y, -$0.y] }] {
                let (probe, isExact) = turned.earClipped()
                try #require(isExact && turned.fault(in: probe) == nil, "seed \(seed): \(turned)")
            }
        }
    }

    @Test func crossingRingsEndAndAreNeverCalledExactWhenTheyAreNot() throws {
        for seed in Figure.seeds(quick: 150) {
            let figure = Figure(seed: seed)
            let (probe, isExact) = figure.earClipped()
            try #require(probe.signedAreas.allSatisfy { $0 > -1e-9 })
            let areas = figure.doubledAreas.map { abs($0) / 2 }
            if isExact { try #require(abs(probe.ink - (2 * areas[0] - areas.reduce(0, +))) < 1e-6, "seed \(seed)") }
        }
    }

    @Test func aBowTieAndAStrayHoleAreReported() {
        #expect(!Figure(rings: [[[0, 0], [10, 10], [10, 0], [0, 12]]]).earClipped().isExact)
        #expect(!Figure(rings: [square, Figure.rectangle(20, 0, 5, 5)]).earClipped().isExact)
    }

    @Test(arguments: [4, 50]) func aSpiralIsCoveredOnce(pointsPerTurn: Int) {
        func wall(offset: Double) -> [Figure.Point] {
            (0..<600).map { index in
                let turns = Double(index) / Double(pointsPerTurn)
                return Figure.Point(cos(2 * .pi * turns), sin(2 * .pi * turns)) * (10 + 10 * turns + offset)
            }
        }
        let spiral = Figure(rings: [wall(offset: 5) + wall(offset: 0).reversed()])
        let (probe, isExact) = spiral.earClipped()
        #expect(isExact && probe.triangles.count == 1198 && spiral.fault(in: probe) == nil)
    }

    @Test(arguments: [0, 0.6]) func aCombIsCoveredOnce(angle: Double) {
        let heights: [Double] = [1, 100, 100, 1]
        let teeth = (0..<800).map { (index: Int) in Figure.Point(Double(index / 2), heights[index % 4]) }
        let comb = Figure(rings: [teeth + [[400, 0], [0, 0]]]).rotated(by: angle)
        #expect(abs(comb.earClipped().probe.ink / abs(comb.doubledAreas[0] / 2) - 1) < 1e-9)
    }

    @Test(arguments: [1e-300, 1e-20, 1e20, 1e300]) func theSizeOfThePointsChangesNothing(scale: Double) {
        var triangulator = Triangulator()
        let points = square + [[2, 3], [7, 4], [4, 8]]
        let scaled = triangulator.triangulate(points.map { $0 * scale }, holeStarts: [4])
        let probe = MeshProbe(corners: points.map { ($0.x, $0.y, 1) }, indices: scaled)
        #expect(probe.triangles.count == 7 && probe.ink == 88.5)
    }

    @Test func pointsThatAreNotFiniteAreLeftOut() {
        var triangulator = Triangulator()
        #expect(
            triangulator.triangulate([[0, 0], [.nan, 1], [4, 0], [.infinity, 2], [0, 3]]).sorted() == [0, 2, 4])
    }

    @Test(
        arguments: [[], [[1, 1]], [[0, 0], [5, 5]], [[0, 0], [1, 1], [3, 3]], [[2, 2], [2, 2], [2, 2]]]
            as [[Figure.Point]])
    func anOutlineWithoutAreaHasNoTriangles(outline: [Figure.Point]) {
        let (probe, isExact) = Figure(rings: [outline]).earClipped()
        #expect(isExact && probe.triangles.isEmpty)
    }

    @Test(arguments: [[-1], [5], [3, 2]]) func badHoleStartsAreRefused(starts: [Int]) {
        var triangulator = Triangulator()
        var indices = [7] as [UInt32]
        let isExact = triangulator.triangulate(square, holeStarts: starts, into: &indices)
        #expect(!isExact && indices == [7])
    }
}
