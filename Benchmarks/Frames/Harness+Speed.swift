import WhirlPlayground
import WhirlRendering

/// Frame times beside Cairo's.
extension Harness {
    func compareWithCairo() throws {
        Report.begin("Case", "Our stages", "Ours, ms", "Cairo, ms", "Ratio")
        var samples: [Sample] = []
        func run(_ subject: BenchmarkCase, frames: Int, isCold: Bool) throws {
            samples = try measure(subject, frames: frames, besideCairo: true, isCold: isCold)
            // A ratio means nothing if one side skipped the work.
            let ratio: Double = try renderer.readPixels().totalDarkness / cairo.bitmap().totalDarkness
            precondition(abs(ratio - 1) < 0.05, "we drew \(ratio) times as much ink as Cairo")
        }
        func row(_ name: String, _ stages: String, _ time: Double) {
            let peer: Double = samples.peerMilliseconds
            Report.row(name, stages, figures: [time, peer, time / peer])
        }
        try run(.heaviestSpirograph, frames: 21, isCold: true)
        row("`spirograph` at 10, 149, 150, cold", "tessellate + draw", samples.milliseconds(.tessellate, .draw))
        row("The same", "tessellate", samples.milliseconds(.tessellate))
        try run(.scene("polygon-web", ["Sides": 30]), frames: 61, isCold: true)
        row("`polygon-web` at 30 sides, cold", "frame", samples.milliseconds(.frame))
        try run(.scene("cog-star-rings", ["Teeth": 30]), frames: 201, isCold: true)
        row("`cog-star-rings`, cold", "scene + tessellate", samples.milliseconds(.scene, .tessellate))
        try run(.crowd("swarm", of: 1000), frames: 41, isCold: false)
        row("`swarm` at 1,000, warm", "scene + tessellate", samples.milliseconds(.scene, .tessellate))
    }
}

extension Bitmap {
    /// The total darkness of the picture, as a rough measure of how much was drawn.
    fileprivate var totalDarkness: Double { pixels.reduce(0) { $0 + 765 - Double($1.x) - Double($1.y) - Double($1.z) } }
}
