import Foundation
import WhirlGeometry

/// A linear, radial or sweep gradient of a `COLRTable`. Colours mix premultiplied, in sRGB.
struct COLRGradient {
    private enum Extend: Int {
        case pad, `repeat`, reflect
    }

    private let extend: Extend
    private let stops: [(location: Double, color: SIMD4<Double>)]
    /// Not finite where nothing is painted.
    private let location: (Vector) -> Double

    init(_ paint: inout COLRTable.Record, format: Int, in table: COLRTable) {
        var line: COLRTable.Record = paint.child()
        extend = Extend(rawValue: line.unsigned(1)) ?? .pad
        stops = (0..<line.unsigned(2)).map { _ in
            // A variable gradient's stop ends with an index.
            defer { _ = line.unsigned(format.isMultiple(of: 2) ? 0 : 4) }
            return (location: line.fraction(), color: table.color(from: &line))
        }.sorted { $0.location < $1.location }
        location = format < 6 ? Self.linear(&paint) : format < 8 ? Self.radial(&paint) : Self.sweep(&paint)
    }

    func color(at point: Vector) -> SIMD4<Double> {
        var along: Double = location(point)
        guard along.isFinite, let first = stops.first, let last = stops.last else { return .zero }
        let span: Double = last.location - first.location
        if extend != .pad, span > 0 {
            let turns: Double = (along - first.location) / span
            let share: Double = extend == .repeat ? turns - turns.rounded(.down) : abs(turns.remainder(dividingBy: 2))
            along = first.location + span * share
        }
        guard let next: Int = stops.firstIndex(where: { $0.location > along }) else { return last.color }
        guard next > 0 else { return first.color }
        let share: Double = (along - stops[next - 1].location) / (stops[next].location - stops[next - 1].location)
        return stops[next - 1].color * (1 - share) + stops[next].color * share
    }

    /// The third point gives the direction of the lines of equal colour.
    private static func linear(_ paint: inout COLRTable.Record) -> (Vector) -> Double {
        let start: Vector = paint.point()
        let axis: Vector = paint.point() - start
        let level: Vector = paint.point() - start
        return { ($0 - start).cross(level) / axis.cross(level) }
    }

    /// A point takes the last of the circles through it, as they go from the first circle towards the second.
    private static func radial(_ paint: inout COLRTable.Record) -> (Vector) -> Double {
        let center: Vector = paint.point()
        let radius = Double(paint.unsigned(2))
        let drift: Vector = paint.point() - center
        let growth: Double = Double(paint.unsigned(2)) - radius
        let a: Double = drift.dot(drift) - growth * growth
        return { point in
            let offset: Vector = point - center
            let b: Double = offset.dot(drift) + radius * growth
            let c: Double = offset.dot(offset) - radius * radius
            let root: Double = (b * b - a * c).squareRoot()
            let solutions: Vector = a == 0 ? Vector(repeating: c / (2 * b)) : Vector(b + root, b - root) / a
            let solution: Double = radius + solutions.max() * growth >= 0 ? solutions.max() : solutions.min()
            return radius + solution * growth >= 0 ? solution : .nan
        }
    }

    /// Angles are stored in half turns, less one.
    private static func sweep(_ paint: inout COLRTable.Record) -> (Vector) -> Double {
        let center: Vector = paint.point()
        let start: Double = paint.fraction()
        let end: Double = paint.fraction()
        return { (atan2(center.y - $0.y, center.x - $0.x) / .pi - start) / (end - start) }
    }
}
