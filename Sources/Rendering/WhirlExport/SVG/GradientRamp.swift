import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// A linear or radial gradient as SVG and Lottie have it: with stops from 0 to 1 that mix in sRGB, and rings that start
/// at the centre.
struct GradientRamp {
    /// Stands in for the length of a gradient whose start and end coincide.
    private static let minimumLength: Double = 1e-3

    /// Those of a radial gradient are its centre, and the point to the right on its rim.
    let start: Vector
    let end: Vector
    let isRadial: Bool
    let repeats: Bool
    /// Makes the rings of a radial gradient into ellipses.
    private(set) var stretch: Affine = Affine()
    private(set) var stops: [GradientPaint.Stop] = []

    /// Nil if the gradient is angular, or a number is not finite.
    init?(_ gradient: GradientPaint, recolorings: [ColorTransform]) {
        guard gradient.stops.allSatisfy(\.location.isFinite) else { return nil }
        // The locations after which a gradient that repeats starts again.
        let period: Double = gradient.spread == .mirror ? 2 : 1
        var locations: (first: Double, last: Double) = (0, period)
        repeats = gradient.spread != .pad
        switch gradient.geometry {
        case .linear(let from, let to):
            isRadial = false
            start = Vector(from)
            end = start + (from == to ? Vector(0, Self.minimumLength) : Vector(to) - start) * period
            guard (start + end).isFinite else { return nil }
        case .radial(let center, let inner, let outer, let aspect):
            let length: Double = inner == outer ? Self.minimumLength : outer - inner
            let radius: Double = repeats ? abs(length) * period : max(inner, outer, 0) + Self.minimumLength
            guard (Vector(center) + length + inner / length).isFinite, aspect.isNormal else { return nil }
            isRadial = true
            start = Vector(center)
            end = start + Vector(radius, 0)
            stretch = Affine(x: Vector(1, 0), y: Vector(0, aspect), origin: Vector(0, center.y * (1 - aspect)))
            locations = (-inner / length, (radius - inner) / length)
        case .angular: return nil
        }
        addStops(of: gradient, from: locations.first, to: locations.last, recolorings: recolorings)
    }

    /// Offsets from 0 to 1 stand for the locations from `first` to `last`. Each span is bisected until mixing in sRGB
    /// follows the gradient to within an 8-bit level.
    private mutating func addStops(
        of gradient: GradientPaint, from first: Double, to last: Double, recolorings: [ColorTransform]
    ) {
        func color(_ offset: Double) -> RGBA {
            recolorings.apply(to: gradient.spreadColor(at: first + (last - first) * offset))
        }
        func offsets(after lower: Double, through upper: Double) -> [Double] {
            let middle: Double = (lower + upper) / 2
            let mix: SIMD4<Double> = (color(lower).components + color(upper).components) / 2
            let actual: RGBA = color(middle)
            let error: SIMD4<Double> = (mix - actual.components) * SIMD4(SIMD3(repeating: actual.alpha), 1)
            guard max(error.max(), -error.min()) > 0.5 / 255, upper - lower > 1 / 1024 else { return [upper] }
            return offsets(after: lower, through: middle) + offsets(after: middle, through: upper)
        }
        let corners = Set<Double>(gradient.corners(around: first).map { ($0 - first) / (last - first) })
        let ends: [Double] = [0] + corners.filter { $0 > 0 && $0 < 1 }.sorted() + [1]
        for (lower, upper) in zip(ends, ends.dropFirst()) {
            // Sampling just inside a span's ends gives the span's own colours, even where two stops share a location.
            let start: Double = lower + (upper - lower) * 1e-6
            let end: Double = upper - (upper - lower) * 1e-6
            for offset: Double in [start] + offsets(after: start, through: end) {
                let stop = GradientPaint.Stop(color: color(offset), location: offset.rounded(toOneIn: 1e5))
                if stop.location != stops.last?.location || !stop.color.looks(like: stops[stops.count - 1].color) {
                    stops.append(stop)
                }
            }
        }
    }
}

extension GradientPaint {
    /// The colour at any location, beyond the ends too.
    func spreadColor(at location: Double) -> RGBA {
        switch spread {
        case .pad: color(at: min(max(location, 0), 1))
        case .repeat: color(at: location - location.rounded(.down))
        case .mirror: color(at: abs(location.remainder(dividingBy: 2)))
        }
    }

    /// The locations of the stops and the ends, with their repeats up to a period either side of `location`.
    fileprivate func corners(around location: Double) -> [Double] {
        let once: [Double] = stops.map(\.location) + [0, 1]
        guard spread != .pad else { return once }
        return (-2...2).flatMap { shift in
            let start: Double = location.rounded(.down) + Double(shift)
            let isBackwards: Bool = spread == .mirror && start.remainder(dividingBy: 2) != 0
            return once.map { start + (isBackwards ? 1 - $0 : $0) }
        }
    }
}

extension RGBA {
    fileprivate func looks(like other: RGBA) -> Bool {
        let difference: SIMD4<Double> = components - other.components
        return max(difference.max(), -difference.min()) < 0.25 / 255
    }
}
