import Foundation
import Testing
import WhirlGeometry

@Suite struct DashTests {
    @Test(arguments: [
        ([10.0, 5], 0.0, "0 0 m 10 0 l 15 0 m 25 0 l"),
        ([10, 5], 12, "3 0 m 13 0 l 18 0 m 28 0 l"),
        ([10, 5], -3, "3 0 m 13 0 l 18 0 m 28 0 l"),
        ([10, 5], 10, "5 0 m 15 0 l 20 0 m 30 0 l"),
        ([8], 8, "8 0 m 16 0 l 24 0 m 30 0 l"),
        ([10, .infinity], 0, "0 0 m 10 0 l"),
        ([10, 5], .nan, "0 0 m 10 0 l 15 0 m 25 0 l"),
        ([0, 5], 0, ""),
        ([0, 0], 0, "0 0 m 30 0 l"), ([-1, 5], 0, "0 0 m 30 0 l"), ([.nan, 5], 0, "0 0 m 30 0 l"),
    ])
    func patternsAndPhases(dash: [Double], phase: Double, expected: String) throws {
        let style = StrokeStyle(dash: dash.map { CGFloat($0) }, dashPhase: phase)
        #expect(try path("0 0 m 30 0 l").dashed(style, visible: nil).description == expected)
    }

    @Test func aDashRunsAroundCornersAndThroughTheClose() throws {
        let square = Path(rect(0, 0, 10, 10))
        let dashes = try square.dashed(StrokeStyle(dash: [14, 6], dashPhase: 2), visible: nil)
        #expect(dashes.description == "10 8 m 10 10 l 0 10 l 0 8 l 0 2 m 0 0 l 10 0 l 10 2 l")
        #expect(try square.dashed(StrokeStyle(dash: [50, 6]), visible: nil) == square)
    }

    @Test func dashesOnACurveHaveTheirLength() throws {
        let dashes = try path("0 0 m 200 0 -50 100 100 100 c").dashed(StrokeStyle(dash: [7, 3]), visible: nil)
        let lengths = try dashes.flattened(tolerance: 0.0005).lengths
        #expect(lengths.count > 20 && lengths.dropLast().allSatisfy { abs($0 - 7) < 0.005 })
    }

    @Test func dashesOfNoLengthShowTheirCaps() throws {
        let dots = try path("0 0 m 30 40 l").strokedPath(StrokeStyle(lineWidth: 4, lineCap: .square, dash: [0, 10]))
        #expect(try dots.flattened().contours.count == 6)
        #expect(dots.contains(point(6 - 0.38, 8 + 2.7)) && !dots.contains(point(6 + 1.9, 8 + 1.9)))
    }

    @Test(arguments: [9e5, 9e11]) func aFarReachingLineKeepsItsPhase(reach: Double) throws {
        let line = try path("\(-reach) 40 m \(reach) 40 l")
        let dashes = try line.dashed(StrokeStyle(dash: [6, 4]), visible: rect(0, 0, 100, 100)).flattened().lines
        #expect(dashes.count < 50)
        for x in stride(from: 0.5, to: 100, by: 1) {
            #expect(dashes.contains { distance([x, 40], toLine: $0) < 0.01 } == (Int(x) % 10 < 6))
        }
    }

    @Test(arguments: [1e-5, 1e-300]) func tooManyDashesAreRefused(length: Double) throws {
        let line = try path("0 0 m 100 0 l")
        #expect(throws: PathError.tooManyPoints) { try line.dashed(StrokeStyle(dash: [length]), visible: nil) }
    }
}
