import SwiftUI

/// One path on its way to becoming another. Like a `Path`, it keeps its own coordinates.
///
/// Outlines turn into outlines, holes into holes, and open lines into open lines; whatever has no partner shrinks to
/// a point or grows from one. A closed subpath is a hole when it lies inside an outline, as under the even-odd rule.
/// The matching is done once, in the initialiser, and a frame only mixes points.
struct Morph: Shape {
    /// From 0, the first path, to 1, the second.
    var progress: Double

    private let tracks: [Track]

    var animatableData: Double {
        get { progress }
        set { progress = newValue }
    }

    init(from source: Path, to target: Path, progress: Double) {
        let sources: [Contour] = Contour.all(in: source)
        let targets: [Contour] = Contour.all(in: target)
        self.progress = progress
        tracks =
            Self.match(Contour.nested(sources.filter(\.isClosed)), Contour.nested(targets.filter(\.isClosed)))
            + Self.match(sources.filter { !$0.isClosed }, targets.filter { !$0.isClosed })
    }

    func path(in rect: CGRect) -> Path {
        var path = Path()
        for track in tracks {
            let points: [Contour.Point] = track.ends.map { $0.source + ($0.target - $0.source) * progress }
            // A mere point would show as a dot under round caps.
            guard points.contains(where: { $0.distance(to: points[0]) > 1e-9 }) else { continue }
            path.addLines(points.map { CGPoint(x: $0.x, y: $0.y) })
            if track.isClosed { path.closeSubpath() }
        }
        return path
    }

    /// Pairs the most alike first, and then what lies within each pair.
    /// - Parameter parents: The pair that these lie within, if any.
    private static func match(
        _ sources: [Contour], _ targets: [Contour], parents: (source: Contour, target: Contour)? = nil
    ) -> [Track] {
        var candidates: [(cost: Double, source: Int, target: Int)] = []
        for (i, source) in sources.enumerated() {
            for (j, target) in targets.enumerated() {
                candidates.append(
                    (source.center.distance(to: target.center) + abs(source.length - target.length) / 4, i, j))
            }
        }

        var pairs: [(source: Contour, target: Contour)] = []
        var freeSources: Set<Int> = Set(sources.indices)
        var freeTargets: Set<Int> = Set(targets.indices)
        for (_, i, j) in candidates.sorted(by: <) where freeSources.contains(i) && freeTargets.contains(j) {
            pairs.append((sources[i], targets[j]))
            freeSources.remove(i)
            freeTargets.remove(j)
        }
        pairs += freeSources.sorted().map {
            (sources[$0], sources[$0].shrunk(from: parents?.source, into: parents?.target))
        }
        pairs += freeTargets.sorted().map {
            (targets[$0].shrunk(from: parents?.target, into: parents?.source), targets[$0])
        }

        return pairs.flatMap { pair in
            [Track(from: pair.source, to: pair.target)]
                + match(pair.source.children, pair.target.children, parents: pair)
        }
    }
}

/// Where each point of one subpath starts, and where it ends up.
private struct Track {
    var ends: [(source: Contour.Point, target: Contour.Point)]
    var isClosed: Bool

    /// Points are paired by their share of the length. Every corner of either side is kept, so both ends are exact.
    init(from source: Contour, to original: Contour) {
        let target: Contour = original.aligned(with: source)
        let shares: [Double] = Set(source.shares + target.shares).sorted()
        isClosed = source.isClosed
        ends = shares.dropLast(isClosed ? 1 : 0).map { (source.point(at: $0), target.point(at: $0)) }
    }
}
