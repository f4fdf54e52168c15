import WhirlTessellation

/// Closed outlines under a fill rule, with an account of what they cover that shares no code with the tessellator.
struct Figure: CustomStringConvertible {
    typealias Point = SIMD2<Double>

    var rings: [[Point]]
    var evenOdd = false

    var points: [Point] { rings.flatMap { $0 } }
    var description: String {
        let lists = rings.map { ring in ring.map { "[\($0.x), \($0.y)]" }.joined(separator: ", ") }
        return "Figure(rings: [[\(lists.joined(separator: "], ["))]], evenOdd: \(evenOdd))"
    }

    var path: Path {
        Path { path in
            for ring in rings { path.addLines(ring.map { CGPoint($0) }) }
        }
    }

    static func rectangle(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> [Point] {
        [[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
    }

    func map(_ transform: (Point) -> Point) -> Figure {
        Figure(rings: rings.map { $0.map(transform) }, evenOdd: evenOdd)
    }

    func rotated(by angle: Double) -> Figure {
        map { Point($0.x * cos(angle) - $0.y * sin(angle), $0.x * sin(angle) + $0.y * cos(angle)) }
    }

    func drawn(antialiased: Bool = false, clip: CGRect? = nil) throws -> MeshProbe {
        var tessellator = Tessellator()
        var mesh = Mesh()
        try tessellator.fill(path, style: FillStyle(eoFill: evenOdd, antialiased: antialiased), clip: clip, into: &mesh)
        return MeshProbe(mesh)
    }

    /// Where a level line meets the outlines, from the left, and the winding number just beyond.
    func windings(atHeight y: Double) -> [(x: Double, winding: Int)] {
        var crossings: [(x: Double, sign: Int)] = []
        for ring in rings where !ring.isEmpty {
            var ax = ring[ring.count - 1].x
            var ay = ring[ring.count - 1].y
            for point in ring {
                let bx = point.x
                let by = point.y
                if (ay <= y) != (by <= y) {
                    crossings.append((ax + (bx - ax) * (y - ay) / (by - ay), ay < by ? -1 : 1))
                }
                ax = bx
                ay = by
            }
        }
        var winding = 0
        return crossings.sorted { $0.x < $1.x }.map { x, sign in
            winding += sign
            return (x, winding)
        }
    }

    /// The filled stretches of a level line.
    func spans(atHeight y: Double) -> [ClosedRange<Double>] {
        let windings = windings(atHeight: y)
        return zip(windings, windings.dropFirst()).compactMap { left, right in
            (evenOdd ? left.winding % 2 != 0 : left.winding != 0) ? left.x...right.x : nil
        }
    }

    func distance(to point: Point) -> Double {
        var least = Double.infinity
        for ring in rings {
            for (a, b) in zip(ring, ring.dropFirst() + ring.prefix(1)) {
                let dx = b.x - a.x
                let dy = b.y - a.y
                let px = point.x - a.x
                let py = point.y - a.y
                let t = a == b ? 0 : min(1, max(0, (px * dx + py * dy) / (dx * dx + dy * dy)))
                least = min(least, hypot(px - t * dx, py - t * dy))
            }
        }
        return least
    }

    /// The share of each pixel that is filled, row by row, from the origin.
    func picture(side: Int) -> [Double] {
        let lines = 32
        var pixels = [Double](repeating: 0, count: side * side)
        for line in 0..<side * lines {
            for span in spans(atHeight: (Double(line) + 0.5) / Double(lines)) {
                let visible = span.clamped(to: 0...Double(side))
                for x in Int(visible.lowerBound)..<Int(visible.upperBound.rounded(.up)) {
                    let width = min(span.upperBound, Double(x + 1)) - max(span.lowerBound, Double(x))
                    pixels[line / lines * side + x] += width / Double(lines)
                }
            }
        }
        return pixels
    }
}
