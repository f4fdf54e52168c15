// The greys of iOS 18's controls.
extension Color {
    /// A slider's track.
    static let trackFill: Color = Color(light: fill(0x787880, 0.2), dark: fill(0x787880, 0.36))
    /// A switch that is off.
    static let switchFill: Color = Color(light: fill(0x787880, 0.16), dark: fill(0x787880, 0.32))
    /// A stepper, and a bordered button that is disabled.
    static let buttonFill: Color = Color(light: fill(0x767680, 0.12), dark: fill(0x767680, 0.24))
    static let disabledLabel: Color = Color.secondary.opacity(0.5)
    /// A sheet, or a row of a grouped list, which in the dark scheme is lighter than the scene.
    static let raisedBackground: Color = Color(light: 0xFFFFFF, dark: 0x1C1C1E)
    static let popoverBackground: Color = Color(light: 0xFFFFFF, dark: 0x2C2C2E)
    static let groupedBackground: Color = Color(light: 0xF2F2F7, dark: 0x000000)
    /// What lies over the scene behind a sheet or an alert.
    static let dimming: Color = Color(light: fill(0x000000, 0.2), dark: fill(0x000000, 0.48))

    private static func fill(_ hex: UInt32, _ opacity: Double) -> RGBA { RGBA(hex: hex).faded(by: opacity) }
}
