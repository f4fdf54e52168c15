import WhirlGeometry

/// A separable Gaussian blur: a layer is convolved across and then down. It is halved beforehand until few taps are
/// needed, so a wide blur takes no more taps than a narrow one.
extension Compositor {
    /// Enough clear space around a layer for any kernel.
    static let widestMargin: Double = 2 * Double(BatchShader.mostTaps)

    /// Only a layer that is not halved is convolved directly.
    static func margin(ofSharpLayerFor blur: GaussianBlur) -> Double {
        BlurKernel.halvings(for: blur.sigma.max()) == 0
            ? BlurKernel(sigma: blur.sigma.x).margin : LayerPool.narrowestMargin
    }

    /// Calls `use` with a blurred copy of a layer, and the transform that brings the copy back to the layer's size and
    /// place. The blur's offset is ignored.
    /// - Parameters:
    ///   - level: The layer's. The steps take the next `blur.levelCount` levels.
    ///   - isSilhouette: Whether the copy is to be white, with only the layer's alpha.
    @discardableResult
    func withBlurred(
        _ layer: Surface, level: Int, by blur: GaussianBlur, isSilhouette: Bool = false,
        use: (Surface, Affine) throws(RenderError) -> Void
    )
        throws(RenderError) -> LayerLease?
    {
        guard !layer.clip.isEmpty else { return nil }
        let across = BlurKernel(sigma: blur.sigma.x)
        let down = BlurKernel(sigma: blur.sigma.y)
        let placement = Affine(x: Vector(across.scale, 0), y: Vector(0, down.scale), origin: blur.anchor)
        let last: Int = level + blur.levelCount
        var lease: LayerLease?
        try halve(
            layer.moved(by: -blur.anchor), times: SIMD2(across.halvings, down.halvings), level: level + 1,
            margin: across.margin
        ) {
            small throws(RenderError) in
            try convolve(
                small, with: across, along: Vector(1, 0), isSilhouette: isSilhouette, level: last - 1,
                margin: down.margin
            ) {
                smeared throws(RenderError) in
                lease = try convolve(
                    smeared, with: down, along: Vector(0, 1), isSilhouette: isSilhouette, level: last,
                    margin: LayerPool.narrowestMargin
                ) {
                    blurred throws(RenderError) in try use(blurred, placement)
                }
            }
        }
        return lease
    }

    private func halve(_ layer: Surface, times: SIMD2<Int>, level: Int, margin: Double, then use: Use)
        throws(RenderError)
    {
        guard times.max() > 0 else { return try use(layer) }
        let scale = Vector(times.x > 0 ? 0.5 : 1, times.y > 0 ? 0.5 : 1)
        let request = LayerPool.Request(
            bounds: layer.clip.scaled(by: scale).roundedOut, level: level, content: .filteredPicture,
            margin: times.max() == 1 ? margin : LayerPool.narrowestMargin)
        try layers.withLayer(request) { half throws(RenderError) in
            half.draw(
                half.clip.scaled(by: 1 / scale), of: layer,
                placement: Affine(x: Vector(scale.x, 0), y: Vector(0, scale.y)), blending: .replace)
            try halve(half, times: times &- 1, level: level + 1, margin: margin, then: use)
        }
    }

    @discardableResult
    private func convolve(
        _ layer: Surface, with kernel: BlurKernel, along axis: Vector, isSilhouette: Bool, level: Int, margin: Double,
        then use: Use
    )
        throws(RenderError) -> LayerLease?
    {
        let request = LayerPool.Request(
            bounds: layer.clip.outset(by: axis * kernel.reach), level: level, content: .filteredPicture, margin: margin)
        return try layers.withLayer(request) { sum throws(RenderError) in
            sum.draw(
                sum.clip, of: layer,
                shader: .convolution(weights: kernel.weights, isVertical: axis.x == 0, isSilhouette: isSilhouette),
                blending: .replace)
            try use(sum)
        }
    }
}
