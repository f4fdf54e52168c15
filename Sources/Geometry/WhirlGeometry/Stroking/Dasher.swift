import Foundation

/// Cuts a path into dashes, which stay Bézier curves. It is the first stage of a dashed stroke, and its buffers are
/// reused between calls.
struct Dasher: Sendable {
    /// The result of the last call: an open subpath for each dash.
    private(set) var dashes: Path = Path()
    /// The dash that starts a closed subpath, held back in case the last dash runs into it.
    private var firstDash: [Segment] = []
    private var isInOpening: Bool = false
    private var isPenDown: Bool = false
    /// The length given to a zero-length dash, so that its caps have a direction. Zero for butt caps, which draw no
    /// dot.
    private var dotLength: Double = 0
    private var expectedPoints: Double = 0

    /// - Parameter visible: Segments far outside this box only advance the pattern, so a very long line is cheap.
    mutating func dash(_ path: Path, pattern start: DashPattern, style: StrokeStyle, visible: Box?) throws(PathError) {
        dashes.removeAll()
        dotLength = style.lineCap == .butt ? 0 : 1e-6 * abs(style.lineWidth.native)
        expectedPoints = 0
        for subpath in path.subpaths {
            var pattern: DashPattern = start
            firstDash.removeAll(keepingCapacity: true)
            isInOpening = subpath.isClosed && pattern.isInDash
            isPenDown = false
            var hasLength = false
            for segment in path.segments(of: subpath) where segment.hasLength {
                hasLength = true
                try segment.forEachPiece(near: visible) { (piece: Segment, isNear: Bool) throws(PathError) in
                    guard !isNear else { return try dash(piece, pattern: &pattern) }
                    pattern.skip(piece.length)
                    liftPen()
                }
            }
            if isInOpening || (!hasLength && pattern.isInDash) {
                dashes.append(subpath, of: path)
            } else {
                for index in firstDash.indices { draw(firstDash[index]) }
            }
        }
    }

    private mutating func dash(_ segment: Segment, pattern: inout DashPattern) throws(PathError) {
        var rest: Double = segment.length
        expectedPoints += rest / pattern.period * Double(pattern.count)
        guard expectedPoints <= Double(Flattener.pointLimit) else { throw .tooManyPoints }
        var t: Double = 0
        while pattern.remainder <= rest {
            let next: Double = segment.parameter(atDistance: pattern.remainder, after: t)
            if pattern.isInDash {
                if next > t {
                    draw(segment.slice(from: t, to: next))
                } else if !isPenDown {
                    drawDot(on: segment, at: t)
                }
                liftPen()
            }
            t = next
            rest -= pattern.remainder
            pattern.advance()
        }
        // Rounding must not start a speck of a dash at the very end, whose caps would show.
        if pattern.isInDash && (isPenDown || rest > 1e-7 * segment.length) { draw(segment.slice(from: t, to: 1)) }
        pattern.skip(rest)
    }

    private mutating func draw(_ piece: Segment) {
        defer { isPenDown = true }
        guard !isInOpening else { return firstDash.append(piece) }
        if !isPenDown { dashes.appendMove(to: piece.start) }
        dashes.append(piece)
    }

    private mutating func drawDot(on segment: Segment, at t: Double) {
        guard dotLength > 0 else { return }
        let ahead: Segment = segment.slice(from: t, to: 1)
        let direction: Vector = ahead.hasLength ? ahead.startDirection : segment.endDirection
        draw(Segment(lineFrom: ahead.start, ahead.start + direction * dotLength))
    }

    private mutating func liftPen() {
        isPenDown = false
        isInOpening = false
    }
}

extension Path {
    /// An open subpath for each of the style's dashes, or this path itself for a solid style.
    /// - Parameter visible: In the path's own coordinates. Dashes whose stroke cannot reach it may be left out.
    package func dashed(_ style: StrokeStyle, visible: CGRect?) throws(PathError) -> Path {
        guard let pattern = DashPattern(style) else { return self }
        var dasher = Dasher()
        try dasher.dash(self, pattern: pattern, style: style, visible: visible.map { Box($0).outset(by: style.reach) })
        return dasher.dashes
    }
}
