import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

extension SVGTranslator {
    /// The attributes of a fill or a stroke.
    struct PaintAttributes {
        var value: String
        var opacity: String?
    }

    /// - Parameter box: The bounds of what is painted, in the item's coordinates.
    /// - Returns: Nil where nothing would show.
    func attributes(for paint: Paint, over box: Box, in context: Context) -> PaintAttributes? {
        switch paint {
        case .color(let color):
            return color.alpha > 0
                ? PaintAttributes(value: context.recolorings.apply(to: color).svg, opacity: color.svgOpacity) : nil
        case .gradient(let gradient):
            let placement = Affine(context.transform, near: box.center)
            let svgGradient = SVGGradient(gradient: gradient, recolorings: context.recolorings, placement: placement)
            guard placement.determinant.isNormal,
                let element: SVGElement = svgGradient.element(
                    covering: context.visible.intersection(placement.apply(to: box)))
            else { return nil }
            return PaintAttributes(value: definitions.url(of: element))
        case .mesh(let mesh):
            return pattern(for: mesh, over: box, in: context).map { PaintAttributes(value: definitions.url(of: $0)) }
        }
    }

    /// SVG has no mesh gradient, so its picture is a pattern, with a margin that keeps the tile's edges out of sight.
    private func pattern(for mesh: MeshPaint, over box: Box, in context: Context) -> SVGElement? {
        let frame = Box(mesh.frame)
        let placement = Affine(context.transform, near: box.center)
        var colors = Bitmap(mesh, recolorings: context.recolorings)
        colors.unpremultiply()
        let side: Int = colors.width
        let margin: Int = 16
        let padded = Bitmap(width: side + 2 * margin, height: side + 2 * margin) { x, y in
            colors[max(0, min(x - margin, side - 1)), max(0, min(y - margin, side - 1))]
        }
        guard !frame.isEmpty, placement.determinant.isNormal, let png: Data = try? padded.pngData() else { return nil }
        let room: Vector = frame.size * Double(margin) / Double(side)
        let tile = Box(lower: frame.lower - room, upper: frame.upper + room)
        let image = SVGElement(
            "image",
            ["preserveAspectRatio": "none", "xlink:href": "data:image/png;base64," + png.base64EncodedString()])
        return SVGElement(
            "pattern", ["patternUnits": "userSpaceOnUse", "patternTransform": placement.svg],
            children: [image.framed(tile.moved(by: -tile.lower))]
        )
        .framed(tile)
    }
}

/// Translates a gradient into an SVG paint server: a `linearGradient`, a `radialGradient` or a `pattern`.
private struct SVGGradient {
    private static let wedgesInTurn: Int = 360
    /// Stands in for the length of a gradient whose start and end coincide.
    private static let minimumLength: Double = 1e-3

    let gradient: GradientPaint
    let recolorings: [ColorTransform]
    let placement: Affine

    /// Nil if a number is not finite.
    func element(covering region: Box) -> SVGElement? {
        guard gradient.stops.allSatisfy(\.location.isFinite) else { return nil }
        var element: SVGElement
        var stretch = Affine()
        switch gradient.geometry {
        case .linear(let start, let end):
            let from = Vector(start)
            let to = Vector(end) + Vector(0, start == end ? Self.minimumLength : 0)
            guard (from + to).isFinite else { return nil }
            element = SVGElement(
                "linearGradient",
                ["x1": from.x.preciseSVG, "y1": from.y.preciseSVG, "x2": to.x.preciseSVG, "y2": to.y.preciseSVG],
                children: stops(from: 0, to: 1))
        case .radial(let center, let start, let end, let aspect):
            let radius: Double = max(start, end, 0) + Self.minimumLength
            let length: Double = start == end ? Self.minimumLength : end - start
            guard (Vector(center) + length).isFinite, aspect.isNormal else { return nil }
            stretch = Affine(x: Vector(1, 0), y: Vector(0, aspect), origin: Vector(0, center.y * (1 - aspect)))
            element = SVGElement(
                "radialGradient",
                ["cx": Double(center.x).preciseSVG, "cy": Double(center.y).preciseSVG, "r": radius.preciseSVG],
                children: stops(from: -start / length, to: (radius - start) / length))
        case .angular(let center, let start, let end):
            guard (Vector(center) + (end - start)).isFinite, !region.isEmpty else { return nil }
            return wedges(around: Vector(center), from: start, to: end, covering: region.outset(by: 1).roundedOut)
        }
        element["gradientUnits"] = "userSpaceOnUse"
        element["gradientTransform"] = stretch.then(placement).svg
        return element
    }

    private func color(at location: Double) -> RGBA {
        recolorings.apply(to: gradient.color(at: min(max(location, 0), 1)))
    }

    /// SVG stops whose offsets from 0 to 1 stand for the locations from `first` to `last`. SVG interpolates in sRGB, so
    /// each span is bisected until it follows Oklab to within an 8-bit level.
    private func stops(from first: Double, to last: Double) -> [SVGElement] {
        func color(_ offset: Double) -> RGBA { self.color(at: first + (last - first) * offset) }
        func offsets(after lower: Double, through upper: Double) -> [Double] {
            let middle: Double = (lower + upper) / 2
            let mix: SIMD4<Double> = (color(lower).components + color(upper).components) / 2
            let actual: RGBA = color(middle)
            let error: SIMD4<Double> = (mix - actual.components) * SIMD4(SIMD3(repeating: actual.alpha), 1)
            guard max(error.max(), -error.min()) > 0.5 / 255, upper - lower > 1 / 1024 else { return [upper] }
            return offsets(after: lower, through: middle) + offsets(after: middle, through: upper)
        }
        let corners = Set<Double>((gradient.stops.map(\.location) + [0, 1]).map { ($0 - first) / (last - first) })
        let ends: [Double] = [0] + corners.filter { $0 > 0 && $0 < 1 }.sorted() + [1]
        var stops: [SVGElement] = []
        for (lower, upper) in zip(ends, ends.dropFirst()) {
            // Sampling just inside a span's ends gives the span's own colours, even where two stops share a location.
            let start: Double = lower + (upper - lower) * 1e-6
            let end: Double = upper - (upper - lower) * 1e-6
            for offset: Double in [start] + offsets(after: start, through: end) {
                let rounded: Double = (offset * 1e5).rounded() / 1e5
                let stop = SVGElement(
                    "stop",
                    [
                        "offset": rounded.preciseSVG, "stop-color": color(offset).svg,
                        "stop-opacity": color(offset).svgOpacity,
                    ])
                if stop != stops.last { stops.append(stop) }
            }
        }
        return stops
    }

    /// SVG has no angular gradient. A pattern of thin wedges, which meet without a seam, stands in for one.
    private func wedges(around center: Vector, from start: Double, to end: Double, covering region: Box) -> SVGElement {
        let turns: Double = abs(end - start) < 1e-9 ? 1 : abs(end - start) / (2 * .pi)
        // The wedges span one turn. If the gradient is shorter, they start in the middle of the gap; if longer, they
        // are its last turn.
        let lead: Double = turns < 1 ? (1 - turns) / 2 : 1 - turns
        let reach: Double =
            1.01 * region.rect.corners.reduce(0) { max($0, (placement.inverse.apply(to: $1) - center).length) }
        func point(_ offset: Vector) -> String {
            let point: Vector = placement.apply(to: center + offset) - region.lower
            return "\(point.x.svg),\(point.y.svg)"
        }
        func turn(_ index: Double) -> Double { index / Double(Self.wedgesInTurn) - lead }
        func rim(_ index: Int) -> String {
            point(Vector(angle: start + (end < start ? -2 : 2) * .pi * turn(Double(index))) * reach)
        }
        let wedges: [SVGElement] = (0..<Self.wedgesInTurn).map { index in
            let color: RGBA = color(at: turn(Double(index) + 0.5) / turns)
            return SVGElement(
                "polygon",
                [
                    "points": "\(point(.zero)) \(rim(index)) \(rim(index + 1))", "fill": color.svg,
                    "fill-opacity": color.svgOpacity,
                ])
        }
        return SVGElement(
            "pattern", ["patternUnits": "userSpaceOnUse", "shape-rendering": "crispEdges"], children: wedges
        )
        .framed(region)
    }
}
