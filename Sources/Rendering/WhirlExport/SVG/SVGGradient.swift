import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// Translates a gradient into an SVG paint server: a `linearGradient`, a `radialGradient` or a `pattern`.
struct SVGGradient {
    private static let wedgesInTurn: Int = 360

    let gradient: GradientPaint
    let recolorings: [ColorTransform]
    let placement: Affine

    /// Nil if a number is not finite.
    func element(covering region: Box) -> SVGElement? {
        if case .angular(let center, let start, let end) = gradient.geometry {
            guard gradient.stops.allSatisfy(\.location.isFinite), (Vector(center) + (end - start)).isFinite,
                !region.isEmpty
            else { return nil }
            return wedges(around: Vector(center), from: start, to: end, covering: region.outset(by: 1).roundedOut)
        }
        guard let ramp = GradientRamp(gradient, recolorings: recolorings) else { return nil }
        let (start, end): (Vector, Vector) = (ramp.start, ramp.end)
        var element: SVGElement =
            ramp.isRadial
            ? SVGElement(
                "radialGradient",
                ["cx": start.x.preciseSVG, "cy": start.y.preciseSVG, "r": (end.x - start.x).preciseSVG])
            : SVGElement(
                "linearGradient",
                ["x1": start.x.preciseSVG, "y1": start.y.preciseSVG, "x2": end.x.preciseSVG, "y2": end.y.preciseSVG])
        for stop in ramp.stops {
            let child = SVGElement(
                "stop",
                [
                    "offset": stop.location.preciseSVG, "stop-color": stop.color.svg,
                    "stop-opacity": stop.color.svgOpacity,
                ])
            if child != element.children.last { element.children.append(child) }
        }
        element["spreadMethod"] = ramp.repeats ? "repeat" : nil
        element["gradientUnits"] = "userSpaceOnUse"
        element["gradientTransform"] = ramp.stretch.then(placement).svg
        return element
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
            let color: RGBA = recolorings.apply(to: gradient.spreadColor(at: turn(Double(index) + 0.5) / turns))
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
