import WhirlRendering

/// How long each stage of one frame took, in seconds. Making a value draws the frame and times it.
package struct FrameCost {
    package enum Stage: String, CaseIterable {
        /// Input, the update of nodes, layout and drawing to the display list.
        case scene
        /// Planning, tessellation and compositing.
        case tessellate
        /// Submitting, presenting and waiting for the GPU.
        case draw
        /// The sum of the other three.
        case frame
    }

    package let scene: Double
    package let tessellate: Double
    package let draw: Double
    package let statistics: RenderStatistics

    /// - Parameters:
    ///   - makePicture: the scene stage.
    ///   - finish: whatever follows the submission and counts as drawing.
    @MainActor
    package init(
        on renderer: Renderer, scale: Double, makePicture: () -> (list: DisplayList, background: RGBA),
        finish: () -> Void
    ) {
        let start: ContinuousClock.Instant = .now
        let picture: (list: DisplayList, background: RGBA) = makePicture()
        scene = (.now - start) / .seconds(1)
        statistics = renderer.draw(picture.list, scale: scale, background: picture.background)
        finish()
        tessellate = statistics.tessellationSeconds
        draw = (.now - start) / .seconds(1) - scene - tessellate
    }

    package subscript(stage: Stage) -> Double {
        switch stage {
        case .scene: scene
        case .tessellate: tessellate
        case .draw: draw
        case .frame: scene + tessellate + draw
        }
    }
}
