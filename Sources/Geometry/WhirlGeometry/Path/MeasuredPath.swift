import Foundation

/// A path with the lengths of its segments, measured through all subpaths in turn as `trimmedPath(from:to:)` does.
package struct MeasuredPath {
    package let path: Path
    /// The distance at which each segment ends.
    package let ends: [Double]
    private let segments: [Segment]

    package init(_ path: Path) {
        self.path = path
        segments = path.subpaths.flatMap(path.segments)
        var total: Double = 0
        ends = segments.map {
            total += $0.length
            return total
        }
    }

    package var length: Double { ends.last ?? 0 }

    /// The path must have a segment.
    /// - Complexity: O(log n)
    package func point(at distance: Double) -> Vector {
        var range: Range<Int> = 0..<segments.count - 1
        while !range.isEmpty {
            let middle: Int = (range.lowerBound + range.upperBound) / 2
            range = ends[middle] < distance ? middle + 1..<range.upperBound : range.lowerBound..<middle
        }
        let segment: Segment = segments[range.lowerBound]
        return segment.point(at: segment.parameter(atDistance: distance - start(of: range.lowerBound)))
    }

    /// The distances at which the path passes a point, at most one for each segment.
    package func distances(to point: Vector, within tolerance: Double) -> [Double] {
        segments.indices.compactMap { index in
            let segment: Segment = segments[index]
            guard segment.controlBox.outset(by: tolerance).contains(point) else { return nil }
            func miss(_ t: Double) -> Vector { point - segment.point(at: t) }
            var t: Double = stride(from: 0.03125, to: 1, by: 0.0625).min { miss($0).length < miss($1).length } ?? 0
            for _ in 0..<12 {
                let velocity: Vector = segment.velocity(at: t)
                if velocity != .zero { t = min(max(t + miss(t).dot(velocity) / velocity.dot(velocity), 0), 1) }
            }
            return miss(t).length <= tolerance ? start(of: index) + segment.slice(from: 0, to: t).length : nil
        }
    }

    private func start(of index: Int) -> Double { index == 0 ? 0 : ends[index - 1] }
}
