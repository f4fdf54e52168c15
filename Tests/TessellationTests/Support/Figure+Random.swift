import Foundation

extension Figure {
    /// SplitMix64, so that a seed names the same figure everywhere.
    struct Generator: RandomNumberGenerator {
        var state: UInt64

        mutating func next() -> UInt64 {
            state &+= 0x9E37_79B9_7F4A_7C15
            let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
            let remixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
            return remixed ^ remixed >> 31
        }

        mutating func integer(_ range: ClosedRange<Int>) -> Int { range.lowerBound + Int(next() % UInt64(range.count)) }
        mutating func fraction() -> Double { Double(next() >> 11) * 0x1p-53 }
        mutating func point() -> Point { Point(fraction(), fraction()) }
    }

    /// The seeds of a property test: a few by default, and as many as `WHIRL_SEEDS` says.
    static func seeds(quick: Int) -> Range<Int> {
        0..<(ProcessInfo.processInfo.environment["WHIRL_SEEDS"].flatMap { Int($0) } ?? quick)
    }

    /// One of six families that are rich in crossings, ties and near misses, at some size, perhaps turned, mirrored and moved.
    init(seed: Int) {
        var random = Generator(state: UInt64(seed))
        let cells = random.integer(2...8)
        func latticePoint() -> Point { Point(Double(random.integer(0...cells)), Double(random.integer(0...cells))) / 8 }
        func several<Element>(_ counts: ClosedRange<Int>, _ make: () -> Element) -> [Element] {
            (0..<random.integer(counts)).map { _ in make() }
        }

        let rings: [[Point]]
        switch seed % 6 {
        case 0: rings = several(1...3) { several(3...12) { random.point() } }
        case 1: rings = several(1...4) { several(1...12, latticePoint) }
        case 2:
            rings = several(1...10) {
                let a = latticePoint()
                let b = latticePoint()
                return [a, Point(b.x, a.y), b, Point(a.x, b.y)]
            }
        case 3:
            // Copies of one outline that differ by about the tessellator's own precision.
            let outline = several(3...7, latticePoint)
            let blur = pow(2, -Double(random.integer(18...26)))
            rings = several(2...5) { outline.map { $0 + random.point() * blur } }
        case 4:
            // Many edges through almost the same point.
            let spokes = several(2...12) { random.point() - 0.5 }
            rings = [spokes.flatMap { [0.5 + $0, 0.5 - $0] }]
        default:
            // Small rings that lie apart, touch or overlap, in a large one.
            let holes: [[Point]] = several(1...12) {
                let corner = latticePoint() * 0.75
                return several(3...4) {
                    corner + Point(Double(random.integer(0...2)), Double(random.integer(0...2))) / 16
                }
            }
            rings = [[Point(0, 0), Point(1, 0), Point(1, 1), Point(0, 1)]] + holes
        }

        let size = [2.0, 4, 8, 20, 64, 500][random.integer(0...5)]
        let mirror = Point(random.integer(0...1) == 0 ? size : -size, size)
        self = Figure(rings: rings, evenOdd: random.integer(0...1) == 0).map { $0 * mirror }
        switch random.integer(0...3) {
        case 0: self = rotated(by: random.fraction() * 2 * .pi)
        case 1: self = map { Point(-$0.y, $0.x) }
        default: break
        }
        if random.integer(0...2) == 0 { self = map { $0 + Point(640, 360) } }
    }

    /// Drops rings, and then points, for as long as the figure still fails.
    func shrunk(while fails: (Figure) -> Bool) -> Figure {
        for ring in rings.indices {
            var smaller = self
            smaller.rings.remove(at: ring)
            if fails(smaller) { return smaller.shrunk(while: fails) }
        }
        for ring in rings.indices {
            for point in rings[ring].indices {
                var smaller = self
                smaller.rings[ring].remove(at: point)
                if fails(smaller) { return smaller.shrunk(while: fails) }
            }
        }
        return self
    }
}
