import Foundation
import Testing
import WhirlGeometry

struct LineClippingTests {
    private func lines(_ path: Path) throws -> [Polyline] { try path.polylines(tolerance: 1e-4) }
    private func length(_ path: Path) throws -> Double { try lines(path).reduce(0) { $0 + $1.length } }

    @Test(arguments: [0.0, 13, 30, 49, 51]) func aLineThroughADiscLeavesItsChord(height: Double) throws {
        let disc = Path(ellipseIn: CGRect(x: -50, y: -50, width: 100, height: 100))
        let line = try #require(Path("-80 \(height) m 80 \(height) l"))
        let chord = 2 * max(0, 2500 - height * height).squareRoot()
        #expect(abs(try length(line.lineIntersection(disc)) - chord) < 0.2)
        #expect(abs(try length(line.lineSubtraction(disc)) - (160 - chord)) < 0.2)
    }

    @Test(arguments: [false, true]) func eachPartIsOnItsSideAndNothingIsLost(eoFill: Bool) throws {
        let star = try #require(Path("50 0 m 79 90 l 2 35 l 98 35 l 21 90 l h"))
        var zigzag = Path()
        zigzag.addLines((0..<60).map { CGPoint(x: 50 + 55 * sin(Double($0 * $0)), y: 45 + 55 * cos(Double($0 * 7))) })
        let parts = [
            true: zigzag.lineIntersection(star, eoFill: eoFill), false: zigzag.lineSubtraction(star, eoFill: eoFill),
        ]
        for (isInside, part) in parts {
            for line in try lines(part) {
                #expect(
                    zip(line, line.dropFirst()).allSatisfy {
                        star.contains(CGPoint(($0 + $1) / 2), eoFill: eoFill) == isInside
                    })
            }
        }
        #expect(abs(try parts.values.map(length).reduce(0, +) - length(zigzag)) < 1e-6)
    }

    @Test func theBoundaryIsInsideAndAClosedLineHasNoSeam() throws {
        let square = Path(CGRect(x: 0, y: 0, width: 10, height: 10))
        #expect(square.lineIntersection(square) == square && square.lineSubtraction(square).isEmpty)
        let corner = square.lineIntersection(Path(CGRect(x: -5, y: -5, width: 10, height: 10)))
        #expect(corner.description == "0 5 m 0 0 l 5 0 l")
        #expect(square.lineIntersection(Path()).isEmpty && square.lineSubtraction(Path()) == square)
    }
}
