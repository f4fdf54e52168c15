import Foundation
import WhirlGeometry

extension Path {
    /// Combines two results of `boundary(evenOdd:isReversed:)` into their union or, with `evenOdd`, their symmetric
    /// difference. A reversed boundary is subtracted from the other instead, and adds nothing of its own.
    package func overlaid(with other: Path, evenOdd: Bool = false) -> Path {
        var both = self
        both.addPath(other)
        return both.boundary(rule: evenOdd ? .evenOdd : .positive, isReversed: false)
    }

    /// The area that two results of `boundary(evenOdd:isReversed:)` share.
    package func overlap(with other: Path) -> Path {
        // The overlap winds twice. A reversed rectangle around everything subtracts 1, leaving it alone positive.
        var both = self
        both.addPath(other)
        let all = Path(both.controlBounds.insetBy(dx: -1, dy: -1))
        return both.isEmpty ? both : both.overlaid(with: all.boundary(evenOdd: false, isReversed: true))
    }

    /// The boundary of the filled area, as polygons that do not cross and that wind exactly once around the area. It is
    /// empty if the path has too many points or crossings.
    /// - Parameter isReversed: Whether the polygons wind the other way, so as to cancel another boundary.
    package func boundary(evenOdd: Bool, isReversed: Bool = false) -> Path {
        boundary(rule: evenOdd ? .evenOdd : .nonZero, isReversed: isReversed)
    }

    private func boundary(rule: FillRule, isReversed: Bool) -> Path {
        // Fine enough for a small path to be enlarged afterwards, or cut at its real size.
        let flattener = Flattener(tolerance: max(1e-6, min(0.05, controlBox.extent * 1e-4)))
        var outlines = Polylines()
        guard (try? flattener.flatten(self, transform: ProjectionTransform(), clip: nil, into: &outlines)) != nil else {
            return Path()
        }
        let window: Box = FillTessellator.window(around: nil)
        var bounds = Box()
        for point in outlines.points { bounds.include(point) }
        let grid = SnapGrid(covering: bounds.intersection(window))
        var snapper = OutlineSnapper()
        snapper.snap(outlines, in: bounds, to: grid, spacing: 0, window: window)
        var resolver = CrossingResolver()
        var boundary = Boundary()
        do {
            try resolver.resolve(snapper.rings, on: grid, rule: rule, into: &boundary)
        } catch {
            return Path()
        }
        var path = Path()
        for ring in boundary.rings.indices {
            var points: [CGPoint] = []
            for index in boundary.rings[ring] { points.append(CGPoint(boundary.rings.points[index])) }
            path.addLines(isReversed ? points.reversed() : points)
            path.closeSubpath()
        }
        return path
    }
}
