import Foundation

/// Traces the outline of a stroke by offsetting its centreline: up the left of the chords, and back down their right.
/// Left and clockwise are as seen on screen.
///
/// The outline is the sum of the boundaries of the chords' quads, the joins and the caps, which all run clockwise. So
/// it winds about a point once for each piece that covers it, and the non-zero rule fills their union exactly, however
/// they overlap.
struct StrokeOffsetter: Sendable {
    typealias Chord = Centerline.Chord

    var style: StrokeStyle = StrokeStyle()
    /// Half the width that is drawn. For a widened hairline, this is more than half the style's width.
    var radius: Double = 0
    var tolerance: Double = 0
    var outline: Path = Path()
    /// Along a bend tighter than the radius: the points where successive normals cross, and the normals' offset ends.
    private var pivots: [Vector] = []
    private var tips: [Vector] = []

    mutating func traceOpen(_ chords: [Chord]) {
        let first: Chord = chords[0]
        let last: Chord = chords[chords.count - 1]
        line(to: tip(at: first.start, first.startDirection))
        for index in chords.indices.dropFirst() {
            addJoin(chords[index - 1], into: chords[index], atCorner: chords[index].followsCorner)
        }
        end(last)
        for index in chords.indices.dropFirst().reversed() {
            addJoin(chords[index].reversed, into: chords[index - 1].reversed, atCorner: chords[index].followsCorner)
        }
        end(first.reversed)
        outline.closeSubpath()
    }

    mutating func traceClosed(_ chords: [Chord]) {
        func before(_ index: Int) -> Chord { chords[index == 0 ? chords.count - 1 : index - 1] }
        for index in chords.indices {
            addJoin(before(index), into: chords[index], atCorner: chords[index].followsCorner)
        }
        traceFold()
        outline.closeSubpath()
        for index in chords.indices.reversed() {
            addJoin(chords[index].reversed, into: before(index).reversed, atCorner: chords[index].followsCorner)
        }
        traceFold()
        outline.closeSubpath()
    }

    /// Outlines a subpath of no length, which is just its two caps.
    mutating func traceDot(at point: Vector) {
        guard style.lineCap != .butt else { return }
        traceCap(at: point, Vector(1, 0))
        traceCap(at: point, Vector(-1, 0))
        outline.closeSubpath()
    }

    // MARK: - Joins and caps

    /// Adds the left side of the join between two chords.
    private mutating func addJoin(_ chord: Chord, into next: Chord, atCorner: Bool) {
        let before: Vector = chord.endDirection
        let after: Vector = next.startDirection
        let sine: Double = before.cross(after)
        let cosine: Double = before.dot(after)
        let isSmooth: Bool = cosine > 0 && abs(sine) < 1e-7
        noteFold(of: chord)
        if !pivots.isEmpty {
            if isSmooth && pivot(of: next) != nil { return }
            traceFold()
        }
        let corner: Vector = next.start
        let miter: Vector = tip(at: corner, (before + after) / (1 + cosine))
        if isSmooth || (sine < 0 ? canCutCorner(from: chord, to: next) : cosine > 0 && sine * radius <= tolerance) {
            return line(to: miter)
        }
        let join: CGLineJoin = atCorner ? style.lineJoin : .round
        let limit: Double = max(1, style.miterLimit.native)
        let hasMiter: Bool = sine >= 0 && join == .miter && (1 + cosine) * limit * limit >= 2
        if hasMiter && chord.isStraight && next.isStraight { return line(to: miter) }

        line(to: tip(at: corner, before))
        if sine < 0 {
            line(to: corner)
        } else if hasMiter {
            line(to: miter)
        } else if join == .round {
            let frame: CGAffineTransform = frame(at: corner, before, length: radius)
            return outline.appendUnitArc(from: Vector(0, -1), sweep: atan2(abs(sine), cosine), transform: frame)
        }
        line(to: tip(at: corner, after))
    }

    /// Whether the inner side of a join may turn where the two offset edges meet, and so not cross itself. That leaves
    /// out a kite, which both chords must cover; each may use only half its length, as its other end has a join too.
    private func canCutCorner(from chord: Chord, to next: Chord) -> Bool {
        let sine: Double = abs(chord.endDirection.cross(next.startDirection))
        let cosine: Double = chord.endDirection.dot(next.startDirection)
        let overlap: Double = radius * max(sine, sine / (1 + cosine))
        func hasRoom(_ chord: Chord) -> Bool {
            let bend: Double = abs(chord.startDirection.cross(chord.endDirection))
            return 2 * overlap + radius * bend <= (chord.end - chord.start).length && overlap * bend <= tolerance
        }
        return 1 + cosine > 1e-9 && hasRoom(chord) && hasRoom(next)
    }

    private mutating func end(_ chord: Chord) {
        noteFold(of: chord)
        traceFold()
        traceCap(at: chord.end, chord.endDirection)
    }

    private mutating func traceCap(at point: Vector, _ direction: Vector) {
        let frame: CGAffineTransform = frame(at: point, direction, length: abs(style.lineWidth.native) / 2)
        line(to: tip(at: point, direction))
        switch style.lineCap {
        case .round: return outline.appendUnitArc(from: Vector(0, -1), sweep: .pi, transform: frame)
        case .square:
            line(to: frame.apply(to: Vector(1, -1)))
            line(to: frame.apply(to: Vector(1, 1)))
        case .butt: break
        }
        line(to: tip(at: point, -direction))
    }

    // MARK: - Bends tighter than the stroke's radius

    /// Where the normals at the two ends of a chord cross, if they do so on its left and within the radius.
    private func pivot(of chord: Chord) -> Vector? {
        let sine: Double = -chord.startDirection.cross(chord.endDirection)
        guard sine > 0 else { return nil }
        let span: Vector = chord.end - chord.start
        let distance: Double = span.dot(chord.endDirection) / sine
        guard distance < radius, span.dot(chord.startDirection) / sine < radius else { return nil }
        return chord.start - chord.startDirection.perpendicular * distance
    }

    private mutating func noteFold(of chord: Chord) {
        guard let pivot: Vector = pivot(of: chord) else { return }
        if pivots.isEmpty { tips.append(tip(at: chord.start, chord.startDirection)) }
        pivots.append(pivot)
        tips.append(tip(at: chord.end, chord.endDirection))
    }

    /// Beyond its pivot the normal sweeps backwards, which would wind the wrong way. So the outline follows the pivots,
    /// which approximate the curve's evolute, and then goes once more, clockwise, around the area beyond them.
    private mutating func traceFold() {
        guard let first: Vector = tips.first, let last: Vector = tips.last else { return }
        line(to: first)
        for index in pivots.indices { line(to: pivots[index]) }
        for index in tips.indices.reversed() { line(to: tips[index]) }
        for index in pivots.indices { line(to: pivots[index]) }
        line(to: last)
        pivots.removeAll(keepingCapacity: true)
        tips.removeAll(keepingCapacity: true)
    }

    // MARK: - Drawing

    /// The point offset to the left by the radius.
    private func tip(at point: Vector, _ direction: Vector) -> Vector {
        point - direction.perpendicular * radius
    }

    /// Maps (1, 0) to `length` ahead of the point, and (0, -1) to the stroke's left side.
    private func frame(at point: Vector, _ direction: Vector, length: Double) -> CGAffineTransform {
        let ahead: Vector = direction * length
        let right: Vector = direction.perpendicular * radius
        return CGAffineTransform(ahead.x, ahead.y, right.x, right.y, point.x, point.y)
    }

    private mutating func line(to point: Vector) {
        if !outline.hasOpenSubpath {
            outline.appendMove(to: point.clampedToFinite)
        } else if outline.currentPosition != point {
            outline.appendLine(to: point.clampedToFinite)
        }
    }
}
