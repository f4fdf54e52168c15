import CAllocations
import EarClip
import WhirlTessellation

/// Times `EarClip` against earcut.hpp, on the fixtures and on generated polygons at two sizes.
func compareWithEarcut(_ earcut: EarcutPeer, fixtures: [Workload]) throws {
    func compare(on workload: Workload) throws -> Comparison {
        let points: [Workload.Point] = workload.points
        let holeStarts: [Int] = workload.ringEnds.dropLast()
        var triangulator = Triangulator()
        var indices: [UInt32] = []
        let comparison = try Comparison {
            indices.removeAll(keepingCapacity: true)
            triangulator.triangulate(points, holeStarts: holeStarts, into: &indices)
        } theirs: {
            try earcut.time(workload)
        }
        Table.row(comparison, on: workload, indices: indices.count)
        return comparison
    }

    Table.heading("EarClip", "points", "triangles", "ours, µs", "earcut, µs", "ratio")
    let ratios: [Double] = try fixtures.map { try compare(on: $0).ratio }
    if !ratios.isEmpty {
        Table.row("  geometric mean", result: pow(ratios.reduce(1, *), 1 / Double(ratios.count)))
    }
    let families: [(Int) -> Workload] = [
        { .spiral($0, turns: 20) }, { .spiral($0, turns: Double($0) / 600) }, Workload.comb, Workload.star,
    ]
    for family in families {
        let small: Comparison = try compare(on: family(4096))
        let large: Comparison = try compare(on: family(40_960))
        Table.row("  ten times the points", result: large.ours / small.ours)
    }
}

/// Times even-odd fills without a fringe against GLU's tessellator.
func compareWithGLU(on workloads: [Workload]) throws {
    Table.heading("Fill without fringe, even-odd", "points", "triangles", "ours, µs", "GLU, µs", "ratio")
    for workload in workloads {
        let polylines: Polylines = workload.polylines
        let glu = GLUPeer()
        var tessellator = FillTessellator()
        var mesh = Mesh()
        let comparison = try Comparison {
            mesh.removeAll()
            try tessellator.fill(polylines, evenOdd: true, antialiased: false, clip: nil, into: &mesh)
        } theirs: {
            medianTime { glu.fill(workload) }
        }
        precondition(glu.corners > 0, "GLU made no triangles")
        Table.row(comparison, on: workload, indices: mesh.indices.count)
    }
}

/// Draws 40 frames through the public API, each moved and turned a little more, and counts the calls of `malloc`.
func countAllocations(on workloads: [Workload]) throws {
    typealias Drawing = (inout Tessellator, CGAffineTransform, inout Mesh) throws -> Void
    func count(_ name: String, _ draw: Drawing) throws {
        var tessellator = Tessellator()
        var mesh = Mesh()
        func allocations(inFrames frames: Range<Int>) throws -> Int {
            let before: Int = allocationCount()
            for frame in frames {
                let time: CGFloat = CGFloat(frame) / 100
                mesh.removeAll()
                try draw(&tessellator, CGAffineTransform(translationX: 30 * time, y: 0).rotated(by: time / 10), &mesh)
            }
            return allocationCount() - before
        }
        let counts: [Int] = try [0..<1, 1..<20, 20..<40].map(allocations)
        precondition(counts[0] > 0, "Allocations are not being counted")
        let time: Double = try medianTime { _ = try allocations(inFrames: 0..<1) }
        let cells: [String] = ["\(mesh.indices.count / 3)", Table.microseconds(time), "\(counts[0])", "\(counts[1])"]
        Table.row(name, cells, result: Double(counts[2]))
    }

    Table.heading("With fringe, and mallocs", "triangles", "ours, µs", "frame 1", "2 to 20", "21 to 40")
    for workload in workloads {
        let path: Path = workload.path
        try count(workload.name) {
            try $0.fill(path, style: FillStyle(eoFill: true), transform: $1, into: &$2)
        }
    }
    let window = CGRect(x: 0, y: 0, width: 1000, height: 720)
    let ellipse = Path(ellipseIn: CGRect(x: 100, y: 100, width: 9000, height: 500))
    let style = StrokeStyle(lineWidth: 8, lineCap: .round, dash: [20, 15])
    try count("long ellipse, dashed and clipped") {
        try $0.stroke(ellipse, style: style, transform: $1, clip: window, into: &$2)
    }
}
