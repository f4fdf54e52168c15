import Foundation
import Testing
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// Long or tangled strokes are drawn as ribbons. They are held to the exact fill of the same stroke's outline.
@MainActor
struct RibbonTests {
    func spirograph(turns: Int) -> Path {
        Path { path in
            path.addLines(
                stride(from: 0, to: Double(turns) * 2 * .pi, by: 0.01).map { (u: Double) -> CGPoint in
                    CGPoint(x: 50 + 25 * cos(u) + 20 * cos(2.37 * u), y: 50 + 25 * sin(u) - 20 * sin(2.37 * u))
                })
        }
    }

    /// A figure, drawn as a ribbon because of the long line that goes with it, out of sight.
    func asRibbon(_ figure: Path) -> Path {
        Path { path in
            path.addPath(figure)
            path.addLines((0..<2000).map { CGPoint(x: $0 / 20, y: -100 - $0 % 20) })
        }
    }

    func stroke(_ path: Path, _ style: StrokeStyle, _ paint: Paint = .color(.black)) throws -> Picture {
        let picture = try Picture([DisplayItem(.stroke(path, style, paint))])
        let faint = try Picture([DisplayItem(.stroke(path, style, .color(.black.faded(by: 0.5))))])
        try #require(faint.statistics.layers > 0, "The stroke is not drawn as a ribbon")
        return picture
    }

    @Test(arguments: [0.3, 1, 2.5]) func aLongCurveKeepsItsWeightWithFewTriangles(width: Double) throws {
        let path = spirograph(turns: 4)
        let style = StrokeStyle(lineWidth: width)
        let ribbon = try stroke(path, style)
        let large = try Picture([fill(path.strokedPath(style))], width: 400, height: 400, scale: 4)
        let error = ribbon.worstError { x, y in
            let block = (0..<16).map { large.bitmap[4 * Int(x) + $0 % 4, 4 * Int(y) + $0 / 4].w }
            return .black.faded(by: block.reduce(0) { $0 + Double($1) } / 16 / 255)
        }
        #expect(abs(ribbon.ink * 16 / large.ink - 1) < 0.02)
        #expect(error < 50)
        #expect(ribbon.statistics.triangles < path.points.count / 2)
    }

    @Test func simplifyingDoesNotShrinkACircle() throws {
        let points = (0...4000).map { Double($0) * .pi / 2000 }.map {
            CGPoint(x: 50 + 40 * cos($0), y: 50 + 40 * sin($0))
        }
        let picture = try stroke(Path { $0.addLines(points) }, StrokeStyle(lineWidth: 2))
        var moment = 0.0
        for y in 0..<100 {
            for x in 0..<100 { moment += picture[x, y].w / 255 * hypot(Double(x) - 49.5, Double(y) - 49.5) }
        }
        // The mean radius of a ring, by area, is r + w² / (12 r).
        #expect(abs(moment / picture.ink - 40.008) < 0.015)
    }

    @Test(arguments: [CGLineJoin.miter, .round, .bevel], [CGLineCap.butt, .round, .square])
    func joinsAndCapsHaveTheirShapes(join: CGLineJoin, cap: CGLineCap) throws {
        let figure = Path { path in
            path.addLines([(12, 40), (30, 15), (50, 42), (52, 40), (88, 20), (60, 16)].map { CGPoint(x: $0, y: $1) })
            path.addRect(CGRect(x: 15.3, y: 60.3, width: 25, height: 25))
            path.addLines([CGPoint(x: 70, y: 70), CGPoint(x: 70, y: 70)])
        }
        let style = StrokeStyle(lineWidth: 8, lineCap: cap, lineJoin: join, miterLimit: 4)
        let ribbon = try stroke(asRibbon(figure), style)
        let exact = try Picture([fill(figure.strokedPath(style))])
        #expect(abs(ribbon.ink / exact.ink - 1) < 0.01)
        #expect(ribbon.worstDifference(from: exact) < 100)
    }

    @Test func aLineThatDoublesBackKeepsItsFarEnd() throws {
        let points = (-1000...1000).map { CGPoint(x: 90 - 0.08 * abs(Double($0)), y: 50) }
        let picture = try stroke(Path { $0.addLines(points) }, StrokeStyle(lineWidth: 1))
        #expect(abs(picture.ink - 80) < 1.5)
    }

    @Test(arguments: [0.4, 6]) func dashesKeepTheirShareOfTheInk(length: Double) throws {
        let line = Path { $0.addLines([CGPoint(x: 2, y: 30), CGPoint(x: 98, y: 30)]) }
        let picture = try stroke(asRibbon(line), StrokeStyle(lineWidth: 2, dash: [length, 8 - length]))
        #expect(abs(picture.ink / (12 * 2 * length) - 1) < 0.06)
    }

    @Test func translucentAndGradientInkIsLaidOnce() throws {
        let path = spirograph(turns: 12)
        let style = StrokeStyle(lineWidth: 3)
        let half = RGBA.pureRed.faded(by: 0.5)
        let gradient = GradientPaint(
            stops: [.init(color: half, location: 0)], geometry: .linear(start: .zero, end: CGPoint(x: 9, y: 9)))
        let opaque = try stroke(path, style)
        for paint in [Paint.color(half), .gradient(gradient)] {
            let error = try stroke(path, style, paint).worstError { half.faded(by: opaque[Int($0), Int($1)].w / 255) }
            #expect(error <= 2)
        }
    }

    @Test func aTranslucentRibbonHasTheInkOfItsLength() throws {
        let line = [
            DisplayItem(.stroke(spirograph(turns: 3), StrokeStyle(lineWidth: 0.5), .color(.pureRed.faded(by: 0.5))))
        ]
        let picture = try Picture(line, width: 400, height: 400, scale: 4)
        let length = zip(spirograph(turns: 3).points, spirograph(turns: 3).points.dropFirst()).reduce(0) {
            $0 + ($1.1 - $1.0).length
        }
        #expect(abs(picture.ink / (4 * length) - 1) < 0.03)
    }

    /// Draws with a renderer of its own, whose only atlas page is one that held a layer of `pageSide` pixels.
    func bitmap(of list: DisplayList, pageSide: Double) throws -> Bitmap {
        let renderer = try Renderer(
            offscreen: PixelSize(width: 900, height: 900), rasterizer: SharedRenderer.assets.get()
        )
        let layer = group(.opacity(0.5), fill(rect(0, 0, pageSide, pageSide)), fill(rect(0, 0, 5, 5)))
        renderer.draw([layer], scale: 1, background: .clear)
        renderer.discardCaches()
        try renderer.resize(to: PixelSize(width: 400, height: 600))
        renderer.draw(list, scale: 4, background: .white)
        return try renderer.readPixels()
    }

    var tangle: DisplayItem {
        DisplayItem(.stroke(spirograph(turns: 12), StrokeStyle(lineWidth: 0.5), .color(.black.faded(by: 0.99))))
    }

    @Test func aRibbonIsTheSameInAPageOfAnySize() throws {
        let bitmaps = try [500, 600, 740].map { try bitmap(of: [tangle], pageSide: $0) }
        #expect(bitmaps.map { $0.greatestDifference(from: bitmaps[0]) } == [0, 0, 0])
    }

    @Test func aRibbonIsAlikeAnywhereInItsPage() throws {
        let neighbour = tangle.moved(0, 110, scale: 0.17)
        let first = try bitmap(of: [tangle, neighbour], pageSide: 600)
        #expect(try bitmap(of: [neighbour, tangle], pageSide: 600).greatestDifference(from: first) <= 2)
    }

    @Test func anOpaqueLineThatOnlyCrossesItselfNeedsNoLayer() throws {
        let points = (0...2000).map { (index: Int) -> CGPoint in
            let angle = Double(index) * .pi / 1000
            return CGPoint(200 + 190 * Vector(sin(3 * angle), sin(2 * angle)))
        }
        let knot = Path { $0.addLines(points) }
        let style = StrokeStyle(lineWidth: 2)
        let direct = try Picture([DisplayItem(.stroke(knot, style, .color(.black)))], width: 400, height: 400)
        let exact = try Picture([fill(knot.strokedPath(style))], width: 400, height: 400)
        #expect(direct.statistics.layers == 0 && direct.statistics.triangles < 1500)
        #expect(abs(direct.ink / exact.ink - 1) < 0.01 && direct.worstDifference(from: exact) < 70)
    }

    @Test func linesSideBySideLeaveNoSeam() throws {
        let lines = Path { path in
            for y in 20..<80 { path.addLines([CGPoint(x: 0, y: y), CGPoint(x: 100, y: y)]) }
        }
        let picture = try stroke(asRibbon(lines), StrokeStyle(lineWidth: 1))
        #expect(picture.worstError { _, y in y > 21 && y < 78 ? .black : nil } <= 8)
    }
}
