import Foundation

/// Points joined by lines. There are at least two, and a closed polyline repeats its first.
package typealias Polyline = [SIMD2<Double>]

extension Polyline {
    package var isClosed: Bool { first == last }

    package var length: Double { zip(self, dropFirst()).reduce(0) { $0 + ($1.1 - $1.0).length } }

    /// The parts of the line that are left when each of its segments is cut down to some spans. Parts that meet are
    /// one, even across the start of a closed line.
    /// - Parameter spans: gives the fractions of a segment to keep, in order.
    package func keeping(_ spans: (_ start: Vector, _ end: Vector) -> [ClosedRange<Double>]) -> [Polyline] {
        var parts: [Polyline] = []
        for (start, end) in zip(self, dropFirst()) {
            for span in spans(start, end) {
                let from: Vector = start.mixed(with: end, by: span.lowerBound)
                if parts.last?.last != from { parts.append([from]) }
                parts[parts.count - 1].append(start.mixed(with: end, by: span.upperBound))
            }
        }
        if parts.count > 1, isClosed, parts[0].first == parts.last?.last {
            let tail: Polyline = parts.removeLast()
            parts[0] = tail + parts[0].dropFirst()
        }
        return parts
    }
}

extension Path {
    package init(polylines: [Polyline]) {
        self.init()
        for line in polylines {
            let closes: Bool = line.isClosed && line.count > 2
            addLines(line.dropLast(closes ? 1 : 0).map { CGPoint($0) })
            if closes { closeSubpath() }
        }
    }

    /// Each subpath, flattened. One of no length becomes its point, twice.
    /// - Parameter clip: as in `Flattener.flatten`.
    package func polylines(
        tolerance: Double, transform: ProjectionTransform = ProjectionTransform(), clip: CGRect? = nil
    )
        throws(PathError) -> [Polyline]
    {
        var flat = Polylines()
        try Flattener(tolerance: tolerance).flatten(self, transform: transform, clip: clip, into: &flat)
        return flat.contours.map { contour in
            let points = Polyline(flat.points[contour.range])
            return contour.isClosed || points.count == 1 ? points + points.prefix(1) : points
        }
    }
}
