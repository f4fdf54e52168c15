import Foundation
import WhirlFonts
import WhirlGraphics
import WhirlPlayground
import WhirlRendering
import WhirlSDL
import WhirlViews

/// The cost of one frame, and the time that the peer took to draw the same frame.
struct Sample {
    var cost: FrameCost
    var peerSeconds: Double
}

extension [Sample] {
    /// The median of the sum of some stages.
    func milliseconds(_ stages: FrameCost.Stage...) -> Double {
        median { sample in stages.reduce(0) { $0 + sample.cost[$1] } }
    }

    var peerMilliseconds: Double { median(\.peerSeconds) }

    private func median(_ seconds: (Sample) -> Double) -> Double { 1000 * map(seconds).sorted()[count / 2] }
}

/// Times frames as `whirl bench` does. The peer draws each frame straight afterwards, so that both meet the same load.
@MainActor
struct Harness {

    private static let size: PixelSize = PixelSize(width: 1000, height: 720)
    /// These frames are not measured, since the driver compiles its shaders during them.
    static let warmUpFrames: Int = 3
    /// The scene time at which measuring starts, by when the animations from setting the sliders have finished.
    static let start: Double = 10

    let assets: AssetLibrary
    let renderer: Renderer
    let cairo: CairoCanvas = CairoCanvas(size: size)

    init() throws {
        assets = try AssetLibrary()
        renderer = try Renderer(offscreen: Self.size, rasterizer: assets)
        renderer.onWarning = { fatalError($0) }
    }

    func measure(_ subject: BenchmarkCase, frames: Int, besideCairo: Bool = false, isCold: Bool = false) throws
        -> [Sample]
    {
        let host = ViewHost(
            measurer: assets, imageFolders: subject.imageFolders, content: subject.makeView)
        defer { host.stop() }
        let player = Player(host, size: CGSize(width: Self.size.width, height: Self.size.height))
        player.isCold = isCold
        var driver = try BenchmarkDriver(player: player, script: subject.script, start: Self.start)
        let samples: [Sample] = try (0..<Self.warmUpFrames + frames).map { _ in
            let time: Double = try driver.prepareNextFrame()
            if isCold { renderer.discardCaches() }
            let cost = FrameCost(on: renderer, scale: 1) {
                (player.show(time).displayList, .white)
            } finish: {
                renderer.finish()
            }
            let peerTime: Duration = ContinuousClock().measure {
                if besideCairo { cairo.draw(player.frame.displayList) }
            }
            return Sample(cost: cost, peerSeconds: peerTime / .seconds(1))
        }
        return samples.suffix(frames)
    }
}
