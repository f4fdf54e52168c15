import Foundation
import Testing
import WhirlGeometry

typealias Point = SIMD2<Double>

func path(_ text: String) throws -> Path { try #require(Path(text)) }

func rect(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

func point(_ x: Double, _ y: Double) -> CGPoint { CGPoint(x: x, y: y) }

func cross(_ a: Point, _ b: Point) -> Double { a.x * b.y - a.y * b.x }

func angle(from a: Point, to b: Point) -> Double { atan2(cross(a, b), a.x * b.x + a.y * b.y) }

func distance(_ a: Point, _ b: Point) -> Double { hypot(a.x - b.x, a.y - b.y) }

func distance(_ p: Point, toSegment a: Point, _ b: Point) -> Double {
    let dx = b.x - a.x
    let dy = b.y - a.y
    let t = a == b ? 0 : min(1, max(0, ((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy)))
    return hypot(a.x + t * dx - p.x, a.y + t * dy - p.y)
}

func distance(_ p: Point, toLine line: [Point]) -> Double {
    zip(line, line.dropFirst()).map { distance(p, toSegment: $0, $1) }.min() ?? .infinity
}

/// Points of a cubic Bézier curve, from its Bernstein polynomials.
func samples(ofCubic p: [Point], count: Int) -> [Point] {
    (0...count).map { index in
        let t = Double(index) / Double(count)
        let weights = [pow(1 - t, 3), 3 * t * pow(1 - t, 2), 3 * t * t * (1 - t), pow(t, 3)]
        return zip(p, weights).reduce(Point.zero) { $0 + $1.0 * $1.1 }
    }
}

extension Path {
    init(cubic p: [Point]) {
        self.init(verbs: [.move, .curve], points: p)
    }

    func flattened(tolerance: Double = 0.01, transform: ProjectionTransform = .init(), clip: CGRect? = nil) throws
        -> Polylines
    {
        var polylines = Polylines()
        try Flattener(tolerance: tolerance).flatten(self, transform: transform, clip: clip, into: &polylines)
        return polylines
    }
}

extension Polylines {
    var lines: [[Point]] { contours.map { points[$0.range] + ($0.isClosed ? [points[$0.range.lowerBound]] : []) } }

    var lengths: [Double] { lines.map { zip($0, $0.dropFirst()).map(distance).reduce(0, +) } }

    /// Positive when clockwise on screen.
    var signedArea: Double {
        edges.reduce(0) { (sum: Double, edge: (a: Point, b: Point)) in sum + cross(edge.a, edge.b) / 2 }
    }

    func winding(around p: Point) -> Int {
        var turn = 0.0
        for (a, b) in edges { turn += angle(from: Point(a.x - p.x, a.y - p.y), to: Point(b.x - p.x, b.y - p.y)) }
        return Int((turn / (2 * .pi)).rounded())
    }

    private var edges: [(a: Point, b: Point)] {
        lines.flatMap { (line: [Point]) in line.indices.map { (line[$0], line[($0 + 1) % line.count]) } }
    }
}

/// A linear congruential generator, so that a seed names a case.
struct Dice {
    var state: UInt64

    mutating func number(upTo limit: Double) -> Double {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return Double((state ^ state >> 29) >> 11) / 0x1p53 * limit
    }

    mutating func point(upTo limit: Double = 100) -> Point { Point(number(upTo: limit), number(upTo: limit)) }

    mutating func points(_ count: Int, upTo limit: Double = 100) -> [Point] {
        (0..<count).map { _ in point(upTo: limit) }
    }
}
