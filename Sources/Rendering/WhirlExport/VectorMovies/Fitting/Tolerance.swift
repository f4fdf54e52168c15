/// How the error that a vector movie may have is shared among a layer's tracks. At worst, the lengths add up to a
/// quarter of a point.
enum Tolerance {
    /// Along each axis, as are those of a scale and an outline.
    static let position: Double = 0.06
    static let rotation: Double = 0.04
    static let scale: Double = 0.03
    static let skew: Double = 0.02
    static let outline: Double = 0.045
    /// For a stroke's width, dashes and trim, a gradient's ends, a blur and a shadow.
    static let length: Double = 0.05
    /// For a colour's component, or an opacity. Together they make two levels.
    static let color: Double = 1 / 255
    /// Within this, two paths are taken to be one that has moved or been trimmed.
    static let likeness: Double = 0.002
}
