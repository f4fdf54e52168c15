import EarClip

extension Figure {
    /// A polygon with holes on a small lattice, whose rings touch and share edges but never cross. It grows from a
    /// square by random changes, each kept if the polygon stays valid.
    init(polygonSeed seed: Int) {
        var random = Generator(state: UInt64(seed))
        let side = random.integer(3...9)
        func point(near centre: Point, within reach: Int) -> Point {
            let offset = Point(Double(random.integer(-reach...reach)), Double(random.integer(-reach...reach)))
            return (centre + offset).clamped(lowerBound: .zero, upperBound: Point(repeating: Double(side)))
        }
        self.init(rings: [Figure.rectangle(0, 0, Double(side), Double(side))])
        for _ in 0..<random.integer(5...60) {
            var changed = self
            if random.integer(0...2) == 0 {
                let centre = point(near: Point(repeating: Double(side / 2)), within: side / 2)
                changed.rings.append((0..<3).map { _ in point(near: centre, within: 2) })
            } else {
                let ring = random.integer(0...rings.count - 1)
                let place = random.integer(0...rings[ring].count - 1)
                changed.rings[ring].insert(point(near: rings[ring][place], within: 3), at: place)
            }
            if changed.isValidPolygon(rows: side) { self = changed }
        }
        for ring in rings.indices where random.integer(0...1) == 0 { rings[ring].reverse() }
        evenOdd = true
    }

    /// Takes the first ring as the outline and the others as its holes.
    func earClipped() -> (probe: MeshProbe, isExact: Bool) {
        var triangulator = Triangulator()
        var indices = [UInt32]()
        let starts = rings.dropLast().reduce(into: [Int]()) { $0.append(($0.last ?? 0) + $1.count) }
        let isExact = triangulator.triangulate(points, holeStarts: starts, into: &indices)
        return (MeshProbe(corners: points.map { ($0.x, $0.y, 1) }, indices: indices), isExact)
    }

    /// Twice the signed area of each ring.
    var doubledAreas: [Double] {
        rings.map { ring in
            zip(ring, ring.dropFirst() + ring.prefix(1)).reduce(0) { $0 + Self.side(ring[0], $1.0, $1.1) }
        }
    }

    /// Whether two edges pass through each other.
    var hasCrossing: Bool {
        let edges = rings.flatMap { zip($0, $0.dropFirst() + $0.prefix(1)) }
        for (index, (a, b)) in edges.enumerated() {
            for (c, d) in edges[..<index] where Self.side(a, b, c) * Self.side(a, b, d) < 0 {
                if Self.side(c, d, a) * Self.side(c, d, b) < 0 { return true }
            }
        }
        return false
    }

    /// Without crossings, one line between each two rows of the lattice meets every region.
    private func isValidPolygon(rows: Int) -> Bool {
        guard doubledAreas[0] > 0, doubledAreas.dropFirst().allSatisfy({ $0 < 0 }), !hasCrossing else { return false }
        return (0..<rows).allSatisfy { row in
            let windings = windings(atHeight: Double(row) + 0.5)
            return zip(windings, windings.dropFirst()).allSatisfy { (0...1).contains($0.winding) || $1.x - $0.x < 1e-9 }
        }
    }

    private static func side(_ a: Point, _ b: Point, _ c: Point) -> Double {
        (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
    }
}
