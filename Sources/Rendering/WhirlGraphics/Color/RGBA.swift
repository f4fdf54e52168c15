/// A colour in gamma-encoded sRGB with straight alpha, each from 0 to 1.
package struct RGBA: Hashable, Codable, Sendable {
    package var red: Double
    package var green: Double
    package var blue: Double
    package var alpha: Double

    package static let clear: RGBA = RGBA(red: 0, green: 0, blue: 0, alpha: 0)
    package static let black: RGBA = RGBA(hex: 0x000000)
    package static let white: RGBA = RGBA(hex: 0xFFFFFF)

    /// Clamps each component to 0...1; NaN becomes 0.
    package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
        func unit(_ value: Double) -> Double { value > 0 ? min(value, 1) : 0 }
        self.red = unit(red)
        self.green = unit(green)
        self.blue = unit(blue)
        self.alpha = unit(alpha)
    }

    package init(hex: UInt32, alpha: Double = 1) {
        func channel(_ shift: UInt32) -> Double { Double(hex >> shift & 0xFF) / 255 }
        self.init(red: channel(16), green: channel(8), blue: channel(0), alpha: alpha)
    }

    package var components: SIMD4<Double> { SIMD4(red, green, blue, alpha) }

    package func faded(by opacity: Double) -> RGBA {
        RGBA(red: red, green: green, blue: blue, alpha: alpha * opacity)
    }
}
