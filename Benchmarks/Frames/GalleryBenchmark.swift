import Foundation
import WhirlFonts
import WhirlPlayground
import WhirlViews

/// Times the whole gallery window on each tutorial scene, against a refresh at 60 Hz. It needs a display.
@MainActor
func measureGallery() throws {
    let assets: AssetLibrary = try AssetLibrary()
    let refresh: Double = 1000 / 60
    let scenes: [GalleryScene] = BenchmarkCase.tutorialScenes.map { name in
        let subject: BenchmarkCase = .scene(name)
        let host = ViewHost(measurer: assets, imageFolders: subject.imageFolders, content: subject.makeView)
        return GalleryScene(name: name, title: name, explanation: "", family: "Tutorials", arguments: [], scene: host)
    }
    let playground = try Playground(scenes: scenes, size: CGSize(width: 1280, height: 860), assets: assets)
    Report.begin("Gallery window", "Median, ms", "95th percentile, ms", "Refresh, ms", "Ratio")
    for (index, name) in BenchmarkCase.tutorialScenes.enumerated() {
        let times: [Double] = playground.measureFrames(ofScene: index, count: 130).dropFirst(10).map { 1000 * $0 }
            .sorted()
        let slow: Double = times[times.count * 95 / 100]
        Report.row("`\(name)`", figures: [times[times.count / 2], slow, refresh, slow / refresh])
    }
}
