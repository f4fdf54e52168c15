extension Color {
    /// Gamma-encoded sRGB.
    public struct Resolved: Hashable, Sendable, ShapeStyle {
        public var red: Float
        public var green: Float
        public var blue: Float
        public var opacity: Float

        public init(red: Float, green: Float, blue: Float, opacity: Float = 1) {
            (self.red, self.green, self.blue, self.opacity) = (red, green, blue, opacity)
        }

        public func resolve(in environment: EnvironmentValues) -> AnyShapeStyle { AnyShapeStyle(Color(self)) }
    }

    public init(_ resolved: Resolved) {
        self.init(
            red: Double(resolved.red), green: Double(resolved.green), blue: Double(resolved.blue),
            opacity: Double(resolved.opacity))
    }

    /// There is no asset catalogue here, so this is grey, with a warning.
    public init(_ name: String, bundle: Bundle? = nil) {
        self = .gray
        guard MainQueue.isCurrent else { return }
        MainActor.assumeIsolated {
            ViewGraph.current?.post(.warning("the colour \"\(name)\" belongs to an asset catalogue, so grey is drawn"))
        }
    }

    public init(cgColor: CGColor) {
        self.init(rgba: cgColor.value)
    }

    @_disfavoredOverload
    public init(_ cgColor: CGColor) {
        self.init(cgColor: cgColor)
    }

    public var cgColor: CGColor? { CGColor(value: value(in: EnvironmentValues())) }

    public func resolve(in environment: EnvironmentValues) -> Resolved {
        let color: RGBA = value(in: environment)
        return Resolved(
            red: Float(color.red), green: Float(color.green), blue: Float(color.blue), opacity: Float(color.alpha))
    }
}

public struct CGColor: Hashable, Sendable {
    fileprivate let value: RGBA

    fileprivate init(value: RGBA) {
        self.value = value
    }

    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        value = RGBA(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Always red, green, blue and alpha.
    public var components: [CGFloat]? { [value.red, value.green, value.blue, value.alpha] }
}

// swift-format-ignore: TypeNamesShouldBeCapitalized
/// What `#colorLiteral` makes.
public typealias _ColorLiteralType = UIColor

extension UIColor {
    public typealias Component = UnsafeMutablePointer<CGFloat>?

    private var value: RGBA { color.value(in: EnvironmentValues()) }

    public var cgColor: CGColor { CGColor(value: value) }

    public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        UIColor(red: value.red, green: value.green, blue: value.blue, alpha: alpha)
    }

    @discardableResult
    public func getRed(_ red: Component, green: Component, blue: Component, alpha: Component) -> Bool {
        for (pointer, component) in zip([red, green, blue, alpha], cgColor.components ?? []) {
            pointer?.pointee = component
        }
        return true
    }

    @discardableResult
    public func getHue(_ hue: Component, saturation: Component, brightness: Component, alpha: Component) -> Bool {
        let channels: [Double] = [value.red, value.green, value.blue]
        let peak: Int = channels.indices.max { channels[$0] < channels[$1] } ?? 0
        let range: Double = channels[peak] - (channels.min() ?? 0)
        let lean: Double = range > 0 ? (channels[(peak + 1) % 3] - channels[(peak + 2) % 3]) / range : 0
        hue?.pointee = (Double(2 * peak + 6) + lean).truncatingRemainder(dividingBy: 6) / 6
        saturation?.pointee = range > 0 ? range / channels[peak] : 0
        brightness?.pointee = channels[peak]
        alpha?.pointee = value.alpha
        return true
    }
}
