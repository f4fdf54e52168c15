import Foundation
import Testing
import WhirlGeometry

@Suite struct FlattenerTests {
    private let card = CGSize(width: 100, height: 100)

    @Test(arguments: 0..<16 as Range<UInt64>) func staysWithinToleranceAfterAnyTransform(seed: UInt64) throws {
        var dice = Dice(state: seed)
        let controls = dice.points(4)
        let transform =
            seed.isMultiple(of: 2)
            ? ProjectionTransform(CGAffineTransform(5, 1, -2, 0.3, 7, 7))
            : ProjectionTransform(rotation: .degrees(60), axis: (1, 2, 0), perspective: 1.5, size: card)
        let curve = samples(ofCubic: controls, count: 300).compactMap { transform.project($0) }
        let line = try Path(cubic: controls).flattened(tolerance: 0.1, transform: transform).points
        #expect(curve.allSatisfy { distance($0, toLine: line) <= 0.115 })
        #expect(line.allSatisfy { distance($0, toLine: curve) <= 0.115 })
    }

    @Test func theErrorCancelsOutSoFewSegmentsDo() throws {
        let circle = Path(ellipseIn: rect(0, 0, 300, 300))
        let (coarse, fine) = try (circle.flattened(tolerance: 0.1), circle.flattened(tolerance: 0.001))
        #expect(coarse.points.count <= 80)
        #expect(abs(coarse.signedArea - fine.signedArea) / fine.lengths[0] < 0.01)
    }

    @Test(arguments: ["nan", "inf"]) func aPointThatIsNotFiniteDropsItsSubpath(bad: String) throws {
        let shape = try path("0 0 m \(bad) 0 l 5 5 l h 1 1 m 2 2 l")
        #expect(shape.hasNonFinitePoint)
        #expect(try shape.flattened().lines == [[[1, 1], [2, 2]]])
    }

    @Test func repeatsAndLoneMovesAreDropped() throws {
        let polylines = try path("9 9 m 0 0 m 0 0 l 4 0 l 4 4 l 0 0 l h 7 7 m 7 7 l").flattened()
        #expect(polylines.points == [[0, 0], [4, 0], [4, 4], [7, 7]])
        #expect(polylines.contours.map(\.isClosed) == [true, false])
    }

    @Test(arguments: [1e6, 1e12, 1e100, 1e307]) func aHugeCurveCostsLittleInsideAClip(radius: Double) throws {
        let circle = Path(ellipseIn: rect(-radius, 0, 2 * radius, 2 * radius))
        let polylines = try circle.flattened(transform: .init(.init(scaleX: 20, y: 20)), clip: rect(-50, -50, 100, 100))
        #expect(polylines.points.count < 2500)
        #expect(polylines.points.allSatisfy { $0.x.isFinite && $0.y.isFinite })
        #expect(polylines.points.contains(.zero))
    }

    @Test(arguments: [1e13, 1e308]) func tooManyPointsAreRefused(size: Double) {
        #expect(throws: PathError.tooManyPoints) {
            try Path(ellipseIn: rect(0, 0, size, size)).flattened(tolerance: 0.001)
        }
    }

    @Test(arguments: [
        "-200 0 m 100 0 l 100 100 l -200 100 l h", "-200 0 m 100 0 l 100 100 l", "100 0 m -900 50 100 100 q",
    ])
    func whatLiesBehindTheEyeIsCutOff(text: String) throws {
        let shape = try path(text)
        let turn = ProjectionTransform(rotation: .degrees(70), axis: (0, 1, 0), size: card)
        let polylines = try shape.flattened(transform: turn, clip: rect(-500, -500, 1000, 1000))
        var dice = Dice(state: 1)
        for _ in 0..<100 {
            let spot = dice.point(upTo: 160) - [30, 30]
            let image = try #require(turn.project(spot))
            #expect((polylines.winding(around: image) != 0) == shape.contains(CGPoint(spot)))
        }
    }
}
