extension Color {
    /// A colour's components in one environment, as gamma-encoded sRGB from 0 to 1.
    public struct Resolved: Hashable, Sendable, ShapeStyle {
        public var red: Float
        public var green: Float
        public var blue: Float
        public var opacity: Float

        public init(red: Float, green: Float, blue: Float, opacity: Float = 1) {
            self.red = red
            self.green = green
            self.blue = blue
            self.opacity = opacity
        }

        public func resolve(in environment: EnvironmentValues) -> AnyShapeStyle { AnyShapeStyle(Color(self)) }
    }

    /// A colour that has these components in both schemes.
    public init(_ resolved: Resolved) {
        self.init(
            red: Double(resolved.red), green: Double(resolved.green), blue: Double(resolved.blue),
            opacity: Double(resolved.opacity))
    }

    /// The same colour, in both schemes.
    public init(cgColor: CGColor) {
        self.init(rgba: cgColor.value)
    }

    /// The same colour, in both schemes.
    @_disfavoredOverload
    public init(_ cgColor: CGColor) {
        self.init(cgColor: cgColor)
    }

    /// The colour as it is in the light scheme. Never nil.
    public var cgColor: CGColor? { CGColor(value: value(in: EnvironmentValues())) }

    /// The components under an environment's colour scheme and tint.
    public func resolve(in environment: EnvironmentValues) -> Resolved {
        let color: RGBA = value(in: environment)
        return Resolved(
            red: Float(color.red), green: Float(color.green), blue: Float(color.blue), opacity: Float(color.alpha))
    }
}

extension Color: CustomStringConvertible {
    /// The light scheme's components, as in `#FF3B30FF`.
    public var description: String {
        let value: RGBA = value(in: EnvironmentValues())
        return "#"
            + [value.red, value.green, value.blue, value.alpha].map {
                String(format: "%02X", Int((255 * ($0 > 0 ? min($0, 1) : 0)).rounded()))
            }.joined()
    }
}
