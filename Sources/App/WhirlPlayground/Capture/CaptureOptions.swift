import WhirlExport

/// The crop, scale and background with which a scene is exported or benchmarked.
package struct CaptureOptions {
    /// The accessibility identifier of the view to keep; nil keeps the whole scene.
    package var crop: String?
    /// Whether a view that is larger than the scene is scaled down to fit, as it is in the window.
    package var fitsContent: Bool = false
    /// Pixels per point.
    package var scale: Double = 1
    /// Nil means white, or black for a scene that prefers the dark scheme.
    package var background: RGBA?
    /// An SVG's width on paper.
    package var width: PhysicalLength?
    /// Whether a vector movie goes on past what its format cannot hold.
    package var isPartial: Bool = false
    /// Whether to draw the device around the scene.
    package var showsOutline: Bool = false
    /// From 1 to 100, for a movie that gives up detail to be small.
    package var quality: Int?

    package init() {}
}
