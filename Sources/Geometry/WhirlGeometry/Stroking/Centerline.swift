import Foundation

/// A subpath flattened for stroking, as chords that keep the curve's tangents at their ends, so that the offset sides
/// follow the true normals. Its buffer is reused between subpaths.
struct Centerline: Sendable {
    /// The stroke's centre goes straight from `start` to `end`, while its unit tangent turns between the directions.
    struct Chord {
        var start: Vector
        var end: Vector
        var startDirection: Vector
        var endDirection: Vector
        /// Whether the style's join leads into this chord. Within a curve, even a cusp gets a round join.
        var followsCorner: Bool = false

        var isStraight: Bool { startDirection == endDirection }

        var reversed: Chord {
            Chord(start: end, end: start, startDirection: -endDirection, endDirection: -startDirection)
        }
    }

    private(set) var chords: [Chord] = []
    private var tolerance: Double = 0
    /// The cosine of the widest angle between a chord and its tangents that keeps the stroke's sides within tolerance.
    private var leastAlignment: Double = 0

    /// Replaces the chords by those of a subpath.
    /// - Parameter visible: Far outside this box, a piece of a curve becomes a single chord.
    mutating func follow(_ segments: Path.Segments, radius: Double, tolerance: Double, visible: Box?) throws(PathError)
    {
        chords.removeAll(keepingCapacity: true)
        self.tolerance = tolerance
        leastAlignment = max(0.9, 1 - tolerance / 2 / radius)
        for segment in segments {
            let first: Int = chords.count
            try segment.forEachPiece(near: visible) { (piece: Segment, isNear: Bool) throws(PathError) in
                if isNear && !piece.isLine { try addCurve(piece) } else { addLine(from: piece.start, to: piece.end) }
            }
            if chords.count > first { chords[first].followsCorner = true }
        }
    }

    private mutating func addLine(from start: Vector, to end: Vector) {
        let direction: Vector = (end / 2 - start / 2).normalized
        guard direction.isFinite else { return }
        chords.append(Chord(start: start, end: end, startDirection: direction, endDirection: direction))
    }

    private mutating func addCurve(_ curve: Segment) throws(PathError) {
        let count: Double = curve.stepCount(tolerance: tolerance)
        let first: Int = chords.count
        for index in stride(from: 0, to: count, by: 1) {
            guard count - index <= Double(Flattener.pointLimit - chords.count) else { throw .tooManyPoints }
            addArc(curve.slice(from: index / count, to: (index + 1) / count), splitsLeft: 10)
        }
        // Only evenly spaced chords can be centred: those around a sharp bend are shorter than the correction.
        guard chords.count - first == Int(count) else { return }
        for index in 1..<Int(count) {
            let point: Vector = curve.centeredPoint(at: Double(index) / count, step: 1 / count)
            chords[first + index - 1].end = point
            chords[first + index].start = point
        }
    }

    /// Adds a piece of a curve that is flat enough already, halving it while its tangent turns too far.
    private mutating func addArc(_ arc: Segment, splitsLeft: Int) {
        guard arc.hasLength else { return }
        let chord = Chord(
            start: arc.start, end: arc.end, startDirection: arc.startDirection, endDirection: arc.endDirection)
        let direction: Vector = (arc.end - arc.start).normalized
        let alignment: Double = min(direction.dot(chord.startDirection), direction.dot(chord.endDirection))
        if alignment >= (splitsLeft > 0 ? leastAlignment : 0.9) {
            chords.append(chord)
        } else if splitsLeft > 0 {
            addArc(arc.slice(from: 0, to: 0.5), splitsLeft: splitsLeft - 1)
            addArc(arc.slice(from: 0.5, to: 1), splitsLeft: splitsLeft - 1)
        } else {
            addLine(from: arc.start, to: arc.end)
        }
    }
}
