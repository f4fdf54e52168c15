import WhirlGeometry

/// The last stage of a frame: gives its passes to the device, in pieces if the whole would keep the device too long.
@MainActor
struct Submission {
    /// The side, in pixels, of the grid on which a shader with loops is tried.
    private static let probeSide: Double = 24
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
        let count: Double = min(try estimatedTime(of: pass, in: box) / Self.timePerBand, box.size.y).rounded(.up)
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

    /// Runs the shader for a grid of positions all over the box, on a corner of the box that is left as it was.
    private func estimatedTime(of pass: RenderPass, in box: Box) throws(RenderError) -> Duration {
        let corner: Box = box.intersection(Box(lower: box.lower, upper: box.lower + Self.probeSide))
        var probe: RenderTarget.Batch = pass.batches[0]
        guard var call: MetalCall = probe.state.metalCall, box.area > 4 * corner.area else { return .zero }
        call.toPicture = Affine(onto: corner).inverse.then(Affine(onto: box)).then(call.toPicture)
        probe.state.shader = .metal(call)
        probe.state.scissor = corner
        probe.state.blending = .keep
        probe.backdrop = []
        func estimate() throws(RenderError) -> Duration {
            let start: ContinuousClock.Instant = .now
            try device.submit(pass.with([probe], clears: false))
            return (.now - start) * (box.area / corner.area)
        }
        // The first draw also waits for earlier work, and for the driver's compiler.
        let first: Duration = try estimate()
        return first < Self.timePerBand ? first : min(first, try estimate())
    }
}
