import WhirlGeometry
import WhirlRendering

/// Follows a shape's path from frame to frame. A display list has only points, so this works out from them whether the
/// path has moved as a whole, has been trimmed, or has changed its form.
struct OutlineFitter {
    private enum Change {
        case none
        case trim(TrimmedPath)
        case morph
    }

    /// In the layer's coordinates: the first path, or the latest of one that morphs.
    private var path: Path
    /// From the layer's coordinates to the item's. It is the move that has been worked into the points.
    private var bakedMove: Affine = Affine()
    /// The last item's, in its own coordinates.
    private var lastPath: Path
    private let firstLineWidth: Double?
    private var change: Change = .none
    /// The trim or the points, if either changes.
    private var track: TrackFitter = TrackFitter()
    private var magnification: Double = 0

    init(_ item: VectorItem) {
        path = item.path
        lastPath = item.path
        firstLineWidth = item.properties[.lineWidth]?[0]
    }

    var weight: Int { 2 * path.points.count + track.weight }

    /// Takes the item's path, and puts the item into the layer's coordinates.
    /// - Returns: false, with nothing changed, if no player could get from the last path to this one.
    mutating func append(_ item: inout VectorItem, at frame: Int, after lastFrame: Int) -> Bool {
        let drawn: Path = item.path
        if drawn != lastPath, case .none = change, let move: Affine = move(to: item) {
            bakedMove = move
            lastPath = drawn
        }
        if bakedMove != Affine() { item.changeCoordinates(by: bakedMove) }
        if drawn != lastPath {
            guard follow(item, at: frame, after: lastFrame) else { return false }
            lastPath = drawn
        }
        magnification = max(magnification, item.transform.magnification)
        switch change {
        case .none: break
        case .trim(let trim): track.append(trim.ends, at: frame, tolerance: Tolerance.length / magnification)
        case .morph: track.append(path.coordinates, at: frame, tolerance: Tolerance.outline / magnification)
        }
        return true
    }

    func finish(into layer: inout VectorLayer) {
        var whole: Path = path
        switch change {
        case .none: break
        case .trim(let trim):
            whole = trim.whole.path
            layer.tracks[.trim] = track.finish().map(trim.fractions)
        case .morph: layer.tracks[.outline] = track.finish()
        }
        let divisions: Double = Double.divisions(for: Tolerance.outline / 4 / magnification)
        layer.divisions = divisions
        layer.path = Path(
            verbs: whole.verbs, points: whole.points.map { ($0 * divisions).rounded(.toNearestOrEven) / divisions })
    }

    /// Decides how the path changes, the first time that it does.
    private mutating func follow(_ item: VectorItem, at frame: Int, after lastFrame: Int) -> Bool {
        let likeness: Double = Tolerance.likeness / item.transform.magnification
        switch change {
        case .trim(var trim):
            guard trim.show(item.path, within: likeness) else { return false }
            change = .trim(trim)
            return true
        case .none where firstLineWidth != nil && item.properties[.dashes] == nil:
            // SVG trims with dashes, so it cannot trim a fill or a dashed line.
            var trim = TrimmedPath(path)
            let ends: [Double] = trim.ends
            guard trim.show(item.path, within: likeness), trim.isTrimmed(beyond: 4 * likeness, from: ends) else {
                break
            }
            track.append(ends, at: lastFrame, tolerance: .infinity)
            change = .trim(trim)
            return true
        default: break
        }
        guard item.path.verbs == path.verbs else { return false }
        if case .none = change { track.append(path.coordinates, at: lastFrame, tolerance: .infinity) }
        change = .morph
        path = item.path
        return true
    }

    /// The transform that takes the layer's path to the item's, if there is one. It must not distort a stroke or a
    /// gradient, and must scale a stroke as its width has been.
    private func move(to item: VectorItem) -> Affine? {
        guard item.path.verbs == path.verbs, case .shape(let style) = item.kind else { return nil }
        let registration = Registration(
            from: path, to: item.path, magnification: item.transform.magnification,
            isDashed: style.stroke?.isDashed == true)
        guard let width: Double = item.properties[.lineWidth]?[0], let firstLineWidth else {
            return registration.similarity ?? (style.paint == .color ? registration.affine : nil)
        }
        return registration.similarity.flatMap { move in
            [1, width / firstLineWidth].contains { abs($0 - move.magnification) < 1e-6 } ? move : nil
        }
    }
}

extension VectorItem {
    /// Puts a move into the transform, and takes it out of all else.
    fileprivate mutating func changeCoordinates(by move: Affine) {
        let back: Affine = move.inverse
        transform = move.then(transform)
        path = path.applying(back)
        for length: Property in [.lineWidth, .dashes, .dashPhase] {
            properties[length] = properties[length]?.map { $0 * back.magnification }
        }
        guard let ends: [Double] = properties[.gradientEnds], case .shape(let style) = kind,
            case .gradient(let isRadial, _, _) = style.paint
        else { return }
        let start: Vector = back.apply(to: Vector(ends[0], ends[1]))
        let span: Vector = back.applyLinear(Vector(ends[2] - ends[0], ends[3] - ends[1]))
        let end: Vector = start + (isRadial ? Vector(span.length, 0) : span)
        properties[.gradientEnds] = [start.x, start.y, end.x, end.y]
    }
}

extension Path {
    fileprivate var coordinates: [Double] { points.flatMap { [$0.x, $0.y] } }
}
