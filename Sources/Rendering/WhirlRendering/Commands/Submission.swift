import WhirlGeometry

/// The last stage of a frame: gives its passes to the device, in pieces if the whole would keep the device too long.
@MainActor
struct Submission {
    /// The grid on which a shader with loops is tried.
    private static let probeSize: PixelSize = PixelSize(width: 24, height: 24)
    /// Drivers reset a GPU whose draw call takes a few seconds.
    private static let timePerBand: Duration = .milliseconds(50)

    let device: any RenderDevice
    /// If given, the pieces are waited for, and it beats between them.
    let pulse: Pulse?

    /// Whether the passes may take long enough to need a pulse.
    static func mayBeSlow(_ passes: [RenderPass]) -> Bool {
        passes.reduce(0) { $0 + $1.load } > 3 * RenderTarget.loadPerSlice
            || passes.contains { $0.batches.contains(where: \.hasLoops) }
    }

    func submit(_ passes: [RenderPass]) throws(RenderError) {
        var load: Double = 0
        for pass in passes.lazy.flatMap(\.slices) {
            if pass.batches.first?.hasLoops == true { try submitInBands(pass) } else { try device.submit(pass) }
            load += pass.load
            guard let pulse, load >= RenderTarget.loadPerSlice else { continue }
            device.finish()
            try pulse.beatIfDue()
            load = 0
        }
    }

    /// Nothing tells how long a shader's loops take but running them. So a few pixels are timed first, which also finds
    /// a loop that never ends before it has run for every pixel.
    private func submitInBands(_ pass: RenderPass) throws(RenderError) {
        let batch: RenderTarget.Batch = pass.batches[0]
        guard let box: Box = batch.state.scissor else { return }
        try device.submit(pass.with([], clears: true))
        let count: Double = min(try estimatedTime(of: batch, in: box) / Self.timePerBand, box.size.y).rounded(.up)
        let height: Double = (box.size.y / max(count, 1)).rounded(.up)
        for top in stride(from: box.lower.y, to: box.upper.y, by: height) {
            var band: RenderTarget.Batch = batch
            band.state.scissor = Box(lower: Vector(box.lower.x, top), upper: Vector(box.upper.x, top + height))
                .intersection(box)
            band.backdrop = band.backdrop.map { $0.intersection(band.state.scissor ?? box) }
            try device.submit(pass.with([band], clears: false))
            try pulse?.beatIfDue()
        }
    }

    /// Runs the shader for a grid of positions all over the box. It draws them in a texture of their own, since a driver
    /// skips the work for colours that go nowhere.
    private func estimatedTime(of batch: RenderTarget.Batch, in box: Box) throws(RenderError) -> Duration {
        let grid = Box(Self.probeSize)
        guard var call: MetalCall = batch.state.metalCall, box.area > 4 * grid.area else { return .zero }
        call.toPicture = Affine(onto: grid).inverse.then(Affine(onto: box)).then(call.toPicture)
        let target = RenderTarget(texture: try device.makeTargetTexture(size: Self.probeSize, isFiltered: false))
        target.fill(grid, with: call, reading: batch.state.texture, blending: .over)
        guard let probe: RenderPass = target.takePass() else { return .zero }
        func estimate() throws(RenderError) -> Duration {
            let start: ContinuousClock.Instant = .now
            try device.submit(probe)
            return (.now - start) * (box.area / grid.area)
        }
        // The first draw also waits for earlier work, and for the driver's compiler.
        let first: Duration = try estimate()
        try pulse?.beatIfDue()
        return first < Self.timePerBand ? first : min(first, try estimate())
    }
}
