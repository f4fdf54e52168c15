import Foundation
import Testing

/// The test polygons of mapbox/earcut, where they lie beside the repository.
@Suite struct FixtureTests {
    static let folder = URL(fileURLWithPath: #filePath + "/../../../../../shared/earcut-fixtures").standardized
    static let files = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    /// Their rings cross.
    static let invalid = ["bad-hole.json", "water.json", "water-huge.json"]

    @Test(.enabled(if: !files.isEmpty), arguments: files.filter { $0.hasSuffix(".json") })
    func everyRotationIsCoveredOnce(file: String) throws {
        let data = try Data(contentsOf: Self.folder.appendingPathComponent(file))
        var figure = Figure(rings: try JSONDecoder().decode([[Figure.Point]].self, from: data), evenOdd: true)
        // Map coordinates are far from the origin, where pixels are not.
        let origin = figure.points[0].rounded(.down)
        figure = figure.map { $0 - origin }
        let areas = figure.doubledAreas.map { abs($0) / 2 }
        for _ in 0..<4 {
            figure = figure.map { [-$0.y, $0.x] }
            let (probe, isExact) = figure.earClipped()
            #expect(isExact != Self.invalid.contains(file))
            if isExact {
                #expect(figure.fault(in: probe) == nil)
                #expect(abs(probe.ink - (2 * areas[0] - areas.reduce(0, +))) <= 1e-9 * areas[0])
            }
            #expect(figure.fault(antialiased: false) == nil)
        }
    }
}
