import WhirlFonts
import WhirlRendering
import WhirlSDL

/// Runs `whirl bench`: plays scenes through whole frames, from input to presentation, and times each stage.
@MainActor
package struct BenchmarkRunner {
    /// Enough to fill the caches and let the driver compile its shaders.
    private static let warmUpFrames: Int = 10

    package var frameCount: Int = 240
    /// Whether every cache is discarded before each frame.
    package var isCold: Bool = false
    private let renderer: Renderer
    private let window: Window?
    private let assets: AssetLibrary

    /// - Parameter usesVSync: whether to draw in a window, at its display's rate.
    package init(size: CGSize, scale: Double, usesVSync: Bool, assets: AssetLibrary) throws {
        self.assets = assets
        window = usesVSync ? try Window(title: "Whirl bench", size: size, rasterizer: assets) : nil
        renderer = try window?.renderer ?? Renderer(offscreen: PixelSize(size, scale: scale), rasterizer: assets)
        renderer.onWarning = { printDiagnostic("warning: " + $0) }
    }

    package func summary(of scenes: [BenchmarkReport.Scene]) -> BenchmarkReport {
        BenchmarkReport(renderer: renderer.name, device: renderer.device, scenes: scenes)
    }

    /// - Parameter progress: called after each frame, with the number of frames measured so far.
    package func measure(
        _ name: String, player: Player, script: [ScriptAction], start: Double,
        captureOptions: CaptureOptions = CaptureOptions(),
        progress: (Int) -> Void
    )
        throws -> BenchmarkReport.Scene
    {
        player.isCold = isCold
        player.scale = window?.scale ?? player.scale
        var driver = try BenchmarkDriver(player: player, script: script, start: start)
        if captureOptions.crop != nil { player.show(start, withAccessibility: true) }
        let composer = try FrameComposer(player: player, options: captureOptions, measurer: assets)
        let clip: Effect = captureOptions.crop == nil ? .plain : .clip(Path(composer.region), FillStyle())
        var pacer = FramePacer()
        var costs: [FrameCost] = []
        for index in -Self.warmUpFrames..<frameCount {
            let time: Double = try driver.prepareNextFrame()
            if isCold { renderer.discardCaches() }
            let cost = FrameCost(on: renderer, scale: player.scale) {
                player.show(time)
                return ([DisplayItem(.group(clip, composer.displayList))], composer.background)
            } finish: {
                renderer.present()
                renderer.finish()
                if let window { pacer.wait(rate: window.refreshRate) }
            }
            try player.throwIfFailed()
            if let refusal: RenderError = cost.statistics.refusal { throw refusal }
            if window?.nextEvents(timeout: 0).contains(.quit) == true {
                throw SceneFailure(description: "the window was closed")
            }
            if index >= 0 { costs.append(cost) }
            progress(costs.count)
        }
        return BenchmarkReport.Scene(name: name, costs: costs)
    }
}
