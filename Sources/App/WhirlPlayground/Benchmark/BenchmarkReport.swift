import WhirlRendering

/// What `whirl bench` prints, as JSON or as a table.
package struct BenchmarkReport: Encodable {
    /// The median, and the 99th percentile by nearest rank.
    struct Percentiles: Encodable {
        let median: Double
        let p99: Double

        init(_ values: [Double]) {
            let sorted: [Double] = values.sorted()
            median = (sorted[(sorted.count - 1) / 2] + sorted[sorted.count / 2]) / 2
            p99 = sorted[(99 * sorted.count + 99) / 100 - 1]
        }
    }

    /// The results for one scene.
    package struct Scene: Encodable {
        let name: String
        let frames: Int
        let fps: Double
        /// The median over the frames, as are the next four.
        let triangles: Int
        let drawCalls: Int
        let layersDrawn: Int
        let layersReused: Int
        /// The share of the picture that was drawn again, from 0 to 1.
        let redrawn: Double
        /// In all the frames together.
        /// No frame reads pixels back from the GPU.
        let readBacks: Int = 0
        let milliseconds: [String: Percentiles]

        /// - Parameter costs: at least one.
        init(name: String, costs: [FrameCost]) {
            self.name = name
            frames = costs.count
            fps = Double(costs.count) / costs.reduce(0) { $0 + $1[.frame] }
            func median(_ count: (RenderStatistics) -> Int) -> Int {
                Int(Percentiles(costs.map { Double(count($0.statistics)) }).median)
            }
            triangles = median(\.triangles)
            drawCalls = median(\.drawCalls)
            layersDrawn = median(\.layers)
            layersReused = median(\.reusedLayers)
            redrawn = Percentiles(costs.map(\.statistics.redrawnShare)).median
            milliseconds = Dictionary(
                uniqueKeysWithValues: FrameCost.Stage.allCases.map { stage in
                    (stage.rawValue, Percentiles(costs.map { 1000 * $0[stage] }))
                })
        }

        fileprivate var counts: [String] {
            [
                name, String(format: "%.1f", fps), "\(triangles)", "\(drawCalls)", "\(layersDrawn)", "\(layersReused)",
                String(format: "%.0f%%", 100 * redrawn),
            ]
        }
    }

    let renderer: String
    let device: String
    let scenes: [Scene]

    package var table: String {
        let stages: [String] = FrameCost.Stage.allCases.map(\.rawValue)
        let rows: [[String]] =
            [["name", "fps", "triangles", "calls", "layers", "reused", "redrawn"] + stages]
            + scenes.map { scene in
                scene.counts
                    + stages.compactMap { scene.milliseconds[$0] }.map {
                        String(format: "%.2f / %5.2f", $0.median, $0.p99)
                    }
            }
        let widths: [Int] = rows[0].indices.map { column in rows.map { $0[column].count }.max() ?? 0 }
        let lines: [String] = rows.map { row in
            zip(row, widths).enumerated().map { column, cell in
                let gap = String(repeating: " ", count: cell.1 - cell.0.count)
                return column == 0 ? cell.0 + gap : gap + cell.0
            }.joined(separator: "   ")
        }
        return
            ([
                "\(renderer) on \(Self.describe(device: device))",
                "Stages are in milliseconds: median / 99th percentile.", "",
            ] + lines)
            .joined(separator: "\n")
    }

    static func describe(device: String) -> String {
        let isProcessor: Bool = ["llvmpipe", "softpipe", "swiftshader"].contains {
            device.lowercased().contains($0)
        }
        return isProcessor ? device + ": the processor, not a GPU" : device
    }
}
