import WhirlTessellation

extension Figure {
    /// Fills the figure, and says what is wrong with the mesh, if anything.
    func fault(antialiased: Bool, lines: Int = 12) -> String? {
        do {
            return fault(in: try drawn(antialiased: antialiased), antialiased: antialiased, lines: lines)
        } catch {
            return "\(error)"
        }
    }

    /// Says what is wrong with a mesh of this figure, if anything.
    ///
    /// On each of some level lines, it samples every stretch between two edges, of the figure or of a triangle, so no
    /// gap or overlap on those lines can hide. Without a fringe, a point must lie in one triangle if it is inside and in
    /// none if not, unless it is within rounding of an edge. With one, that holds from a pixel away from the edges, and
    /// nearer ones may lie in one triangle at most.
    func fault(in probe: MeshProbe, antialiased: Bool = false, lines: Int = 12) -> String? {
        guard probe.isInRange else { return "a vertex is out of range" }
        if let height = probe.heights.min(), height <= (antialiased ? -Self.subpixel : 0) {
            return "reversed: a triangle is \(height) high"
        }

        let points = self.points
        let rounding = (points.reduce(0) { max($0, abs($1.x), abs($1.y)) } + 1) * 0x1p-20
        let low = (points.map(\.y).min() ?? 0) - 0.5
        let high = (points.map(\.y).max() ?? 0) + 0.5
        for line in 0..<lines {
            let y = low + (high - low) * (Double(line) + 0.381_966) / Double(lines)
            let wanted = spans(atHeight: y)
            let drawn = probe.spans(atHeight: y)
            let stops =
                (wanted.flatMap { [$0.lowerBound, $0.upperBound] } + drawn.flatMap { [$0.left.x, $0.right.x] }).sorted()
            for (left, right) in zip(stops, stops.dropFirst()) where right - left > 1e-9 {
                let x = (left + right) / 2
                let layers = drawn.filter { $0.left.x < x && x < $0.right.x }.map { $0.coverage(at: x) }
                if layers.count > 1, !antialiased || isStacked(x: x, y: y, in: probe) {
                    return "\(layers.count) triangles overlap at \(x), \(y) for \(right - left)"
                }
                let expected: [Double] = wanted.contains { $0.contains(x) } ? [1] : []
                if layers != expected, distance(to: Point(x, y)) > (antialiased ? 1 : rounding) {
                    return "the coverage at \(x), \(y) is \(layers), not \(expected)"
                }
            }
        }
        return nil
    }

    /// Whether triangles overlap all around a point, and not just along a line too fine to rasterise.
    private func isStacked(x: Double, y: Double, in probe: MeshProbe) -> Bool {
        [(1, 0), (-1, 0), (0, 1), (0, -1)].allSatisfy {
            probe.layers(x: x + $0 * Self.subpixel, y: y + $1 * Self.subpixel).count > 1
        }
    }

    /// Rasterisers round vertices to this.
    private static let subpixel = 1.0 / 256
}
