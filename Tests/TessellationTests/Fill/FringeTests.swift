import Testing
import WhirlTessellation

@Suite struct FringeTests {
    /// The largest and the mean difference between the pixels drawn and the share of each that is filled.
    private func errors(of figure: Figure, side: Int) throws -> (worst: Double, mean: Double) {
        let differences = zip(try figure.drawn(antialiased: true).picture(side: side), figure.picture(side: side)).map {
            abs($0 - $1)
        }
        return (differences.max() ?? 0, differences.reduce(0, +) / Double(differences.count))
    }

    @Test func anEdgeShadesEachPixelByItsShare() throws {
        for angle in stride(from: 0, to: 1.6, by: 0.2) {
            let halfPlane = Figure(rings: [Figure.rectangle(-50, 0.3, 100, 50)]).rotated(by: angle).map { $0 + 8 }
            #expect(try errors(of: halfPlane, side: 16).worst < 0.06)
        }
    }

    @Test func aRectangleOnWholePixelsIsCrisp() throws {
        #expect(
            try errors(of: Figure(rings: [Figure.rectangle(2, 3, 9, 1), Figure.rectangle(2, 5, 7, 8)]), side: 16).worst
                < 0.01)
    }

    @Test(arguments: [0.02, 0.1, 0.3, 0.6, 0.9]) func aSliverFadesAndDoesNotFatten(width: Double) throws {
        for angle in [0, 0.3, 0.785] {
            let sliver = try Figure(rings: [Figure.rectangle(0, 0.2, 200, width)]).rotated(by: angle).drawn(
                antialiased: true)
            #expect(abs(sliver.ink / 200 - width) < 0.005 + 0.03 * width)
        }
    }

    @Test(arguments: [0.02, 0.1, 0.3, 0.6, 0.9]) func aThinGapKeepsItsWidthAndIsNotBlendedTwice(gap: Double) throws {
        for angle in [0, 0.3, 0.785] {
            let pair = Figure(rings: [Figure.rectangle(0, 0, 200, 10), Figure.rectangle(0, 10 + gap, 200, 10)]).rotated(
                by: angle)
            #expect(try abs(pair.drawn(antialiased: true).ink / 200 - 20) < 0.005 + 0.03 * gap)
            #expect(pair.fault(antialiased: true, lines: 40) == nil)
        }
    }

    @Test(arguments: [0.05, 0.2, 0.5, 0.9]) func aSpeckHasAboutItsOwnInk(side: Double) throws {
        let ink = try Figure(rings: [Figure.rectangle(3.1, 4.2, side, side)]).drawn(antialiased: true).ink
        #expect(ink > 0.3 * side * side && ink < 1.5 * side * side)
    }

    @Test(arguments: [0.001, 0.1, 1, 10, 60]) func aSharpTipGrowsNoSpike(base: Double) throws {
        let tip = Figure(rings: [[[0, 0], [100, base / 3], [0, base]]])
        let notch = Figure(rings: [[[0, -9], [110, -9], [110, 70], [0, 70], [0, base], [100, base / 3], [0, 0]]])
        #expect(try tip.drawn(antialiased: true).rightmost < 100.8)
        for figure in [tip, notch] {
            #expect(
                try figure.drawn(antialiased: true).corners.allSatisfy {
                    $0.coverage == 1 || figure.distance(to: [$0.x, $0.y]) < 0.8
                })
            #expect(try errors(of: figure.map { $0 + 0.3 }, side: 104).worst < 0.35)
        }
    }

    @Test(arguments: [0, 0.1, 0.5, 1.234]) func bricksThatShareEdgesLeaveNoPaleLine(angle: Double) throws {
        let bricks = (0..<48).map { (index: Int) -> [Figure.Point] in
            let (row, column) = index.quotientAndRemainder(dividingBy: 6)
            let start: Double = row.isMultiple(of: 2) ? -22 : -26
            return Figure.rectangle(start + Double(9 * column), Double(5 * row) - 20, 9, 5)
        }
        let wall = try Figure(rings: bricks).rotated(by: angle).map { $0 + 12.37 }.drawn(antialiased: true)
        #expect(wall.picture(side: 24).allSatisfy { abs($0 - 1) < 0.02 })
    }

    @Test func aThinPlaceFadesOnlyThePartOfALongEdgeBesideIt() throws {
        let figure = Figure(
            rings: [Figure.rectangle(1, 1.4, 60, 30), [[30, 1.5], [40, 20], [20, 20]]], evenOdd: true)
        let row = try figure.drawn(antialiased: true).picture(side: 64)[64..<128]
        for x in [3...27, 33...58].joined() { #expect(abs(row[64 + x] - 0.6) < 0.02) }
    }

    @Test func pointsTooCloseToSeeCostNoTriangles() throws {
        let ring = stride(from: 0, to: 2 * Double.pi, by: 0.0002).map { Figure.Point(angle: $0) * 5 + 8 }
        let disc = try Figure(rings: [ring]).drawn(antialiased: true)
        #expect(disc.triangles.count < 3000 && abs(disc.ink - 25 * .pi) < 0.5)
    }

    @Test func tangledFiguresAreCloseToTheirTrueCoverage() throws {
        for seed in 0..<36 {
            let figure = Figure(seed: seed)
            let size = figure.points.reduce(1e-9) { max($0, abs($1.x), abs($1.y)) }
            let (worst, mean) = try errors(of: figure.map { $0 * (14 / size) + 15.3 }, side: 30)
            #expect(worst < 0.6 && mean < 0.01, "seed \(seed)")
        }
    }
}
