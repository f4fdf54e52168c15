import SwiftUI
import Testing
@_exported import ViewPlayer
import WhirlScenes

let scenesFolder = URL(filePath: #filePath).appending(path: "../../../scenes").standardized

extension Player {
    /// Plays a bundled scene at the size that `whirl render` gives it.
    convenience init(_ name: String) throws {
        let entry = try #require(Catalog.entries.first { $0.name == name })
        self.init(width: 1000, height: 720, imageFolders: [scenesFolder.appending(path: entry.folder)]) {
            entry.makeView()
        }
    }
}

extension Path {
    var outlines: [[SIMD2<Double>]] {
        var polylines = Polylines()
        try? Flattener().flatten(self, transform: ProjectionTransform(), clip: nil, into: &polylines)
        return polylines.contours.map { Array(polylines.points[$0.range]) }
    }
}

extension [SIMD2<Double>] {
    var edges: [(a: SIMD2<Double>, b: SIMD2<Double>)] { indices.map { (self[$0], self[($0 + 1) % count]) } }
}
