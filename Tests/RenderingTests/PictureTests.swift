import Foundation
import Testing
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

@MainActor
struct PictureTests {
    @Test(arguments: [1.0, 2.0]) func aRectangleOnThePixelGridIsSharp(scale: Double) throws {
        let picture = try Picture([fill(rect(10, 20, 30, 15), .pureRed)], scale: scale, background: .white)
        let frame = CGRect(x: 10 * scale, y: 20 * scale, width: 30 * scale, height: 15 * scale)
        #expect(picture.worstError { frame.contains(CGPoint(x: $0, y: $1)) ? .pureRed : .white } == 0)
    }

    @Test func aClearBackgroundGivesStraightAlpha() throws {
        let bitmap = try Picture([fill(rect(0, 0, 50, 50), RGBA(hex: 0xFF8000, alpha: 0.5))]).bitmap
        #expect(distance(SIMD4(bitmap[10, 10]), [255, 128, 0, 128]) <= 1)
        #expect(bitmap[60, 60] == .zero)
    }

    @Test func aHoleInAnOpaqueBackgroundShowsBlack() throws {
        let hole = group(
            .blend(.destinationOut), fill(rect(0, 0, 50, 100)), fill(rect(50, 0, 20, 100), .black.faded(by: 0.6)))
        let picture = try Picture([hole], background: .pureBlue)
        #expect(picture.worstError { x, _ in RGBA(red: 0, green: 0, blue: x < 50 ? 0 : x < 70 ? 0.4 : 1) } <= 1)
    }

    @Test func shapesOfAnyColourShareOneDrawCall() throws {
        let list = (0..<50).map { fill(circle(Double($0), 50, radius: 5), RGBA(hex: UInt32($0 * 5))) }
        #expect(try Picture(list).statistics.drawCalls == 1)
    }

    @Test func sizesRunFromOnePixelToTheLimit() throws {
        #expect(try Picture([fill(rect(0, 0, 9, 9))], width: 1, height: 1).ink == 1)
        #expect(try Picture([fill(rect(8190, 0, 9, 9))], width: 8192, height: 1).ink == 2)
        #expect(throws: RenderError.self) { try SharedRenderer.renderer(width: 8193) }
        #expect(throws: RenderError.self) { try SharedRenderer.renderer(height: 0) }
    }

    @Test func numbersThatAreNotFiniteWarnOnceAndSpareTheRest() throws {
        let broken = [Double.nan, .infinity].map { x in
            fill(Path { $0.addLines([CGPoint(x: x, y: 0), CGPoint(x: 50, y: 50), CGPoint(x: 0, y: 50)]) })
        }
        let picture = try Picture(broken + [fill(rect(0, 0, 5, 5)).moved(.nan, 0), fill(rect(60, 60, 10, 10))])
        #expect(picture.warnings.count == 1)
        #expect(picture.ink == 100)
    }

    @Test(arguments: [0, -1, 1e-300, 1e9, 1e300, Double.infinity, .nan]) func noValueSpoilsTheRest(value: Double) throws
    {
        let dot = fill(circle(20, 20, radius: 5))
        let point = CGPoint(x: value, y: 3)
        let stops = [GradientPaint.Stop(color: .pureRed, location: 0), .init(color: .pureBlue, location: value)]
        let geometries: [GradientPaint.Geometry] = [
            .linear(start: .zero, end: point), .radial(center: point, startRadius: 0, endRadius: value),
            .angular(center: .zero, startAngle: 1, endAngle: value),
        ]
        let odd =
            try geometries.map {
                DisplayItem(.fill(rect(0, 0, 40, 40), FillStyle(), .gradient(.init(stops: stops, geometry: $0))))
            }
            + [
                dot.moved(0, 0, scale: value), dot.moved(value, 0), group(.opacity(value), dot, dot),
                group(.blur(radius: value), dot), group(.clip(rect(0, 0, value, value), FillStyle()), dot),
                group(.shadow(Shadow(color: .black, radius: value, offset: CGSize(width: value, height: 0))), dot),
                group(.blur(radius: 2), dot).moved(0, 0, scale: value), group(.projection(tilt(degrees: value)), dot),
                DisplayItem(.stroke(circle(20, 20, radius: 5), StrokeStyle(lineWidth: value), .color(.black))),
                text("Hi", Typeface(size: value)),
                text("Hi", Typeface(size: 10)).moved(0, 0, scale: value),
            ]
        let picture = try Picture(odd + [fill(rect(80, 80, 20, 20), .pureGreen)])
        #expect(picture[90, 90] == RGBA.pureGreen.levels)
    }

    @Test func aHugeShapeIsCutToThePicture() throws {
        let picture = try Picture([fill(rect(-9e8, 40, 2e9, 20))])
        #expect(picture.worstError { _, y in y > 40 && y < 60 ? .black : .clear } == 0)
    }

    @Test func aPathPastTheLimitWarnsAndIsSkipped() throws {
        let style = StrokeStyle(lineWidth: 2, dash: [1e-5, 1e-5])
        let picture = try Picture([DisplayItem(.stroke(rect(10, 10, 80, 80), style, .color(.black)))])
        #expect(picture.warnings.count == 1 && picture.warnings[0].contains("2,000,000"))
        #expect(picture.ink == 0)
    }

    @Test func perspectiveFollowsThePinholeFormula() throws {
        let picture = try Picture([group(.projection(tilt(degrees: 50)), fill(rect(20, 20, 60, 60)))])
        let error = picture.worstError { x, y in
            let point = untilted(x, y, degrees: 50)
            let outside = max(abs(point.x - 50), abs(point.y - 50)) - 30
            return abs(outside) < 2 ? nil : outside < 0 ? .black : .clear
        }
        #expect(error == 0)
    }

    @Test func theWireframeShowsEdgesOverAFaintFill() throws {
        let picture = try Picture([group(.wireframe, fill(rect(10, 10, 40, 40))), fill(rect(60, 60, 30, 30))])
        #expect(abs(picture[30, 16].w - 51) <= 1)
        #expect(picture[30, 30].w > 120 || picture[29, 30].w > 120)
        #expect(picture[70, 80].w == 255)
    }
}
