import Testing
import WhirlTessellation

@Suite struct LimitTests {
    /// Level and upright bars, each of which crosses each of the others in four points.
    private func lattice(bars: Int) -> Figure {
        let length = Double(2 * bars + 1)
        let rings = stride(from: 1, to: length, by: 2).flatMap {
            [Figure.rectangle(0, $0, length, 1), Figure.rectangle($0, 0, 1, length)]
        }
        return Figure(rings: rings)
    }

    /// The mesh must be left as it was, and the tessellator fit for the next path.
    private func expect(_ path: Path, toBeRefusedWith error: PathError) throws {
        var tessellator = Tessellator()
        var mesh = Mesh()
        let square = Path(CGRect(x: 0, y: 0, width: 10, height: 10))
        try tessellator.fill(square, into: &mesh)
        let before = mesh
        #expect(throws: error) { try tessellator.fill(path, into: &mesh) }
        #expect(mesh == before)
        mesh.removeAll()
        try tessellator.fill(square, into: &mesh)
        #expect(mesh == before)
    }

    @Test func thousandsOfCrossingsAreExact() throws {
        // Eighty bars of 81, less the 1,600 squares that two share.
        #expect(try lattice(bars: 40).drawn().ink == 4880)
    }

    @Test func moreThanAMillionCrossingsAreRefused() throws {
        try expect(lattice(bars: 501).path, toBeRefusedWith: .tooManyCrossings)
    }

    @Test func moreThanTwoMillionPointsAreRefused() throws {
        var path = Figure(rings: [(0..<1000).map { (x: Int) in Figure.Point(Double(x), Double(x % 2)) }]).path
        for _ in 0..<11 { path.addPath(path) }
        try expect(path, toBeRefusedWith: .tooManyPoints)
    }
}
