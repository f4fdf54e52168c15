import SwiftUI

/// A subpath as a line of points, measured along its length.
struct Contour {
    typealias Point = SIMD2<Double>

    /// A closed contour ends with its first point again.
    let points: [Point]
    let isClosed: Bool
    let length: Double
    /// How far along each point lies, from 0 to 1.
    let shares: [Double]
    /// The middle of the line, by length.
    private(set) var center: Point = .zero
    /// The closed contours directly inside this one: an outline's holes, or a hole's islands.
    var children: [Contour] = []

    /// Takes two points or more.
    init(_ points: [Point], isClosed: Bool) {
        var distances: [Double] = [0]
        for (a, b) in zip(points, points.dropFirst()) {
            distances.append(distances[distances.count - 1] + a.distance(to: b))
        }
        let length: Double = distances[distances.count - 1]

        self.points = points
        self.isClosed = isClosed
        self.length = length
        shares = distances.dropLast().map { length > 0 ? $0 / length : 0 } + [1]
        center = samples.reduce(.zero, +) / Double(Self.sampleCount)
    }

    func point(at share: Double) -> Point {
        var before: Int = 0
        var after: Int = points.count - 1
        while after - before > 1 {
            let middle: Int = (before + after) / 2
            if shares[middle] <= share { before = middle } else { after = middle }
        }
        guard share < shares[after] else { return points[after] }
        return points[before] + (points[after] - points[before])
            * ((share - shares[before]) / (shares[after] - shares[before]))
    }

    /// The same line, started from wherever its points travel least to reach the other's. That is what avoids a twist.
    func aligned(with other: Contour) -> Contour {
        let own: [Point] = samples
        let others: [Point] = other.samples
        func travel(_ points: [Point]) -> Double {
            zip(points, others).reduce(0) { $0 + pow($1.0.distance(to: $1.1), 2) }
        }
        guard isClosed else { return travel(own.reversed()) < travel(own) ? reversed : self }

        let travels: [Double] = own.indices.map { travel(Array(own[$0...] + own[..<$0])) }
        let share = Double(travels.firstIndex(of: travels.min() ?? 0) ?? 0) / Double(Self.sampleCount)
        let next: Int = shares.firstIndex { $0 > share } ?? 1
        return Contour([point(at: share)] + points[next...] + points[1..<next] + [point(at: share)], isClosed: true)
    }

    /// The point that stands in for a missing partner.
    /// A hole's goes along with its outline, and must end up on the solid part of the other.
    func shrunk(from outline: Contour?, into other: Contour?) -> Contour {
        var spot: Point = center
        if let outline, let other {
            let carried: Point = center + other.center - outline.center
            let isSolid: Bool = other.contains(carried) && !other.children.contains { $0.contains(carried) }
            let nearest: Point? = other.points.min { $0.distance(to: carried) < $1.distance(to: carried) }
            spot = isSolid ? carried : nearest ?? carried
        }
        return Contour([spot, spot], isClosed: isClosed)
    }

    var reversed: Contour { Contour(points.reversed(), isClosed: isClosed) }

    /// Positive when the contour runs clockwise on screen.
    var area: Double {
        zip(points, points.dropFirst()).reduce(0) { sum, edge in
            let (a, b): (Point, Point) = edge
            return sum + (a.x * b.y - a.y * b.x) / 2
        }
    }

    func contains(_ point: Point) -> Bool {
        Path { $0.addLines(points.map { CGPoint(x: $0.x, y: $0.y) }) }.contains(CGPoint(x: point.x, y: point.y))
    }

    private static let sampleCount: Int = 96

    /// Evenly spaced along the line.
    private var samples: [Point] {
        (0..<Self.sampleCount).map {
            point(at: Double($0) / Double(isClosed ? Self.sampleCount : Self.sampleCount - 1))
        }
    }
}

extension SIMD2<Double> {
    func distance(to other: SIMD2<Double>) -> Double { hypot(x - other.x, y - other.y) }
}
