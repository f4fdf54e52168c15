import Foundation
import Testing
import WhirlGeometry
import WhirlGraphics

@MainActor
struct GradientTests {
    static let stops: [GradientPaint.Stop] = [
        .init(color: RGBA(hex: 0xF04030), location: 0), .init(color: RGBA(hex: 0x50C060, alpha: 0.4), location: 0.6),
        .init(color: RGBA(hex: 0x4070F0), location: 1),
    ]
    let center = CGPoint(x: 50, y: 50)

    func paint(_ geometry: GradientPaint.Geometry) -> GradientPaint {
        GradientPaint(stops: Self.stops, geometry: geometry)
    }

    func square(_ gradient: GradientPaint) -> DisplayItem {
        DisplayItem(.fill(rect(0, 0, 100, 100), FillStyle(), .gradient(gradient)))
    }

    @Test func linearExtendsItsEndColours() throws {
        let gradient = paint(.linear(start: CGPoint(x: 20, y: 30), end: CGPoint(x: 80, y: 60)))
        let error = try Picture([square(gradient)]).worstError(every: 3) { x, y in
            gradient.color(at: ((x - 20) * 60 + (y - 30) * 30) / 4500)
        }
        #expect(error <= 2)
    }

    @Test func theMiddleIsMixedInOklab() throws {
        let stops: [GradientPaint.Stop] = [
            .init(color: RGBA(hex: 0xFF383C), location: 0), .init(color: RGBA(hex: 0x0088FF), location: 1),
        ]
        let gradient = GradientPaint(stops: stops, geometry: .linear(start: .zero, end: CGPoint(x: 101, y: 0)))
        #expect(distance(try Picture([square(gradient)])[50, 50], [170, 121, 168, 255]) <= 3)
    }

    @Test func aHardStopStaysHard() throws {
        let stops: [GradientPaint.Stop] = [
            .init(color: .pureRed, location: 0.5), .init(color: .pureBlue, location: 0.5),
        ]
        let gradient = GradientPaint(stops: stops, geometry: .linear(start: .zero, end: CGPoint(x: 100, y: 0)))
        #expect(try Picture([square(gradient)]).worstError(every: 1) { x, _ in x < 50 ? .pureRed : .pureBlue } == 0)
    }

    @Test(arguments: [(0.0, 45.0), (15, 40), (45, 5)]) func radialFollowsTheDistance(start: Double, end: Double) throws
    {
        let gradient = paint(.radial(center: center, startRadius: start, endRadius: end))
        let error = try Picture([square(gradient)]).worstError(every: 3) { x, y in
            gradient.color(at: (hypot(x - 50, y - 50) - start) / (end - start))
        }
        #expect(error <= 4)
    }

    @Test(arguments: [(0.0, 22.0), (8, 20), (22, 3)]) func aSmallRadialSplitsNoTriangle(start: Double, end: Double)
        throws
    {
        let gradient = paint(.radial(center: CGPoint(x: 2, y: -1), startRadius: start, endRadius: end))
        let disc = circle(0, 0, radius: 25)
        let picture = try Picture([
            DisplayItem(.fill(disc, FillStyle(), .gradient(gradient))).moved(50, 50, turn: .pi / 2)
        ])
        // Filtering rounds off the corners of the ramp.
        let error = picture.worstError { x, y in
            let location = (hypot(x - 51, y - 52) - start) / (end - start)
            let isSmooth = [0, 0.6, 1].allSatisfy { abs((location - $0) * (end - start)) > 1.2 }
            return isSmooth && hypot(x - 50, y - 50) < 24 ? gradient.color(at: location) : nil
        }
        #expect(error <= 4)
        // A linear ramp that is wider than the disc cuts no triangle either.
        let wide = paint(.linear(start: CGPoint(x: -99, y: 0), end: CGPoint(x: 99, y: 0)))
        let uncut = try Picture([DisplayItem(.fill(disc, FillStyle(), .gradient(wide))).moved(50, 50)])
        #expect(picture.statistics.triangles == uncut.statistics.triangles)
    }

    @Test func copiesOfAShapeEachShowTheirOwnPartOfAGradient() throws {
        let gradient = paint(.radial(center: center, startRadius: 5, endRadius: 45))
        // Four lie alike about the centre, and the fifth does not.
        let places = (0..<4).map { CGAffineTransform(translationX: 50, y: 50).rotated(by: Double($0) * 1.3) }
        let paths = (places + [.init(translationX: 50, y: 20).rotated(by: 3)]).map(circle(28, 0, radius: 12).applying)
        let picture = try Picture(paths.map { DisplayItem(.fill($0, FillStyle(), .gradient(gradient))) })
        let centers = paths.map { Vector($0.boundingRect.midX, $0.boundingRect.midY) }
        let error = picture.worstError { x, y in
            let distances = centers.map { ($0 - Vector(x, y)).length }.sorted()
            return distances[0] < 11 && distances[1] > 13 ? gradient.color(at: (hypot(x - 50, y - 50) - 5) / 40) : nil
        }
        #expect(picture.statistics.tessellatedPaths == 1 && error <= 4)
    }

    @Test(arguments: [(0.0, 1.0), (0.3, 0.5), (0.1, -1), (0.2, 1.5)])
    func angularFollowsTheAngle(start: Double, turns: Double) throws {
        let gradient = paint(.angular(center: center, startAngle: start * 2 * .pi, endAngle: (start + turns) * 2 * .pi))
        let error = try Picture([square(gradient)]).worstError(every: 3) { x, y in
            // The turn that shows: centred on a short sweep, and the last of a long one.
            let first = abs(turns) < 1 ? (abs(turns) - 1) / 2 : abs(turns) - 1
            var turned = (atan2(y - 50, x - 50) / (2 * .pi) - start) * (turns < 0 ? -1 : 1) - first
            turned -= turned.rounded(.down)
            let isClear = hypot(x - 50, y - 50) > 4 && turned > 0.002 && turned < 0.998
            return isClear ? gradient.color(at: (first + turned) / abs(turns)) : nil
        }
        #expect(error <= 4)
    }

    @Test func aGradientIsForeshortenedWithItsShape() throws {
        let gradient = paint(.linear(start: .zero, end: CGPoint(x: 100, y: 0)))
        let error = try Picture([group(.projection(tilt(degrees: 55)), square(gradient))]).worstError(every: 2) {
            x, y in
            let point = untilted(x, y, degrees: 55)
            return max(abs(point.x - 50), abs(point.y - 50)) < 46 ? gradient.color(at: point.x / 100) : nil
        }
        #expect(error <= 4)
    }

    @Test func aStrokeTakesItsGradientOnceWhereItCrosses() throws {
        let gradient = paint(.radial(center: .zero, startRadius: 0, endRadius: 120))
        let cross = Path { $0.addLines([(10, 10), (90, 90), (90, 10), (10, 90)].map { CGPoint(x: $0, y: $1) }) }
        let picture = try Picture([DisplayItem(.stroke(cross, StrokeStyle(lineWidth: 20), .gradient(gradient)))])
        let error = picture.worstError { x, y in hypot(x - 50, y - 50) < 9 ? gradient.color(at: hypot(x, y) / 120) : nil
        }
        #expect(error <= 3)
    }

    @Test func textTakesAGradient() throws {
        let gradient = paint(.linear(start: .zero, end: CGPoint(x: 100, y: 0)))
        let typeface = Typeface(size: 60, weight: 900)
        let solid = try Picture([text("HH", typeface).moved(0, 70)])
        let error = try Picture([text("HH", typeface, .gradient(gradient)).moved(0, 70)])
            .worstError(every: 2) { x, y in gradient.color(at: x / 100).faded(by: solid[Int(x), Int(y)].w / 255) }
        #expect(solid.ink > 1500 && error <= 3)
    }
}
