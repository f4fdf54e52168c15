/// Colours at places from 0 to 1. As a style by itself, it runs from top to bottom.
public struct Gradient: Hashable, Sendable {
    public struct Stop: Hashable, Sendable {
        public var color: Color
        public var location: CGFloat

        public init(color: Color, location: CGFloat) {
            (self.color, self.location) = (color, location)
        }
    }

    public var stops: [Stop]

    public init(stops: [Stop]) {
        self.stops = stops
    }

    /// Evenly spaced.
    public init(colors: [Color]) {
        stops = colors.enumerated().map { Stop(color: $1, location: CGFloat($0) / CGFloat(max(colors.count - 1, 1))) }
    }

    func resolved(along geometry: ResolvedStyle.Geometry, in environment: EnvironmentValues) -> ResolvedStyle {
        let resolved: [GradientPaint.Stop] = stops.filter(\.location.isFinite).map {
            GradientPaint.Stop(color: $0.color.value(in: environment), location: $0.location)
        }
        return resolved.isEmpty ? .color(.clear) : .gradient(resolved.sorted { $0.location < $1.location }, geometry)
    }
}

extension Gradient: ShapeStyle {
    public func resolve(in environment: EnvironmentValues) -> LinearGradient {
        LinearGradient(gradient: self, startPoint: .top, endPoint: .bottom)
    }
}

public struct AnyGradient: ShapeStyle, Hashable, Sendable {
    let gradient: Gradient

    public init(_ gradient: Gradient) {
        self.gradient = gradient
    }

    public func resolve(in environment: EnvironmentValues) -> Gradient { gradient }
}

/// A gradient with a direction, which is both a style and a view.
protocol PlacedGradient: PrimitiveStyle {
    var gradient: Gradient { get }
    var geometry: ResolvedStyle.Geometry { get }
}

extension PlacedGradient {
    func resolved(in environment: EnvironmentValues) -> ResolvedStyle {
        gradient.resolved(along: geometry, in: environment)
    }
}
