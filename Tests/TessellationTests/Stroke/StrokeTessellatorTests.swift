import Foundation
import Testing
import WhirlGeometry
import WhirlTessellation

@Suite struct StrokeTessellatorTests {
    private let window = CGRect(x: 0, y: 0, width: 400, height: 100)

    private func stroke(
        _ text: String, _ style: StrokeStyle, transform: ProjectionTransform = ProjectionTransform(),
        clip: CGRect? = nil
    ) throws -> MeshProbe {
        var tessellator = StrokeTessellator()
        var mesh = Mesh()
        try tessellator.stroke(try #require(Path(text)), style: style, transform: transform, clip: clip, into: &mesh)
        return MeshProbe(mesh)
    }

    private func circle(radius: Double) -> String {
        Path(ellipseIn: CGRect(x: -radius, y: -radius, width: 2 * radius, height: 2 * radius)).description
    }

    @Test(arguments: [(CGLineCap.butt, 0.0), (.square, 400), (.round, 100 * .pi)])
    func capsAddTheirArea(cap: CGLineCap, area: Double) throws {
        let line = try stroke("10 10 m 70 90 l", StrokeStyle(lineWidth: 20, lineCap: cap))
        #expect(abs(line.ink - (2000 + area)) < 2)
    }

    @Test(arguments: [(CGLineJoin.bevel, 50.0), (.miter, 100), (.round, 25 * .pi)])
    func joinsAddTheirArea(join: CGLineJoin, area: Double) throws {
        let square = try stroke("0 0 100 100 re", StrokeStyle(lineWidth: 20, lineJoin: join))
        #expect(abs(square.ink - (4 * 1900 + 4 * area)) < 3)
    }

    @Test(arguments: [4.0, 99, 100, 101, 160]) func aRingOfAnyWidthHasItsArea(width: Double) throws {
        let ring = try stroke(circle(radius: 50), StrokeStyle(lineWidth: width))
        let area = Double.pi * (pow(50 + width / 2, 2) - pow(max(0, 50 - width / 2), 2))
        #expect(abs(ring.ink / area - 1) < 0.002)
    }

    @Test(
        arguments: [
            ([[10, 10], [90, 90], [90, 10], [10, 90]], 20.0), ([[10, 50], [200, 54], [10, 58]], 6),
            ([[10, 90], [200, 90], [10, 90]], 6), ([[50, 50], [51, 50], [51, 51], [52, 49], [50, 52]], 40),
        ] as [([SIMD2<Double>], Double)])
    func overlapsAreCoveredExactlyOnce(line: [SIMD2<Double>], width: Double) throws {
        let text = Path { $0.addLines(line.map { CGPoint($0) }) }.description
        let mesh = try stroke(text, StrokeStyle(lineWidth: width, lineCap: .round, lineJoin: .round))
        for x in stride(from: 0.37, to: 210, by: 3.1) {
            for y in stride(from: 0.21, to: 100, by: 1.7) {
                let distances = zip(line, line.dropFirst()).map { a, b in
                    let along = b - a
                    let offset = SIMD2(x, y) - a
                    return (offset - along * min(1, max(0, offset.dot(along) / along.dot(along)))).length
                }
                let margin = try #require(distances.min()) - width / 2
                let coverage = mesh.coverage(x, y)
                #expect(coverage < 1.01)
                if abs(margin) > 1 { #expect(abs(coverage - (margin < 0 ? 1 : 0)) < 0.01, "at \(x), \(y)") }
            }
        }
    }

    @Test(arguments: [("10 50 m 200 54 l 10 58 l", 54.0), ("10 90 m 200 90 l 10 90 l", 90)])
    func aSharpTurnKeepsItsWidthAndGrowsNoSpike(text: String, y: Double) throws {
        let turn = try stroke(text, StrokeStyle(lineWidth: 6))
        #expect(turn.rightmost < 201)
        #expect(abs(turn.ink(inColumn: 198, around: y) - 6) < 0.15)
    }

    @Test(arguments: [1, 0.3]) func aHairlineHasEvenWeightWhereverItLies(width: Double) throws {
        for shift in stride(from: 0, to: 1, by: 0.1) {
            let line = try stroke("0 \(50 + shift) m 400 \(53 + shift) l", StrokeStyle(lineWidth: width))
            for x in stride(from: 2.5, to: 398, by: 13) {
                #expect(abs(line.ink(inColumn: x, around: 52, step: 1) / width - 1) < 0.02)
            }
        }
    }

    @Test func thePenStretchesWithTheTransform() throws {
        let stretch = ProjectionTransform(CGAffineTransform(scaleX: 4, y: 0.5))
        let ring = try stroke(circle(radius: 40), StrokeStyle(lineWidth: 6), transform: stretch)
        #expect(abs(ring.ink / (2 * 2 * .pi * 40 * 6) - 1) < 0.005)
        #expect(abs(ring.ink(inColumn: 0.1, around: 20) - 3) < 0.1 && abs(ring.rightmost - 172.5) < 0.3)
    }

    @Test func thePenForeshortens() throws {
        let turn = ProjectionTransform(rotation: .degrees(45), axis: (0, 1, 0), size: CGSize(width: 300, height: 200))
        let line = try stroke(
            "-900 100 m 300 100 l", StrokeStyle(lineWidth: 8), transform: turn, clip: window.insetBy(dx: 0, dy: -100))
        for x in [30.0, 280] {
            let (top, bottom) = try (#require(turn.project([x, 96])), #require(turn.project([x, 104])))
            #expect(abs(line.ink(inColumn: top.x, around: 100) - (bottom.y - top.y)) < 0.1)
        }
    }

    @Test(arguments: [[], [12, 8]] as [[CGFloat]]) func aFarReachingLineIsTheLineCutToTheWindow(dash: [CGFloat]) throws
    {
        let style = StrokeStyle(lineWidth: 4, dash: dash)
        let far = try stroke("-900000 40 m 900000 60 l", style, clip: window)
        let near = try stroke("-100 49.99889 m 500 50.00556 l", style, clip: window)
        #expect(far.triangles.count < 2000 && near.ink > 950)
        for x in stride(from: 0.3, to: 400, by: 3.7) {
            for y in [47.8, 48.2, 50.1, 52.1] { #expect(abs(far.coverage(x, y) - near.coverage(x, y)) < 0.02) }
        }
    }

    @Test(arguments: [1e9, 1e30, 1e300]) func hugeCoordinatesAreDrawn(reach: Double) throws {
        let line = try stroke("\(-reach) \(-reach) m \(reach) \(reach) l", StrokeStyle(lineWidth: 4), clip: window)
        #expect(abs(line.ink(inColumn: 50.1, around: 50) - 4 * sqrt(2)) < 0.1)
    }

    @Test func dashesKeepTheirShareOfTheInk() throws {
        let ring = try stroke(circle(radius: 100), StrokeStyle(lineWidth: 30, dash: [2 * .pi, 3 * .pi], dashPhase: 1))
        #expect(abs(ring.ink / (0.4 * 2 * .pi * 100 * 30) - 1) < 0.005)
        #expect(abs(try stroke("0 0 m 100 0 l", StrokeStyle(lineWidth: 4, dash: [0, 0])).ink - 400) < 1)
        let gapless = try stroke("0 0 m 80 60 l", StrokeStyle(lineWidth: 4, dash: [5, 0]))
        #expect((1..<20).allSatisfy { abs(gapless.coverage(4 * Double($0) + 0.01, 3 * Double($0) + 0.02) - 1) < 0.01 })
    }

    @Test func aBrokenSubpathLeavesTheRest() throws {
        #expect(abs(try stroke("0 0 m nan 0 l 9 9 l h 0 50 m 100 50 l", StrokeStyle(lineWidth: 4)).ink - 400) < 1)
    }

    @Test(arguments: [0, Double.nan, .infinity]) func aWidthThatMeansNothingDrawsNothing(width: Double) throws {
        #expect(try stroke("0 50 m 100 50 l", StrokeStyle(lineWidth: width), clip: window).triangles.isEmpty)
    }

    @Test func tooManyDashesAreRefused() {
        #expect(throws: PathError.tooManyPoints) {
            try stroke("0 50 m 400 50 l", StrokeStyle(dash: [1e-4]), clip: window)
        }
    }
}
