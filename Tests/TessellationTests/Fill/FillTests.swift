import Testing
import WhirlTessellation

@Suite struct FillTests {
    private let window = CGRect(x: 0, y: 0, width: 100, height: 100)

    @Test(arguments: [false, true]) func anyFigureIsCoveredOnce(antialiased: Bool) throws {
        for seed in Figure.seeds(quick: 240) {
            let figure = Figure(seed: seed)
            try #require(
                figure.fault(antialiased: antialiased) == nil,
                "seed \(seed) shrinks to \(figure.shrunk { $0.fault(antialiased: antialiased) != nil })")
        }
    }

    @Test(arguments: [false, true]) func aBowTieCoversBothHalves(evenOdd: Bool) throws {
        #expect(
            try Figure(rings: [[[0, 0], [100, 100], [100, 0], [0, 100]]], evenOdd: evenOdd).drawn().ink == 5000)
    }

    @Test(arguments: [false, true]) func theRuleDecidesAPentagramsCentre(evenOdd: Bool) throws {
        let star = Figure(rings: [[[50, 0], [79, 90], [2, 35], [98, 35], [21, 90]]], evenOdd: evenOdd)
        #expect(try star.drawn().layers(x: 50.1, y: 50) == (evenOdd ? [] : [1]))
        #expect(try star.drawn().layers(x: 50.1, y: 20) == [1])
    }

    @Test func directionMattersOnlyUnderNonZero() throws {
        let outer = Figure.rectangle(0, 0, 90, 90)
        let inner = Figure.rectangle(30, 30, 30, 30)
        #expect(try Figure(rings: [outer, inner]).drawn().ink == 8100)
        #expect(try Figure(rings: [outer, inner.reversed()]).drawn().ink == 7200)
        #expect(try Figure(rings: [outer, inner], evenOdd: true).drawn().ink == 7200)
    }

    @Test func separateOutlinesLeaveTheGapEmpty() throws {
        let pair = try Figure(rings: [Figure.rectangle(0, 0, 40, 40), Figure.rectangle(60, 0, 40, 40).reversed()])
            .drawn()
        #expect(pair.ink == 3200 && pair.spans(atHeight: 20).allSatisfy { $0.right.x <= 40 || $0.left.x >= 60 })
    }

    @Test(arguments: [false, true]) func aCheckerboardIsExact(evenOdd: Bool) throws {
        let squares = (0..<64).compactMap { (index: Int) -> [Figure.Point]? in
            let (row, column) = index.quotientAndRemainder(dividingBy: 8)
            return (row + column).isMultiple(of: 2) ? Figure.rectangle(Double(column), Double(row), 1, 1) : nil
        }
        let board = Figure(rings: squares, evenOdd: evenOdd).map { $0 * 10 }
        #expect(try board.drawn().ink == 3200 && board.fault(antialiased: false) == nil)
        #expect(try abs(board.drawn(antialiased: true).ink - 3200) < 5 && board.fault(antialiased: true) == nil)
    }

    @Test(arguments: [false, true]) func aPathAddedToItselfIsItselfOrNothing(antialiased: Bool) throws {
        let ring: [Figure.Point] = [[3.3, 1.1], [70.7, 20.2], [30.1, 33.3], [12.9, 80.4]]
        let once = try Figure(rings: [ring]).drawn(antialiased: antialiased)
        #expect(try abs(Figure(rings: [ring, ring]).drawn(antialiased: antialiased).ink - once.ink) < 1e-3)
        #expect(try Figure(rings: [ring, ring], evenOdd: true).drawn(antialiased: antialiased).triangles.isEmpty)
        #expect(try Figure(rings: [ring, ring.reversed()]).drawn(antialiased: antialiased).triangles.isEmpty)
    }

    @Test(arguments: [Double.nan, .infinity]) func aBrokenSubpathLeavesTheRest(x: Double) throws {
        let figure = Figure(rings: [[[0, 0], [x, 50], [0, 50]], Figure.rectangle(10, 10, 20, 20)])
        #expect(try figure.path.hasNonFinitePoint && figure.drawn().ink == 400)
    }

    @Test(arguments: [900_000, 1e12, 1e30, 1e300]) func hugeCoordinatesAreClippedAndDrawn(reach: Double) throws {
        let halfPlane = Figure(rings: [[[-reach, -reach], [reach, reach], [-reach, reach]]])
        for clip in [window, nil] {
            let probe = try halfPlane.drawn(antialiased: true, clip: clip)
            for x in [5.0, 50, 95] {
                #expect(probe.layers(x: x, y: x + 1.5) == [1] && probe.layers(x: x, y: x - 1.5).isEmpty)
            }
        }
    }

    @Test(
        arguments: [[], [[]], [[[5, 5]]], [[[0, 0], [9, 9]]], [[[0, 0], [4, 4], [9, 9]]]] as [[[Figure.Point]]])
    func whatHasNoAreaDrawsNothing(rings: [[Figure.Point]]) throws {
        #expect(try Figure(rings: rings).drawn(antialiased: true).triangles.isEmpty)
    }

    @Test func aClipKeepsWhatIsInsideIt() throws {
        for seed in 0..<12 {
            let figure = Figure(seed: 6 * seed).map { $0 + 12 }
            let whole = try figure.drawn(antialiased: true).picture(side: 16)
            let cut = try figure.drawn(antialiased: true, clip: CGRect(x: 0, y: 0, width: 16, height: 16)).picture(
                side: 16)
            // A cut adds vertices to slivers, whose peak of 2w / (1 + w) is interpolated; that is up to 0.172 above w.
            #expect(zip(whole, cut).allSatisfy { abs($0 - $1) < 0.172 }, "seed \(6 * seed)")
        }
    }

    @Test func aReusedTessellatorAndItsCopyGiveTheSameMeshAsANewOne() throws {
        var reused = Tessellator()
        for seed in 0..<30 {
            var fresh = Tessellator()
            var copy = reused
            var meshes = [Mesh(), Mesh(), Mesh()]
            try fresh.fill(Figure(seed: seed).path, into: &meshes[0])
            try copy.fill(Figure(seed: seed).path, into: &meshes[1])
            try reused.fill(Figure(seed: seed).path, into: &meshes[2])
            #expect(meshes[0] == meshes[1] && meshes[0] == meshes[2])
        }
    }

    @Test func fillsAreAppended() throws {
        var tessellator = Tessellator()
        var mesh = Mesh()
        try tessellator.fill(Path(window), into: &mesh)
        try tessellator.fill(
            Path(ellipseIn: window), transform: CGAffineTransform(translationX: 200, y: 0), into: &mesh)
        #expect(abs(MeshProbe(mesh).ink / (10_000 + 2500 * .pi) - 1) < 0.001)
    }
}
