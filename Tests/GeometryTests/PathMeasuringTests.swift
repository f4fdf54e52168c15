import Foundation
import Testing
import WhirlGeometry

@Suite struct PathMeasuringTests {
    @Test func trimsMatchSwiftUI() {
        #expect(
            Path(rect(0, 0, 100, 60)).trimmedPath(from: 0.1, to: 0.6).description == "32 0 m 100 0 l 100 60 l 68 60 l")
        let squares = Path { $0.addRects([rect(0, 0, 10, 10), rect(20, 0, 10, 10)]) }
        #expect(squares.trimmedPath(from: 0.25, to: 0.75).description == "10 10 m 0 10 l 0 0 l 20 0 m 30 0 l 30 10 l")
        #expect(squares.trimmedPath(from: 0, to: 0.5) == Path(rect(0, 0, 10, 10)))
    }

    @Test func emptyAndOvershootingTrims() throws {
        let circle = Path(ellipseIn: rect(-50, -50, 100, 100))
        for (from, to) in [(0.0, 0.0), (0.7, 0.3), (1, 1.2), (-1, 0), (.nan, 1), (0, .nan)] {
            #expect(circle.trimmedPath(from: from, to: to).isEmpty)
        }
        #expect(circle.trimmedPath(from: -0.1, to: 1.08) == circle)
        let speck = try circle.trimmedPath(from: 0.99999, to: 1).flattened().lengths
        #expect(speck.count == 1 && abs(speck[0] - .pi / 1000) < 1e-5)
    }

    @Test(arguments: 0..<20 as Range<UInt64>) func aTrimKeepsItsShareOfTheLength(seed: UInt64) throws {
        var dice = Dice(state: seed)
        let controls = seed == 0 ? [[0, 0], [100, 100], [0, 100], [100, 0]] : dice.points(4)
        let line = samples(ofCubic: controls, count: 500)
        let total = zip(line, line.dropFirst()).map(distance).reduce(0, +)
        let from = dice.number(upTo: 0.5)
        let to = 0.5 + dice.number(upTo: 0.5)
        let trimmed = try Path(cubic: controls).trimmedPath(from: from, to: to).flattened(tolerance: 0.001)
        #expect(abs(trimmed.lengths[0] - (to - from) * total) < 0.02)
        #expect(distance(trimmed.points[0], toLine: line) < 0.01)
    }

    @Test func aTrimmedQuadraticStaysOne() throws {
        #expect(try path("0 0 m 50 100 100 0 q").trimmedPath(from: 0, to: 0.5).description == "0 0 m 25 50 50 50 q")
    }

    @Test(arguments: 0..<20 as Range<UInt64>) func boundsTouchTheCurve(seed: UInt64) {
        var dice = Dice(state: seed)
        let controls = dice.points(4)
        let line = samples(ofCubic: controls, count: 300)
        let bounds = Path(cubic: controls).boundingRect
        let xs = line.map(\.x).sorted()
        let ys = line.map(\.y).sorted()
        #expect(distance(Point(bounds.origin), [xs[0], ys[0]]) < 0.01)
        #expect(distance([bounds.maxX, bounds.maxY], [xs[300], ys[300]]) < 0.01)
    }

    @Test func boundsLeaveOutControlsAndBrokenSubpaths() throws {
        let arch = try path("0 0 m 50 100 100 0 q 500 500 m nan 0 l")
        #expect(abs(arch.boundingRect.height - 50) < 1e-9 && arch.boundingRect.width == 100)
    }

    @Test func containsFollowsTheFillRule() throws {
        let star = try path("50 0 m 79 90 l 2 35 l 98 35 l 21 90 l h")
        #expect(star.contains(point(50, 50)) && !star.contains(point(50, 50), eoFill: true))
        #expect(star.contains(point(50, 20), eoFill: true) && !star.contains(point(10, 80)))
        #expect(Path(rect(0, 0, 10, 10)).contains(point(10, 5)))
        #expect(!star.contains(point(.nan, 50)) && !Path().contains(.zero))
    }

    @Test(arguments: [1e-3, 1, 1e6]) func containsFollowsACurveAtAnySize(radius: Double) {
        let circle = Path(ellipseIn: rect(-radius, -radius, 2 * radius, 2 * radius))
        for angle in stride(from: 0, to: 6.3, by: 0.1) {
            let x = radius * cos(angle)
            let y = radius * sin(angle)
            #expect(circle.contains(point(0.999 * x, 0.999 * y)) && !circle.contains(point(1.001 * x, 1.001 * y)))
        }
    }
}
