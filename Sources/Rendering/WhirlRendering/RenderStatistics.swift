/// The counts and times of rendering one frame, for the frame-rate panel and the benchmarks.
package struct RenderStatistics: Equatable, Sendable {
    package var triangles: Int = 0
    package var drawCalls: Int = 0
    /// The meshes that were built, and not found in the cache.
    package var tessellatedPaths: Int = 0
    /// The layers that were drawn, each step of a blur included.
    package var layers: Int = 0
    /// How often a kept layer stood in for drawing one.
    package var reusedLayers: Int = 0
    /// The share of the picture's pixels that were drawn again, from 0 to 1.
    package var redrawnShare: Double = 0
    /// Whether a moving blur may have been resampled. Drawing the same list again makes the picture exact.
    package var isProvisional: Bool = false
    /// Why the picture was left as it was, if the frame is past a limit.
    package var refusal: RenderError?
    /// Planning, tessellation and compositing: from the display list to finished triangles.
    package var tessellationSeconds: Double = 0
    /// Making the textures of new text and gradients, and submitting the triangles to the device.
    /// The GPU may not have drawn them yet.
    package var submissionSeconds: Double = 0

    package init() {}
}
