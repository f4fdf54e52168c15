import Foundation
import Testing
import WhirlGeometry

@Suite struct StrokeOutlineTests {
    /// With round caps and joins, a stroke is every point within half its width of the path.
    private func expectRoundStroke(of shape: Path, along line: [Point], width: Double, dice: inout Dice) throws {
        let outline = try shape.strokedPath(StrokeStyle(lineWidth: width, lineCap: .round, lineJoin: .round))
            .flattened()
        for _ in 0..<40 {
            let spot = line[Int(dice.number(upTo: Double(line.count)))] + dice.point(upTo: 1.5 * width) - 0.75 * width
            let margin = distance(spot, toLine: line) - width / 2
            guard abs(margin) > 0.06 else { continue }
            let winding = outline.winding(around: spot)
            #expect(margin < 0 ? winding > 0 : winding == 0, "\(shape), \(width) wide, at \(spot)")
        }
    }

    @Test(arguments: 0..<60 as Range<UInt64>) func polylinesUnderAnyPen(seed: UInt64) throws {
        var dice = Dice(state: seed)
        var line = dice.points(3 + Int(seed % 5))
        if seed.isMultiple(of: 3) { line = line.map { ($0 / 40).rounded(.down) * 20 } }
        var shape = Path { $0.addLines(line.map { CGPoint($0) }) }
        if seed.isMultiple(of: 2) {
            shape.closeSubpath()
            line.append(line[0])
        }
        try expectRoundStroke(of: shape, along: line, width: 1 + dice.number(upTo: 90), dice: &dice)
    }

    @Test(arguments: 0..<40 as Range<UInt64>) func curvesWithLoopsAndCuspsUnderAnyPen(seed: UInt64) throws {
        var dice = Dice(state: seed)
        let controls = dice.points(4).map { seed.isMultiple(of: 2) ? ($0 / 40).rounded(.down) * 40 : $0 }
        try expectRoundStroke(
            of: Path(cubic: controls), along: samples(ofCubic: controls, count: 150), width: 1 + dice.number(upTo: 90),
            dice: &dice)
    }

    @Test func aPenWiderThanItsBendSweepsBothSidesOfTheCentre() {
        let quarter = Path { $0.addRelativeArc(center: .zero, radius: 10, startAngle: .zero, delta: .degrees(90)) }
        let outline = quarter.strokedPath(StrokeStyle(lineWidth: 60))
        for angle in stride(from: 0.01, to: 2 * Double.pi, by: 0.05) {
            let reach = [40.0, 0, 20, 0][Int(angle / (.pi / 2))]
            for radius in [3, 19.8, 20.2, 39.8, 40.2] {
                #expect(outline.contains(point(radius * cos(angle), radius * sin(angle))) == (radius < reach))
            }
        }
    }

    @Test func aButtCapIsSquareToTheCurve() {
        let arc = Path { $0.addRelativeArc(center: .zero, radius: 100, startAngle: .zero, delta: .degrees(40)) }
        #expect(abs(arc.strokedPath(StrokeStyle(lineWidth: 80)).boundingRect.minY) < 1e-9)
    }

    @Test(arguments: [(1.5, 105.0), (1.4, 100)]) func aMiterPastItsLimitIsBevelled(limit: Double, corner: Double) throws
    {
        let outline = try path("0 0 m 100 0 l 100 100 l").strokedPath(StrokeStyle(lineWidth: 10, miterLimit: limit))
        #expect(outline.points.contains([corner, -5]))
        #expect(outline.contains(point(104, -4)) == (corner == 105))
    }

    @Test(arguments: [(CGLineCap.butt, 0.0), (.square, 100), (.round, 25 * .pi)])
    func aSubpathOfNoLengthIsItsCaps(cap: CGLineCap, area: Double) throws {
        for text in ["5 5 m 5 5 l", "5 5 m h", "5 5 m 5 5 5 5 q"] {
            let outline = try path(text).strokedPath(StrokeStyle(lineWidth: 10, lineCap: cap))
            #expect(abs(try outline.flattened().signedArea - area) < 0.1)
        }
    }

    @Test(arguments: [0, Double.nan, .infinity]) func aWidthThatMeansNothingDrawsNothing(width: Double) {
        #expect(Path(ellipseIn: rect(0, 0, 9, 9)).strokedPath(StrokeStyle(lineWidth: width)).isEmpty)
    }
}
