import WhirlGeometry

/// Pieces together the whole of a path from the trimmed parts of it that successive frames show.
struct TrimmedPath {
    private(set) var whole: MeasuredPath
    /// Where the latest part starts and ends, as distances from the start of the first part.
    private(set) var ends: [Double]
    /// Where the whole starts, in the same terms.
    private var origin: Double = 0

    init(_ part: Path) {
        whole = MeasuredPath(part)
        ends = [0, whole.length]
    }

    /// Distances such as `ends`, as fractions of the whole.
    func fractions(of distances: [Double]) -> [Double] {
        distances.map { min(max(($0 - origin) / whole.length, 0), 1) }
    }

    func isTrimmed(beyond distance: Double, from earlier: [Double]) -> Bool {
        zip(ends, earlier).contains { abs($0 - $1) > distance }
    }

    /// Finds a part on the whole, which grows if the part reaches past it.
    /// - Returns: false, with nothing changed, if they do not run along each other.
    mutating func show(_ path: Path, within tolerance: Double) -> Bool {
        let part = MeasuredPath(path)
        guard part.length > 0, whole.length > 0 else { return false }
        let last: Double = ends[0] - origin
        let offsets: [Double] =
            whole.distances(to: part.point(at: 0), within: tolerance)
            + part.distances(to: whole.point(at: 0), within: tolerance).map(-)
        guard
            let offset: Double = offsets.sorted(by: { abs($0 - last) < abs($1 - last) }).first(where: {
                coincides(with: part, at: $0, within: tolerance)
            })
        else { return false }
        ends = [origin + offset, origin + offset + part.length]
        let growsAtStart: Bool = offset < tolerance
        let growsAtEnd: Bool = offset + part.length > whole.length - tolerance
        if growsAtStart, growsAtEnd {
            whole = part
        } else if offset < -tolerance {
            whole = Self.splice(part, whole, at: -offset)
        } else if offset + part.length > whole.length + tolerance {
            whole = Self.splice(whole, part, at: offset)
        }
        if offset < -tolerance { origin += offset }
        return true
    }

    /// Compares the two at a few distances, and in each of the part's segments.
    private func coincides(with part: MeasuredPath, at offset: Double, within tolerance: Double) -> Bool {
        let start: Double = max(0, -offset)
        let end: Double = min(part.length, whole.length - offset)
        let spread: [Double] = [0.013, 0.23, 0.47, 0.71, 0.987].map { start + (end - start) * $0 }
        let middles: [Double] = zip([0] + part.ends, part.ends).map { ($0 + $1) / 2 }.filter { $0 > start && $0 < end }
        return end - start > 1e-9
            && (spread + middles).allSatisfy { (part.point(at: $0) - whole.point(at: $0 + offset)).length <= tolerance }
    }

    /// Joins a path to one that starts along it and goes on. The seam is at the end of a segment if one is in their
    /// overlap, so that it adds none.
    private static func splice(_ first: MeasuredPath, _ second: MeasuredPath, at offset: Double) -> MeasuredPath {
        let seam: Double = offset + second.ends[0] <= first.length ? second.ends[0] : 0
        let head: Path = first.path.trimmedPath(from: 0, to: (offset + seam) / first.length)
        let tail: Path = second.path.trimmedPath(from: seam / second.length, to: 1)
        let continues: Bool =
            head.verbs.last != .close && zip(head.points.suffix(1), tail.points).contains { ($0 - $1).length < 0.01 }
        let skipped: Int = continues ? 1 : 0
        return MeasuredPath(
            Path(
                verbs: head.verbs + tail.verbs.dropFirst(skipped), points: head.points + tail.points.dropFirst(skipped))
        )
    }
}
