/// How a view's pixels combine with the pixels already drawn behind it.
///
/// Blending is done in gamma-encoded sRGB. `normal`, `multiply`, `screen`, `exclusion`, `plusLighter`, `sourceAtop`,
/// `destinationOver` and `destinationOut` are the quickest. The other modes first copy what is behind them.
public enum BlendMode: Hashable, Sendable {
    case normal
    case multiply
    case screen
    case overlay
    case darken
    case lighten
    case colorDodge
    case colorBurn
    case softLight
    case hardLight
    case difference
    case exclusion
    case hue
    case saturation
    case color
    case luminosity
    /// Porter-Duff: draws the view only where something has already been drawn.
    case sourceAtop
    /// Porter-Duff: draws the view behind what has already been drawn.
    case destinationOver
    /// Porter-Duff: erases what has already been drawn, in the shape of the view.
    case destinationOut
    /// Adds the two colours and subtracts white, stopping at black. An exported SVG uses `multiply` instead.
    case plusDarker
    /// Adds the two colours, stopping at white.
    case plusLighter
}

extension BlendMode: Codable {}
