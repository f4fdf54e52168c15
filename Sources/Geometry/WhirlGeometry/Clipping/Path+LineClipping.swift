extension Path {
    /// The parts of this path's line that lie in the filled area of the other. Curves come back as short lines.
    public func lineIntersection(_ other: Path, eoFill: Bool = false) -> Path {
        lines(inside: true, other, eoFill: eoFill)
    }

    /// The parts of this path's line that lie outside the filled area of the other. Curves come back as short lines.
    public func lineSubtraction(_ other: Path, eoFill: Bool = false) -> Path {
        lines(inside: false, other, eoFill: eoFill)
    }

    private func lines(inside: Bool, _ other: Path, eoFill: Bool) -> Path {
        // A path may be in units of any size, and be enlarged afterwards.
        func flattened(_ path: Path) -> [Polyline] {
            (try? path.polylines(tolerance: max(1e-12, min(0.01, path.controlBox.extent * 1e-4)))) ?? []
        }
        let region = Region(flattened(other), isEvenOdd: eoFill)
        return Path(polylines: flattened(self).flatMap { region.parts(of: $0, inside: inside) })
    }
}
