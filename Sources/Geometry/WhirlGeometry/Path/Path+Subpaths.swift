extension Path {
    /// The ranges of a path's verbs and points that make one subpath, without its move or its close.
    struct Subpath {
        var start: Vector
        var verbs: Range<Int>
        var points: Range<Int>
        var isClosed: Bool
    }

    /// The subpaths that can be drawn. A lone move is skipped, and so is a subpath with a point that is not finite.
    struct Subpaths: Sequence, IteratorProtocol {
        let path: Path
        var verb: Int = 0
        var point: Int = 0
        var start: Vector = .zero

        mutating func next() -> Subpath? {
            while verb < path.verbs.count {
                let subpath: Subpath = read()
                guard subpath.isClosed || !subpath.verbs.isEmpty else { continue }
                if !path.hasNonFinitePoint || start.isFinite && path.points[subpath.points].allSatisfy(\.isFinite) {
                    return subpath
                }
            }
            return nil
        }

        private mutating func read() -> Subpath {
            let verbs: [Verb] = path.verbs
            if verbs[verb] == .move {
                start = path.points[point]
                verb += 1
                point += 1
            }
            let firstVerb: Int = verb
            let firstPoint: Int = point
            while verb < verbs.count, verbs[verb] != .move, verbs[verb] != .close {
                point += verbs[verb].pointCount
                verb += 1
            }
            let isClosed: Bool = verb < verbs.count && verbs[verb] == .close
            defer { if isClosed { verb += 1 } }
            return Subpath(start: start, verbs: firstVerb..<verb, points: firstPoint..<point, isClosed: isClosed)
        }
    }

    /// The segments of a subpath, with the line that closes it.
    struct Segments: Sequence, IteratorProtocol {
        let path: Path
        var rest: Subpath
        var currentPosition: Vector

        @inline(__always)
        mutating func next() -> Segment? {
            let segment: Segment
            if let index: Int = rest.verbs.popFirst() {
                let first: Int = rest.points.lowerBound
                switch path.verbs[index] {
                case .quadCurve:
                    segment = Segment(quadCurveFrom: currentPosition, path.points[first], path.points[first + 1])
                case .curve:
                    segment = Segment(
                        curveFrom: currentPosition, path.points[first], path.points[first + 1], path.points[first + 2])
                default: segment = Segment(lineFrom: currentPosition, path.points[first])
                }
                rest.points = first + segment.verb.pointCount..<rest.points.upperBound
            } else if rest.isClosed && currentPosition != rest.start {
                segment = Segment(lineFrom: currentPosition, rest.start)
            } else {
                return nil
            }
            currentPosition = segment.end
            return segment
        }
    }

    var subpaths: Subpaths { Subpaths(path: self) }

    /// Each subpath that can be drawn, as a path that begins with a move.
    package var contours: [Path] { subpaths.map { subpath in Path { $0.append(subpath, of: self) } } }

    func segments(of subpath: Subpath) -> Segments {
        Segments(path: self, rest: subpath, currentPosition: subpath.start)
    }

    mutating func append(_ subpath: Subpath, of path: Path) {
        appendMove(to: subpath.start)
        for segment in path.segments(of: subpath).prefix(subpath.verbs.count) { append(segment) }
        if subpath.isClosed { closeSubpath() }
    }

    /// Continues the current subpath, which must end where the segment starts.
    mutating func append(_ segment: Segment) {
        switch segment.verb {
        case .quadCurve: appendQuadCurve(segment.start + (segment.control1 - segment.start) * 1.5, segment.end)
        case .curve: appendCurve(segment.control1, segment.control2, segment.end)
        default: appendLine(to: segment.end)
        }
    }
}
