import Foundation
import WhirlGeometry

/// A timing curve from (0, 0) to (1, 1), which maps the fraction of time elapsed to the fraction of the change.
public struct UnitCurve: Hashable, Sendable {
    private enum Kind: Hashable {
        case linear
        case bezier(SIMD2<Double>, SIMD2<Double>)
        case circularIn
        case circularOut
        case circularInOut
        /// The inverse of `circularInOut`.
        case circularOutIn
    }

    private let kind: Kind

    /// Constant speed.
    public static let linear: UnitCurve = UnitCurve(kind: .linear)
    /// Starts slowly: the Bézier curve with control points (0.42, 0) and (1, 1).
    public static let easeIn: UnitCurve = UnitCurve(kind: .bezier([0.42, 0], [1, 1]))
    /// Ends slowly: the Bézier curve with control points (0, 0) and (0.58, 1).
    public static let easeOut: UnitCurve = UnitCurve(kind: .bezier([0, 0], [0.58, 1]))
    /// Starts and ends slowly: the Bézier curve with control points (0.42, 0) and (0.58, 1).
    public static let easeInOut: UnitCurve = UnitCurve(kind: .bezier([0.42, 0], [0.58, 1]))
    /// A quarter circle, which starts flat and ends vertical.
    public static let circularEaseIn: UnitCurve = UnitCurve(kind: .circularIn)
    /// A quarter circle, which starts vertical and ends flat.
    public static let circularEaseOut: UnitCurve = UnitCurve(kind: .circularOut)
    /// Two quarter circles, flat at both ends and vertical in the middle.
    public static let circularEaseInOut: UnitCurve = UnitCurve(kind: .circularInOut)

    /// A cubic Bézier curve. Each x is clamped to 0...1; a y outside that range overshoots.
    public static func bezier(startControlPoint start: UnitPoint, endControlPoint end: UnitPoint) -> UnitCurve {
        UnitCurve(kind: .bezier([unit(start.x), start.y], [unit(end.x), end.y]))
    }

    /// The older name of `easeInOut`.
    public static let easeInEaseOut: UnitCurve = .easeInOut

    /// The curve with its axes swapped, which gives the time at which a fraction of the change is reached.
    public var inverse: UnitCurve {
        switch kind {
        case .linear: self
        case .bezier(let first, let second):
            .bezier(
                startControlPoint: UnitPoint(x: first.y, y: first.x),
                endControlPoint: UnitPoint(x: second.y, y: second.x))
        case .circularIn: .circularEaseOut
        case .circularOut: .circularEaseIn
        case .circularInOut: UnitCurve(kind: .circularOutIn)
        case .circularOutIn: .circularEaseInOut
        }
    }

    /// The curve's height at `progress`, which is clamped to 0...1.
    public func value(at progress: Double) -> Double {
        let u: Double = Self.unit(progress)
        switch kind {
        case .linear: return u
        case .bezier(let first, let second):
            return Self.cubic(first.y, second.y, at: Self.parameter(first.x, second.x, reaching: u))
        case .circularIn: return 1 - sqrt(1 - u * u)
        case .circularOut: return sqrt(u * (2 - u))
        case .circularInOut: return u < 0.5 ? 0.5 - sqrt(0.25 - u * u) : 0.5 + sqrt(0.25 - (1 - u) * (1 - u))
        case .circularOutIn: return u < 0.5 ? sqrt(u * (1 - u)) : 1 - sqrt(u * (1 - u))
        }
    }

    /// The curve's slope at `progress`, which is clamped to 0...1. It is infinite where a circular curve is vertical.
    public func velocity(at progress: Double) -> Double {
        let u: Double = Self.unit(progress)
        switch kind {
        case .linear: return 1
        case .bezier(let first, let second):
            // Just inside the ends, where a control point on an end would give 0 / 0.
            let s: Double = min(max(Self.parameter(first.x, second.x, reaching: u), 1e-7), 1 - 1e-7)
            return Self.slope(first.y, second.y, at: s) / Self.slope(first.x, second.x, at: s)
        case .circularIn: return u / sqrt(1 - u * u)
        case .circularOut: return (1 - u) / sqrt(u * (2 - u))
        case .circularInOut:
            let fromEnd: Double = min(u, 1 - u)
            return fromEnd / sqrt(0.25 - fromEnd * fromEnd)
        case .circularOutIn: return abs(0.5 - u) / sqrt(u * (1 - u))
        }
    }

    /// As a scene would write it.
    var name: String {
        let names: [UnitCurve: String] = [
            .linear: "linear", .easeIn: "easeIn", .easeOut: "easeOut", .easeInOut: "easeInOut",
            .circularEaseIn: "circularEaseIn", .circularEaseOut: "circularEaseOut",
            .circularEaseInOut: "circularEaseInOut",
        ]
        if let name: String = names[self] { return name }
        guard case .bezier(let first, let second) = kind else { return "circularEaseInOut.inverse" }
        return "timingCurve(\([first.x, first.y, second.x, second.y].map(\.shortText).joined(separator: ", ")))"
    }

    private static func unit(_ value: Double) -> Double { value > 0 ? min(value, 1) : 0 }

    private static func cubic(_ first: Double, _ second: Double, at s: Double) -> Double {
        3 * s * (1 - s) * (first * (1 - s) + second * s) + s * s * s
    }

    private static func slope(_ first: Double, _ second: Double, at s: Double) -> Double {
        3 * (first * (1 - s) * (1 - s) + 2 * (second - first) * s * (1 - s) + (1 - second) * s * s)
    }

    /// Finds the Bézier parameter for an x by Newton's method, with bisection where a step would leave the bracket.
    private static func parameter(_ first: Double, _ second: Double, reaching x: Double) -> Double {
        var low: Double = 0
        var high: Double = 1
        var s: Double = x
        for _ in 0..<60 {
            let error: Double = cubic(first, second, at: s) - x
            if abs(error) < 1e-12 { break }
            if error > 0 { high = s } else { low = s }
            let guess: Double = s - error / slope(first, second, at: s)
            s = guess > low && guess < high ? guess : (low + high) / 2
        }
        return s
    }
}
