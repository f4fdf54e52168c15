import WhirlGeometry

/// A sequence of draw calls into one render target: the unit that is submitted to the device.
package struct RenderPass {
    package let target: RenderTarget
    /// The boxes of whole pixels to clear first.
    package let cleared: [Box]
    /// Premultiplied.
    package let clearColor: Bitmap.Pixel
    package let batches: [RenderTarget.Batch]

    /// A rough cost in pixels. Changing the render target counts as a few draw calls.
    var load: Double {
        batches.reduce(4 * RenderTarget.pixelsPerDrawCall) { $0 + $1.load + RenderTarget.pixelsPerDrawCall }
    }

    /// The pass as several, each of which takes at most a few hundredths of a second without a GPU. A batch with
    /// loops, whose time is not known, is a pass by itself.
    var slices: [RenderPass] {
        var parts: [[RenderTarget.Batch]] = [[]]
        var load: Double = 0
        for batch in batches {
            if load > RenderTarget.loadPerSlice || batch.hasLoops && load > 0 {
                parts.append([])
                load = 0
            }
            parts[parts.count - 1].append(batch)
            load += batch.hasLoops ? .infinity : batch.load + RenderTarget.pixelsPerDrawCall
        }
        return parts.enumerated().map { with($1, clears: $0 == 0) }
    }

    func with(_ batches: [RenderTarget.Batch], clears: Bool) -> RenderPass {
        RenderPass(target: target, cleared: clears ? cleared : [], clearColor: clearColor, batches: batches)
    }
}
