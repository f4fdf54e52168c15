import WhirlGeometry

extension AnimatedSVG {
    func shape(_ layer: VectorLayer, _ style: VectorItem.ShapeStyle) -> SVGElement {
        var element = SVGElement("path", ["d": layer.path.svg(\.preciseSVG)])
        if let outline: Track = layer.tracks[.outline] {
            animate("d", of: &element, by: outline) { layer.path(at: $0).svg(\.preciseSVG) }
        } else if let trim: Track = layer.tracks[.trim] {
            element = trimmed(layer.path, by: trim)
        }
        element["aria-label"] = style.label
        element["transform"] = layer.placement.svg
        element["fill-rule"] = style.isEvenOdd ? "evenodd" : nil
        let role: String = style.stroke == nil ? "fill" : "stroke"
        switch style.paint {
        case .color: animate(role, of: &element, by: layer[.color], as: Self.color)
        case .gradient(let isRadial, let stopCount, let repeats):
            element[role] = definitions.url(
                of: gradient(of: layer, isRadial: isRadial, stopCount: stopCount, repeats: repeats))
        }
        guard let stroke: StrokeStyle = style.stroke else { return element }
        element["fill"] = "none"
        element.setStroke(stroke, scale: 1)
        animate("stroke-width", of: &element, by: layer[.lineWidth])
        guard stroke.isDashed else { return element }
        animate("stroke-dasharray", of: &element, by: layer[.dashes])
        animate("stroke-dashoffset", of: &element, by: layer[.dashPhase])
        return element
    }

    /// A trim is one long dash. Dashes start again in each contour, so each is a path that is offset by those before.
    private func trimmed(_ path: Path, by trim: Track) -> SVGElement {
        var length: Double = 0
        // The pattern must open with a dash, which is empty. This lead keeps its caps off the path.
        let lead: Double = 1
        var group = SVGElement("g")
        for contour in path.contours {
            let own: Double = MeasuredPath(contour).length
            group.children.append(
                SVGElement(
                    "path",
                    [
                        "d": contour.svg(\.preciseSVG), "pathLength": own.preciseSVG,
                        "stroke-dashoffset": (length + lead).preciseSVG,
                    ]))
            length += own
        }
        // A dash that just reaches an end might fall short by rounding, and leave a closed path open.
        let dashes: Track = trim.map { fractions in
            let start: Double = fractions[0] > 1e-4 ? fractions[0] : -1e-4
            let end: Double = fractions[1] < 1 - 1e-4 ? fractions[1] : 1 + 1e-4
            return [0, max(0, lead + start * length), max(0, end - start) * length, 2 * length]
        }
        animate("stroke-dasharray", of: &group, by: dashes)
        return group
    }

    private func gradient(of layer: VectorLayer, isRadial: Bool, stopCount: Int, repeats: Bool) -> SVGElement {
        var element = SVGElement(
            isRadial ? "radialGradient" : "linearGradient",
            ["gradientUnits": "userSpaceOnUse", "spreadMethod": repeats ? "repeat" : nil])
        let ends: Track = layer[.gradientEnds]
        let names: [String] = isRadial ? ["cx", "cy"] : ["x1", "y1", "x2", "y2"]
        for index in names.indices { animate(names[index], of: &element, by: ends.slice(index..<index + 1)) }
        if isRadial { animate("r", of: &element, by: ends.map { [$0[2] - $0[0]] }) }
        for start in stride(from: 0, to: 5 * stopCount, by: 5) {
            var stop = SVGElement("stop")
            let opacity: Track = layer[.stops].slice(start + 4..<start + 5)
            animate("offset", of: &stop, by: layer[.stops].slice(start..<start + 1).times(1 / VectorItem.stopWeight))
            animate("stop-color", of: &stop, by: layer[.stops].slice(start + 1..<start + 4), as: Self.color)
            if opacity.constant != [1] { animate("stop-opacity", of: &stop, by: opacity) }
            element.children.append(stop)
        }
        return element
    }
}
