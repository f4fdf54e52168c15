import Foundation

extension Path {
    /// The part of the path between two fractions of its length, measured through all subpaths in turn.
    ///
    /// A closed subpath that is cut becomes open. The fractions are clamped to 0...1, and the result is empty unless
    /// `from` is less than `to`.
    public func trimmedPath(from: CGFloat, to: CGFloat) -> Path {
        guard from < to, from < 1, to > 0 else { return Path() }
        guard from > 0 || to < 1 else { return self }
        let lengths: [[Double]] = subpaths.map { segments(of: $0).map(\.length) }
        let total: Double = lengths.joined().reduce(0, +)
        guard total > 0, total.isFinite else { return Path() }

        let start: Double = max(0, from.native) * total
        let end: Double = min(1, to.native) * total
        // Rounding must neither open a subpath that is kept whole, nor keep a speck of the next, whose caps would show.
        let slack: Double = 1e-12 * total
        var trimmed = Path()
        var distance: Double = 0
        for (subpath, lengths) in zip(subpaths, lengths) {
            let length: Double = lengths.reduce(0, +)
            if start <= distance + slack && distance + length <= end + slack {
                trimmed.append(subpath, of: self)
            } else if start < distance + length - slack && distance + slack < end {
                trimmed.append(
                    zip(segments(of: subpath), lengths), from: start - distance, to: end - distance, slack: slack)
            }
            distance += length
        }
        return trimmed
    }

    /// Adds what lies between two distances along the segments, as a subpath of its own.
    private mutating func append(
        _ segments: some Sequence<(Segment, Double)>, from start: Double, to end: Double, slack: Double
    ) {
        var distance: Double = 0
        var hasStarted = false
        for (segment, length) in segments where distance + slack < end {
            defer { distance += length }
            guard start < distance + length - slack else { continue }
            let first: Double = segment.parameter(atDistance: start - distance)
            let last: Double = distance + length <= end ? 1 : segment.parameter(atDistance: end - distance)
            let piece: Segment = segment.slice(from: first, to: max(first, last))
            if !hasStarted { appendMove(to: piece.start) }
            hasStarted = true
            append(piece)
        }
    }
}
