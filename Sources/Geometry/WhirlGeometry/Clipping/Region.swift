/// The area that polygons fill, to which lines can be clipped. It includes its boundary.
///
/// The edges are sorted into horizontal bands, so that a query meets only those near it.
package struct Region {
    private typealias Edge = (start: Vector, end: Vector)

    /// The fraction of a length that is put down to rounding.
    private static let slack: Double = 1e-9

    private let isEvenOdd: Bool
    private let bounds: Box
    private var bands: [[Edge]]

    /// Each outline is closed if it is open.
    package init(_ outlines: [Polyline], isEvenOdd: Bool) {
        let edges: [Edge] = outlines.flatMap {
            zip($0, $0.dropFirst() + $0.prefix(1)).filter { $0 != $1 }.map { ($0, $1) }
        }
        let tight: Box = edges.reduce(into: Box()) { $0.include($1.start) }
        self.isEvenOdd = isEvenOdd
        bounds = edges.isEmpty ? tight : tight.outset(by: Self.slack * tight.magnitude)
        bands = Array(repeating: [], count: 1 + Int(Double(edges.count).squareRoot()))
        for edge in edges {
            for band in bandIndices(of: Box(edge.start, edge.end).outset(by: Self.slack * tight.magnitude)) {
                bands[band].append(edge)
            }
        }
    }

    /// The parts of a line that lie inside the region, or outside it.
    package func parts(of line: Polyline, inside: Bool = true) -> [Polyline] {
        line.keeping { start, end in
            let cuts: [Double] = [0] + crossings(from: start, to: end).sorted() + [1]
            var spans: [ClosedRange<Double>] = []
            var from: Double = 0
            // Cuts that nearly coincide, as at a corner, count as one.
            for to in cuts where to - from > Self.slack {
                if contains(start.mixed(with: end, by: (from + to) / 2)) == inside {
                    spans.append((spans.last?.upperBound == from ? spans.removeLast().lowerBound : from)...to)
                }
                from = to
            }
            return spans
        }
    }

    private func contains(_ point: Vector) -> Bool {
        guard bounds.contains(point) else { return false }
        var winding = 0
        for (start, end) in bands[bandIndices(of: Box(point, point)).lowerBound] {
            let a: Vector = start - point
            let b: Vector = end - point
            let side: Double = a.cross(b)
            if a.dot(b) <= 0, abs(side) <= Self.slack * bounds.magnitude * (b - a).length { return true }
            if a.y <= 0, b.y > 0, side > 0 { winding += 1 }
            if b.y <= 0, a.y > 0, side < 0 { winding -= 1 }
        }
        return isEvenOdd ? !winding.isMultiple(of: 2) : winding != 0
    }

    /// The fractions of a segment, short of its ends, at which edges meet it. Some may come twice.
    private func crossings(from start: Vector, to end: Vector) -> [Double] {
        let box = Box(start, end)
        guard bounds.intersects(box) else { return [] }
        return bands[bandIndices(of: box)].joined().compactMap { edge in
            let direction: Vector = edge.end - edge.start
            let offset: Vector = edge.start - start
            let area: Double = (end - start).cross(direction)
            let along: Double = offset.cross(direction) / area
            let onEdge: Double = offset.cross(end - start) / area
            return abs(along - 0.5) < 0.5 - 2 * Self.slack && abs(onEdge - 0.5) <= 0.5 + Self.slack ? along : nil
        }
    }

    private func bandIndices(of box: Box) -> ClosedRange<Int> {
        func index(_ y: Double) -> Int {
            let position: Double = (y - bounds.lower.y) / bounds.size.y * Double(bands.count)
            return position > 0 ? Int(min(position, Double(bands.count - 1))) : 0
        }
        return index(box.lower.y)...index(box.upper.y)
    }
}
