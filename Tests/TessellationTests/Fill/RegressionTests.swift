import Testing

/// Figures that the property tests have failed on, shrunk.
@Suite struct RegressionTests {
    private func expectFringeToBeSound(_ rings: [[Figure.Point]], evenOdd: Bool) {
        #expect(Figure(rings: rings, evenOdd: evenOdd).fault(antialiased: true, lines: 60) == nil)
    }

    private func expectEarsToCover(_ rings: [[Figure.Point]]) {
        let polygon = Figure(rings: rings, evenOdd: true)
        for turned in [polygon, polygon.map { [-$0.y, $0.x] }] {
            let (probe, isExact) = turned.earClipped()
            #expect(isExact && turned.fault(in: probe) == nil)
        }
    }

    @Test func aBowTieWithOneHairThinHalf() {
        let ring: [Figure.Point] = [
            [-28.719313984271928, 58.92351588556587], [-34.41096335268998, 11.634288947858003],
            [-29.589036647310017, 52.365711052142], [-13.153158676472785, 9.521625556661618],
        ]
        expectFringeToBeSound([ring], evenOdd: true)
    }

    @Test func trianglesThatShareAnEdgeToWithinRounding() {
        let first: [Figure.Point] = [
            [-1.3446025722883843, -0.4382281627137404], [-8.959030801231368, -2.1761817714951204],
            [-6.693094777294758, 2.280895066010191],
        ]
        let second: [Figure.Point] = [
            [-4.910264042292634, 1.3745206564355472], [-7.5845101447958205, 2.734082270797513],
            [-9.85044616873243, -1.7229945667077984],
        ]
        expectFringeToBeSound([first, second], evenOdd: true)
    }

    @Test func trianglesAHundredThousandthOfAPixelApart() {
        let first: [Figure.Point] = [
            [-2.154093232577953e-05, 62.50000008719971], [-62.5000037196824, 125.00001928293989],
            [-125.00000104728976, 62.500004902254034],
        ]
        let second: [Figure.Point] = [
            [-2.8089148098407237e-05, 62.50000165678453], [-125.00000463727164, 62.50000511226958],
            [-125.00002328620735, 62.500023436952766],
        ]
        expectFringeToBeSound([first, second], evenOdd: false)
    }

    @Test func frontsThatMeetAtOnceOnAQuarterPixelLattice() {
        let rings: [[Figure.Point]] = [
            [[-1.5, 1], [-1.5, 0.25], [-1.25, 0.25], [-1.25, 1]], [[-0.75, 2], [-0.75, 1.25], [-1.5, 1.25]],
            [[-1.75, 2], [-1.75, 1], [-0.5, 1], [-0.5, 2]], [[-2, 0.75], [-0.25, 0.75], [-0.25, 0.5]],
        ]
        expectFringeToBeSound(rings, evenOdd: false)
    }

    @Test func hundredsOfEdgesInAFewPixels() {
        let rings: [[Figure.Point]] = [
            [[3, 8], [3, 3], [2, 6], [3, 1], [5, 7], [2, 2], [6, 5], [1, 2]],
            [[4, 7], [3, 6], [2, 1], [6, 6], [0, 0]],
            [[4, 6], [1, 4], [7, 0], [3, 5], [1, 2], [7, 6], [3, 3], [8, 4], [0, 3], [7, 4], [7, 0]],
            [[7, 4], [3, 7], [5, 3], [7, 6], [0, 2], [8, 8], [2, 0], [4, 3], [1, 3]],
        ]
        expectFringeToBeSound(Figure(rings: rings).map { $0 / 2 }.rings, evenOdd: true)
    }

    @Test func holesThatLieAlongEachOtherAndTheOutline() {
        expectEarsToCover([
            [
                [0, 0], [6, 0], [6, 2], [4, 3], [6, 5], [6, 6], [1, 5], [3, 4], [1, 2], [0, 3], [1, 6], [0, 6],
            ],
            [[6, 1], [5, 0], [6, 0], [6, 2]], [[1, 1], [6, 1], [4, 0], [4, 1], [3, 1], [3, 0]],
            [[4, 1], [2, 2], [2, 1]],
        ])
    }

    @Test func aHoleThatUndoesALoopOfTheOutline() {
        expectEarsToCover([
            [[0, 3], [0, 0], [1, 0], [2, 2], [0, 0], [3, 0], [3, 2], [3, 3]], [[3, 3], [3, 2], [1, 0], [0, 0]],
        ])
    }
}
