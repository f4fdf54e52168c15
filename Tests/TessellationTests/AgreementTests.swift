import Testing
import WhirlTessellation

/// What a path says of itself agrees with what is drawn.
@Suite struct AgreementTests {
    /// Lines and curves at random in a square of side 60, so that they cross, loop and turn sharply.
    private func scribble(_ random: inout Figure.Generator) -> Path {
        func point() -> CGPoint { CGPoint(random.point() * 60) }
        var path = Path()
        path.move(to: point())
        path.addCurve(to: point(), control1: point(), control2: point())
        path.addLine(to: point())
        path.addQuadCurve(to: point(), control: point())
        if random.integer(0...1) == 0 { path.closeSubpath() }
        return path
    }

    private func stroke(_ path: Path, _ style: StrokeStyle, transform: CGAffineTransform = .identity) throws
        -> MeshProbe
    {
        var tessellator = Tessellator()
        var mesh = Mesh()
        try tessellator.stroke(path, style: style, transform: transform, into: &mesh)
        return MeshProbe(mesh)
    }

    /// The fringe is half a pixel wide, so a point that is wholly covered, or not at all, is clearly on one side.
    private func expect(_ probe: MeshProbe, toMatch contains: (CGPoint) -> Bool, seed: Int) {
        var random = Figure.Generator(state: UInt64(seed))
        for point in (0..<40).map({ _ in random.point() * 60 }) {
            let layers = probe.layers(x: point.x, y: point.y)
            #expect(layers.count <= 1, "seed \(seed)")
            if layers == [1] || layers.isEmpty { #expect(contains(CGPoint(point)) == !layers.isEmpty, "seed \(seed)") }
        }
    }

    @Test func containsAndBoundingRectAgreeWithTheFill() throws {
        for seed in Figure.seeds(quick: 20) {
            var random = Figure.Generator(state: UInt64(seed))
            var path = scribble(&random)
            var tessellator = Tessellator()
            var mesh = Mesh()
            try tessellator.fill(path, style: FillStyle(eoFill: seed % 2 == 0), into: &mesh)
            expect(MeshProbe(mesh), toMatch: { path.contains($0, eoFill: seed % 2 == 0) }, seed: seed)

            path.closeSubpath()
            let corners = try stroke(path, StrokeStyle(lineWidth: 4, lineJoin: .round)).corners
            let bounds = path.boundingRect.insetBy(dx: -2.5, dy: -2.5)
            let xs = corners.map(\.x)
            let ys = corners.map(\.y)
            let sides = [
                (xs.min(), bounds.minX), (xs.max(), bounds.maxX), (ys.min(), bounds.minY), (ys.max(), bounds.maxY),
            ]
            #expect(sides.allSatisfy { abs(($0 ?? .nan) - $1) < 0.3 }, "seed \(seed)")
        }
    }

    @Test func strokedPathAgreesWithTheStrokeUnderAnyPenAndTransform() throws {
        for seed in Figure.seeds(quick: 18) {
            var random = Figure.Generator(state: UInt64(seed))
            let path = scribble(&random)
            let style = StrokeStyle(
                lineWidth: 2 + 20 * random.fraction(), lineCap: [.butt, .round, .square][seed % 3],
                lineJoin: [.miter, .round, .bevel][seed / 3 % 3], miterLimit: 1 + 5 * random.fraction(),
                dash: seed % 2 == 0 ? [] : [17, 11], dashPhase: 30 * random.fraction())
            let transform = CGAffineTransform(a: 0.6 + random.fraction(), b: 0.2, c: -0.3, d: 0.9, tx: 5, ty: 0)
            let outline = path.strokedPath(style).applying(transform)
            expect(try stroke(path, style, transform: transform), toMatch: { outline.contains($0) }, seed: seed)
        }
    }

    @Test func aTrimDrawsItsShareOfTheStrokeAndNeverFlickers() throws {
        let circle = Path(ellipseIn: CGRect(x: 0, y: 0, width: 100, height: 100))
        let trims: [(CGFloat, CGFloat)] = [
            (0, 0), (0.7, 0.3), (0.99999, 1), (0.2, 0.45), (0, 0.99999), (0, 1), (0, 1.08),
        ]
        for (from, to) in trims {
            let ink = try stroke(circle.trimmedPath(from: from, to: to), StrokeStyle(lineWidth: 4)).ink
            #expect(abs(ink - 400 * .pi * max(0, min(to, 1) - from)) < 1.5, "from \(from) to \(to)")
        }
    }
}
