import Foundation
import WhirlGeometry
import WhirlGraphics

/// A gradient's colours as a row of texels, of which the first and the last are its ends.
struct Ramp: Hashable {
    private let gradient: GradientPaint
    private var locations: ClosedRange<Double> = 0...1
    private let recolorings: [ColorTransform]

    /// - Returns: The ramp and the map that lays it over the item, or nil for a geometry that is not finite.
    static func make(
        for gradient: GradientPaint, recolorings: [ColorTransform], transform: ProjectionTransform,
        magnification: Double
    ) -> (ramp: Ramp, map: TextureMap)? {
        // The geometry is left out, so that a moving gradient keeps its texture.
        let stops: GradientPaint = GradientPaint(stops: gradient.stops, geometry: .linear(start: .zero, end: .zero))
        var ramp: Ramp = Ramp(gradient: stops, recolorings: recolorings)
        let layout: TextureMap.Layout
        let plane: Affine
        var finestStep: Double = 1 / 2048
        switch gradient.geometry {
        case .linear(let start, let end):
            let axis: Vector = start == end ? Vector(0, sliver) : Vector(end) - Vector(start)
            (layout, plane) = (.linear, Affine(x: axis, y: axis.perpendicular, origin: Vector(start)))
        case .radial(let center, let start, let end):
            let length: Double = start == end ? sliver : end - start
            guard length.isFinite else { return nil }
            (layout, plane) = (.radial(start: start, length: length), Affine(origin: Vector(center)))
            finestStep = 0.05 / abs(length * magnification)
        case .angular(let center, let start, let end):
            let turns: Double = abs(end - start) < 1e-9 ? 1 : abs(end - start) / (2 * .pi)
            guard turns.isFinite else { return nil }
            // The ramp is one turn: from the middle of the gap, or the last of several.
            let lead: Double = turns < 1 ? (1 - turns) / 2 : 1 - turns
            let sense: Double = end < start ? -1 : 1
            let seam: Vector = Vector(angle: start - sense * lead * 2 * .pi)
            ramp.locations = -lead / turns...(1 - lead) / turns
            (layout, plane) = (.angular, Affine(x: seam, y: seam.perpendicular * sense, origin: Vector(center)))
        }
        guard (plane.x + plane.origin).isFinite, gradient.stops.allSatisfy(\.location.isFinite) else { return nil }
        let tolerance: Double = max(finestStep, min(1 / ramp.steepness, 1 / 64))
        return (ramp, TextureMap(layout, plane: plane, transform: transform, tolerance: tolerance))
    }

    /// Stands in for the length of a gradient that has none.
    private static let sliver: Double = 1e-3

    /// The most levels of 255 that the colour would change by over the whole ramp, at its fastest.
    private var steepness: Double {
        zip(gradient.stops, gradient.stops.dropFirst()).reduce(1) { steepest, pair in
            let change: Tint = pair.1.color.premultiplied - pair.0.color.premultiplied
            let span: Double = (pair.1.location - pair.0.location) / (locations.upperBound - locations.lowerBound)
            return max(steepest, Double(max(change.max(), -change.min())) / max(span, 1e-9))
        }
    }

    var bitmap: Bitmap {
        let width: Int = steepness > 2048 ? 2048 : 512
        let step: Double = (locations.upperBound - locations.lowerBound) / Double(width - 1)
        return Bitmap(width: width, height: 1) { x, _ in
            recolorings.apply(to: gradient.color(at: locations.lowerBound + Double(x) * step)).premultiplied.pixel
        }
    }
}
