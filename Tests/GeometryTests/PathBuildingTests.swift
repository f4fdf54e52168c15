import Foundation
import Testing
import WhirlGeometry

@Suite struct PathBuildingTests {
    @Test func linesNeedACurrentPoint() {
        var line = Path { $0.addLine(to: point(1, 2)) }
        #expect(line.isEmpty && line.currentPoint == nil && line.boundingRect.isNull)
        line.addLines([point(1, 2), point(3, 4)])
        #expect(line.description == "1 2 m 3 4 l")
    }

    @Test func aLineAfterACloseStartsWhereTheSubpathDid() throws {
        var shape = try path("9 9 m 8 8 l")
        shape.addPath(try path("1 1 m 5 1 l 5 5 l h"))
        #expect(shape.currentPoint == point(1, 1))
        shape.addLine(to: point(1, 9))
        #expect(shape.description.hasSuffix("h 1 9 l"))
        #expect(try shape.flattened().lines.last == [[1, 1], [1, 9]])
    }

    @Test func elementsComeBackAsTheyWentIn() throws {
        var elements: [Path.Element] = []
        let visit = try path("0 1 m 2 3 l 4 5 6 7 q 1 2 3 4 5 6 c h").forEach
        visit { elements.append($0) }
        #expect(
            elements == [
                .move(to: point(0, 1)), .line(to: point(2, 3)), .quadCurve(to: point(6, 7), control: point(4, 5)),
                .curve(to: point(5, 6), control1: point(1, 2), control2: point(3, 4)), .closeSubpath,
            ])
    }

    @Test(arguments: [
        (0.0, 450.0, false, 450.0), (0, -90, false, 270), (0, -360, false, 360), (0, 45, true, -315),
        (0, 720, true, -360), (0, 360, true, -360), (0, 360, false, 360), (0, 0, false, 0), (0, -90, true, -90),
        (-90, 270, true, -360), (17, 377, true, -360), (33.3, 393.3, true, -360), (0, 252, true, -108),
    ])
    func arcsSweepAsInSwiftUI(start: Double, end: Double, clockwise: Bool, sweep: Double) {
        let arc = Path {
            $0.addArc(
                center: .zero, radius: 40, startAngle: .degrees(start), endAngle: .degrees(end), clockwise: clockwise)
        }
        let swept = zip(arc.points, arc.points.dropFirst()).map(angle).reduce(0, +)
        #expect(abs(Angle.radians(swept).degrees - sweep) < 1e-6)
        #expect((arc.verbs.last == .close) == (abs(end - start - 360) < 1e-9))
    }

    @Test func anArcJoinsOnlyAnOpenSubpath() throws {
        let quarter = "90 50 %@ 90 72.0914 72.0914 90 50 90 c"
        for (before, verb) in [("", "m"), ("0 0 m ", "l"), ("0 0 m 1 1 l h ", "m")] {
            var arc = try path(before)
            arc.addRelativeArc(center: point(50, 50), radius: 40, startAngle: .zero, delta: .degrees(90))
            #expect(arc.description == before + quarter.replacing("%@", with: verb))
        }
    }

    @Test(arguments: [1e18, .infinity, .nan]) func absurdSweepsEnd(sweep: Double) {
        let arc = Path { $0.addRelativeArc(center: .zero, radius: 1, startAngle: .zero, delta: .radians(sweep)) }
        #expect(arc.verbs.count < 5000)
        #expect(arc.hasNonFinitePoint == !sweep.isFinite)
    }

    @Test func aTangentArcRoundsTheCorner() throws {
        for (end, expected) in [
            (point(100, 100), "0 0 m 80 0 l 91.0457 0 100 8.9543 100 20 c"),
            (point(100, -100), "0 0 m 80 0 l 91.0457 0 100 -8.9543 100 -20 c"),
            (point(200, 0), "0 0 m 100 0 l"), (point(100, 0), "0 0 m 100 0 l"),
        ] {
            var corner = try path("0 0 m")
            corner.addArc(tangent1End: point(100, 0), tangent2End: end, radius: 20)
            let want = try path(expected)
            #expect(corner.verbs == want.verbs)
            #expect(zip(corner.points, want.points).allSatisfy { distance($0, $1) < 1e-4 })
        }
    }

    @Test func builtInShapesStartAndTurnAsInSwiftUI() throws {
        let frame = rect(0, 0, 100, 60)
        #expect(Path(frame).description == "0 0 m 100 0 l 100 60 l 0 60 l h")
        #expect(Path(roundedRect: frame, cornerRadius: 0) == Path(frame))
        #expect(Path(ellipseIn: frame).description.hasPrefix("100 30 m 100 46.5685 77.6142 60 50 60 c"))
        let corner = try path("100 30 m 100 44.71335 l 100 49.1151 100 51.31593 99.25089 53.68506 c").points
        #expect(zip(Path(roundedRect: frame, cornerRadius: 10).points, corner).allSatisfy { distance($0, $1) < 1e-6 })
        let capsule = Path(roundedRect: frame, cornerRadius: .infinity, style: .circular)
        #expect(abs(try capsule.flattened().signedArea - (40 * 60 + .pi * 900)) < 2)
    }

    @Test func continuousCornersTightenOnAShortEdge() {
        let capsule = Path(roundedRect: rect(0, 0, 200, 20), cornerRadius: 10)
        #expect(capsule.description.hasPrefix("200 10 m 200 10 l 200 10.4 200 11.8 "))
        #expect(capsule.description.contains(" 184.713 20 c"))
    }

    @Test func eachCornerTakesItsOwnRadius() throws {
        let radii = RectangleCornerRadii(topLeading: 30, bottomTrailing: 10)
        let shape = Path(roundedRect: rect(0, 0, 100, 60), cornerRadii: radii, style: .circular)
        #expect(abs(try shape.flattened().signedArea - (6000 - (1 - .pi / 4) * 1000)) < 0.5)
        #expect(
            [point(5, 5), point(99, 1), point(99, 59), point(1, 59)].map { shape.contains($0) } == [
                false, true, false, true,
            ])
    }

    @Test func theTextFormReadsItsShorthands() throws {
        #expect(try path("1 2 3 4 re") == Path(rect(1, 2, 3, 4)))
        #expect(try path("0 0 m 1 1 2 0 q 4 0 t") == path("0 0 m 1 1 2 0 q 3 -1 4 0 q"))
        #expect(try path("0 0 m 1 1 2 0 v 3 1 4 0 y") == path("0 0 m 0 0 1 1 2 0 c 3 1 4 0 4 0 c"))
        for text in ["0 0 x", "0 m", "0 0 m 1 1", "0 0 1 1 m"] { #expect(Path(text) == nil) }
    }

    @Test func copiesShareAnIdentityUntilOneChanges() {
        let original = Path(ellipseIn: rect(0, 0, 10, 10))
        var copy = original.applying(.identity)
        #expect(copy.storageIdentity == original.storageIdentity)
        copy.addLine(to: .zero)
        #expect(copy.storageIdentity != original.storageIdentity && copy != original)
        #expect(Path(verbs: copy.verbs, points: copy.points) == copy)
    }

    @Test func onlyUprightRectanglesAreRecognised() throws {
        #expect(Path(rect(1, 2, 3, 4)).offsetBy(dx: 1, dy: 1).rectangle == rect(2, 3, 3, 4))
        #expect(try path("0 0 m 0 4 l 3 4 l 3 0 l h").rectangle == rect(0, 0, 3, 4))
        #expect(try path("0 0 m 3 4 l 0 4 l 3 0 l h").rectangle == nil)
        #expect(Path(rect(1, 2, 3, 4)).applying(.init(rotationAngle: 0.1)).rectangle == nil)
    }
}
