import WhirlGeometry

extension LottieDocument {
    /// A group of the layer's contours, its trim, its paint and its placement.
    static func shape(_ layer: VectorLayer) -> JSON {
        guard case .shape(let style) = layer.kind else { return [:] }
        var members: [JSON] = contours(of: layer).map { ["ty": "sh", "ks": $0] }
        if let trim: Track = layer.tracks[.trim]?.times(100) {
            // The mode 2 measures through all contours in turn.
            members.append([
                "ty": "tm", "s": property(trim.slice(0..<1)), "e": property(trim.slice(1..<2)), "o": constant(0),
                "m": 2,
            ])
        }
        var placement: JSON = ["ty": "tr"]
        placement += transform(layer.placement)
        members += [paint(of: layer, style), placement]
        return ["ty": "gr", "nm": style.label.map(JSON.string), "it": .array(members)]
    }

    private static func paint(of layer: VectorLayer, _ style: VectorItem.ShapeStyle) -> JSON {
        var paint: JSON
        switch style.paint {
        case .color: paint = ["ty": style.stroke == nil ? "fl" : "st", "c": property(layer[.color].map { $0 + [1] })]
        case .gradient(let isRadial, let stopCount, _):
            // All the offsets with their colours come first, and then all with their opacities.
            let stops: Track = layer[.stops].map { numbers in
                let starts: StrideTo<Int> = stride(from: 0, to: numbers.count, by: 5)
                func offset(_ start: Int) -> [Double] { [numbers[start] / VectorItem.stopWeight] }
                return starts.flatMap { offset($0) + numbers[$0 + 1...$0 + 3] }
                    + starts.flatMap { offset($0) + [numbers[$0 + 4]] }
            }
            paint = [
                "ty": style.stroke == nil ? "gf" : "gs", "t": isRadial ? 2 : 1,
                "s": property(layer[.gradientEnds].slice(0..<2)), "e": property(layer[.gradientEnds].slice(2..<4)),
                "h": isRadial ? constant(0) : nil, "a": isRadial ? constant(0) : nil,
                "g": ["p": JSON(stopCount), "k": property(stops)],
            ]
        }
        paint += ["o": property(layer[.opacity].times(100))]
        guard let stroke: StrokeStyle = style.stroke else {
            paint += ["r": style.isEvenOdd ? 2 : 1]
            return paint
        }
        func dash(_ role: String, _ index: Int, _ track: Track) -> JSON {
            ["n": .string(role), "nm": .string("\(role)\(index)"), "v": property(track)]
        }
        let dashes: [JSON] = stroke.dash.indices.map {
            dash($0.isMultiple(of: 2) ? "d" : "g", $0, layer[.dashes].slice($0..<$0 + 1))
        }
        paint += [
            "w": property(layer[.lineWidth]), "lc": JSON(Int(stroke.lineCap.rawValue) + 1),
            "lj": JSON(Int(stroke.lineJoin.rawValue) + 1), "ml": .number(Double(stroke.miterLimit)),
            "d": dashes.isEmpty ? nil : .array(dashes + [dash("o", 0, layer[.dashPhase])]),
        ]
        return paint
    }

    /// A property for each contour, since a Lottie path has only one.
    private static func contours(of layer: VectorLayer) -> [JSON] {
        let track: Track = layer.tracks[.outline] ?? Track(constant: [])
        let paths: [[Contour]] = track.keyframes.map {
            ($0.value.isEmpty ? layer.path : layer.path(at: $0.value)).contours.map(Contour.init)
        }
        return paths[0].indices.map { index in
            // Players disagree about a path whose number of points changes, so all keyframes drop a point or none does.
            let dropsLast: Bool = paths.allSatisfy { $0[index].endsAtStart }
            var own: Track = track
            for keyframe in paths.indices {
                own.keyframes[keyframe].value = paths[keyframe][index].numbers(
                    dropsLast: dropsLast, divisions: layer.divisions)
            }
            return property(own) { numbers in
                func pairs(_ first: Int) -> JSON {
                    .array(stride(from: first, to: numbers.count, by: 6).map { JSON([numbers[$0], numbers[$0 + 1]]) })
                }
                return ["c": .bool(paths[0][index].isClosed), "v": pairs(0), "i": pairs(2), "o": pairs(4)]
            }
        }
    }
}

/// A subpath as Lottie has it: vertices, each with a handle before and after it, measured from the vertex.
private struct Contour {
    private typealias Vertex = (point: Vector, before: Vector, after: Vector)

    private var vertices: [Vertex] = []
    private(set) var isClosed: Bool = false

    init(_ path: Path) {
        var rest: ArraySlice<Vector> = path.points[...]
        for verb in path.verbs {
            let points: [Vector] = Array(rest.prefix(verb.pointCount))
            rest = rest.dropFirst(verb.pointCount)
            guard let end: Vector = points.last else {
                isClosed = true
                continue
            }
            guard points.count > 1, let start: Vector = vertices.last?.point else {
                vertices.append((end, .zero, .zero))
                continue
            }
            let share: Double = verb == .quadCurve ? 2 / 3 : 1
            vertices[vertices.count - 1].after = (points[0] - start) * share
            vertices.append((end, (points[points.count - 2] - end) * share, .zero))
        }
    }

    var endsAtStart: Bool { isClosed && vertices.count > 2 && vertices[0].point == vertices[vertices.count - 1].point }

    /// Six for each vertex.
    func numbers(dropsLast: Bool, divisions: Double) -> [Double] {
        var kept: [Vertex] = vertices
        if dropsLast { kept[0].before = vertices[vertices.count - 1].before }
        return kept.dropLast(dropsLast ? 1 : 0).flatMap { [$0.point, $0.before, $0.after] }.flatMap {
            [$0.x.rounded(toOneIn: divisions), $0.y.rounded(toOneIn: divisions)]
        }
    }
}
