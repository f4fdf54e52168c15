import Foundation
import Testing
import WhirlRendering
import WhirlScenes
import Workbench

@Suite(.serialized) struct SceneSVGTests {
    static let tutorials = Catalog.entries.filter { $0.family != "Showcase" }.map(\.name)

    @Test(arguments: tutorials) func rsvgDrawsTheSameStage(scene: String) async throws {
        let folder = try Folder()
        for file in ["ours.png", "a.svg"] {
            let run = try await whirl(
                ["render", scene, "--time", "0.7", "--crop", "stage", "--scale", "2", "-o", file], in: folder)
            try #require(run.status == 0, "\(run.errors)")
        }
        try output(of: "rsvg-convert", "-o", folder.path("theirs.png"), folder.path("a.svg"))
        let difference = try Bitmap(pngAt: folder.path("ours.png")).difference(
            from: Bitmap(pngAt: folder.path("theirs.png")))
        #expect(difference < 5)
    }
}
