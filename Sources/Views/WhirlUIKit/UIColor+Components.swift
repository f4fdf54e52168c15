extension UIColor {
    /// Where a getter writes one component; nil skips it.
    public typealias Component = UnsafeMutablePointer<CGFloat>?

    private var value: RGBA { value(in: .light) }

    public convenience init(cgColor: CGColor) { self.init(Color(cgColor: cgColor)) }

    /// The colour as it is in the light scheme.
    public var cgColor: CGColor { CGColor(value: value) }

    /// The colour with its alpha replaced.
    public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        UIColor { [self] in
            let value: RGBA = value(in: $0.userInterfaceStyle)
            return UIColor(red: value.red, green: value.green, blue: value.blue, alpha: alpha)
        }
    }

    /// Does nothing, as in UIKit outside a graphics context.
    public func setFill() { ignored("UIColor.setFill", .harmless) }
    /// Does nothing, as in UIKit outside a graphics context.
    public func setStroke() { ignored("UIColor.setStroke", .harmless) }

    /// Writes the sRGB components, as they are in the light scheme. Always returns true.
    @discardableResult
    public func getRed(_ red: Component, green: Component, blue: Component, alpha: Component) -> Bool {
        for (pointer, component) in zip([red, green, blue, alpha], cgColor.components ?? []) {
            pointer?.pointee = component
        }
        return true
    }

    /// Writes the hue, saturation, brightness and alpha from 0 to 1, as in the light scheme. Always returns true.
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
