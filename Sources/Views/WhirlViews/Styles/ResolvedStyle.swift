/// A style that no longer depends on the environment, only on the bounds of what it paints. The update resolves it, an
/// element animates it, and drawing places it and paints with it.
enum ResolvedStyle: Equatable, Sendable {
    /// Points are fractions of the painted bounds, radii are in points and angles in radians.
    enum Geometry: Equatable {
        case linear(start: UnitPoint, end: UnitPoint)
        case radial(center: UnitPoint, startRadius: Double, endRadius: Double)
        case elliptical(center: UnitPoint, startFraction: Double, endFraction: Double)
        case angular(center: UnitPoint, startAngle: Double, endAngle: Double)
    }

    case color(RGBA)
    /// Has at least one stop, and its stops are sorted by location.
    case gradient([GradientPaint.Stop], Geometry, MixingSpace)
    indirect case mesh(ResolvedMesh)
    indirect case tiles(ImageTiles)
    indirect case shader(ResolvedShader)
    indirect case modified(ResolvedStyle, StyleModifier)

    func placed(in bounds: CGRect) -> PlacedStyle { PlacedStyle(style: self, bounds: bounds) }

    /// Nil for a mesh, an image or a shader.
    var middleColor: RGBA? {
        switch self {
        case .color(let color): color
        case .gradient(let stops, let geometry, let space):
            GradientPaint(stops: stops, geometry: geometry.placed(in: .zero), space: space).color(at: 0.5)
        case .modified(let base, _): base.middleColor
        case .mesh, .tiles, .shader: nil
        }
    }

    func faded(by opacity: Double) -> ResolvedStyle {
        switch self {
        case .mesh, .tiles, .shader, .modified: .modified(self, .opacity(opacity))
        case .color(let color): .color(color.faded(by: opacity))
        case .gradient(let stops, let geometry, let space):
            .gradient(
                stops.map { GradientPaint.Stop(color: $0.color.faded(by: opacity), location: $0.location) }, geometry,
                space)
        }
    }
}

extension ResolvedStyle: SampledByName {
    var namedValues: KeyValuePairs<String, Any> {
        switch self {
        case .color(let color): ["color": color]
        case .shader(let shader): shader.namedValues
        default: ["style": middleColor ?? RGBA.clear]
        }
    }
}

extension ResolvedStyle.Geometry {
    func placed(in bounds: CGRect) -> GradientPaint.Geometry {
        switch self {
        case .linear(let start, let end): .linear(start: start.point(in: bounds), end: end.point(in: bounds))
        case .radial(let center, let start, let end):
            .radial(center: center.point(in: bounds), startRadius: start, endRadius: end)
        case .elliptical(let center, let start, let end):
            .radial(
                center: center.point(in: bounds), startRadius: start * bounds.width, endRadius: end * bounds.width,
                aspect: bounds.isEmpty ? 1 : bounds.height / bounds.width)
        case .angular(let center, let start, let end):
            .angular(center: center.point(in: bounds), startAngle: start, endAngle: end)
        }
    }

    var numbers: SIMD4<Double> {
        get {
            switch self {
            case .linear(let start, let end): SIMD4(start.x, start.y, end.x, end.y)
            case .radial(let center, let start, let end), .angular(let center, let start, let end),
                .elliptical(let center, let start, let end):
                SIMD4(center.x, center.y, start, end)
            }
        }
        set {
            let point = UnitPoint(x: newValue.x, y: newValue.y)
            switch self {
            case .linear: self = .linear(start: point, end: UnitPoint(x: newValue.z, y: newValue.w))
            case .radial: self = .radial(center: point, startRadius: newValue.z, endRadius: newValue.w)
            case .elliptical: self = .elliptical(center: point, startFraction: newValue.z, endFraction: newValue.w)
            case .angular: self = .angular(center: point, startAngle: newValue.z, endAngle: newValue.w)
            }
        }
    }
}

extension ResolvedStyle: Animatable {
    /// A style as numbers: colours in premultiplied Oklab and, for a gradient, the stops' locations and the geometry.
    /// Vectors of different lengths add to NaN, which makes `AnimatedValue` jump instead of animating.
    struct Vector: VectorArithmetic {
        /// Set in place of `several` for one part, so that a colour animates with no allocation.
        fileprivate var only: SIMD4<Double>?
        private var several: [SIMD4<Double>] = []

        init(parts: [SIMD4<Double>]) {
            if parts.count == 1 { only = parts[0] } else { several = parts }
        }

        var parts: [SIMD4<Double>] { only.map { [$0] } ?? several }

        static var zero: Vector { Vector(parts: []) }

        static func + (lhs: Vector, rhs: Vector) -> Vector { lhs - rhs.scaled(by: -1) }

        static func - (lhs: Vector, rhs: Vector) -> Vector {
            var difference: Vector = lhs
            difference._subtract(rhs, scaledBy: 1)
            return difference
        }

        mutating func scale(by rhs: Double) { self = Vector(parts: parts.map { $0 * rhs }) }

        mutating func _subtract(_ other: Vector, scaledBy factor: Double) {
            if let own: SIMD4<Double> = only, let part: SIMD4<Double> = other.only {
                only = own - part * factor
            } else if only == nil, other.only == nil, several.count == other.several.count {
                for index in several.indices { several[index] -= other.several[index] * factor }
            } else {
                self = Vector(parts: [SIMD4(repeating: .nan)])
            }
        }

        var magnitudeSquared: Double { parts.reduce(0) { $0 + ($1 * $1).sum() } }
    }

    var animatableData: Vector {
        get {
            switch self {
            case .color(let color): Vector(parts: [color.premultipliedOklab])
            case .mesh(let mesh): Vector(parts: mesh.numbers)
            case .tiles: .zero
            case .shader(let shader): Vector(parts: shader.numbers)
            case .modified(let base, let modifier): Vector(parts: base.animatableData.parts + modifier.numbers)
            case .gradient(let stops, let geometry, _):
                Vector(
                    parts: stops.flatMap { [$0.color.premultipliedOklab, SIMD4(repeating: $0.location)] } + [
                        geometry.numbers
                    ])
            }
        }
        set {
            switch self {
            case .color: self = .color(RGBA(premultipliedOklab: newValue.only ?? newValue.parts[0]))
            case .gradient(let stops, var geometry, let space):
                let moved: [GradientPaint.Stop] = stops.indices.map {
                    GradientPaint.Stop(
                        color: RGBA(premultipliedOklab: newValue.parts[2 * $0]), location: newValue.parts[2 * $0 + 1].x)
                }
                geometry.numbers = newValue.parts[2 * stops.count]
                self = .gradient(moved.sorted { $0.location < $1.location }, geometry, space)
            case .mesh(var mesh):
                mesh.numbers = newValue.parts
                self = .mesh(mesh)
            case .tiles: break
            case .shader(var shader):
                shader.numbers = newValue.parts
                self = .shader(shader)
            case .modified(var base, var modifier):
                let count: Int = modifier.numbers.count
                base.animatableData = Vector(parts: newValue.parts.dropLast(count))
                modifier.numbers = newValue.parts.suffix(count)
                self = .modified(base, modifier)
            }
        }
    }
}
