import WhirlTessellation

/// A named polygon, as rings of points, to triangulate or fill.
struct Workload {
    typealias Point = SIMD2<Double>
    typealias Ring = [Point]

    var name: String
    var rings: [Ring]

    var points: [SIMD2<Double>] { rings.flatMap { $0 } }
    var ringEnds: [Int] { rings.reduce(into: []) { $0.append(($0.last ?? 0) + $1.count) } }

    var path: Path {
        Path { path in
            for ring in rings { path.addLines(ring.map { CGPoint($0) }) }
        }
    }

    var polylines: Polylines {
        var polylines = Polylines()
        polylines.points = points
        polylines.contours = zip([0] + ringEnds, ringEnds).map { Polylines.Contour(range: $0..<$1, isClosed: true) }
        return polylines
    }
}

extension Workload {
    /// The JSON files in a folder, or none if there is no such folder.
    static func fixtures(in folder: String) throws -> [Workload] {
        guard FileManager.default.fileExists(atPath: folder) else { return [] }
        return try FileManager.default.contentsOfDirectory(atPath: folder).sorted().filter { $0.hasSuffix(".json") }.map
        { file in
            let data = try Data(contentsOf: URL(fileURLWithPath: folder + "/" + file))
            return Workload(name: String(file.dropLast(5)), rings: try JSONDecoder().decode([Ring].self, from: data))
        }
    }

    init(name: String, path: Path) throws {
        var polylines = Polylines()
        try Flattener().flatten(path, transform: ProjectionTransform(), clip: nil, into: &polylines)
        self.init(name: name, rings: polylines.contours.map { Array(polylines.points[$0.range]) })
    }

    /// A corridor that winds outwards, as wide as the gaps between its turns.
    static func spiral(_ count: Int, turns: Double) -> Workload {
        func wall(offset: Double) -> Ring {
            (0..<count / 2).map { (index: Int) in
                let turn: Double = turns * Double(index) / Double(count / 2)
                let radius: Double = 10 + 10 * turn + offset
                return Point(angle: 2 * Double.pi * turn) * radius
            }
        }
        return Workload(
            name: "spiral of \(Int(turns.rounded())) turns", rings: [wall(offset: 5) + wall(offset: 0).reversed()])
    }

    static func comb(_ count: Int) -> Workload {
        let heights: [Double] = [1, 1000, 1000, 1]
        let teeth: Ring = (0..<count - 2).map { (index: Int) in Point(Double(index / 2), heights[index % 4]) }
        return Workload(name: "comb", rings: [teeth + [Point(Double(count / 2), 0), .zero]])
    }

    static func star(_ count: Int) -> Workload {
        let ring: Ring = (0..<count).map { (index: Int) in
            let angle: Double = 2 * Double.pi * Double(index) / Double(count)
            return Point(angle: angle) * (index.isMultiple(of: 2) ? 1000 : 400)
        }
        return Workload(name: "star", rings: [ring])
    }

    /// The default curve of the `spirograph` scene.
    static var spirograph: Workload {
        let ring: Ring = stride(from: 0, through: 19.001, by: 0.01).map { (angle: Double) in
            let arm = Point(angle: angle) * 50
            let pen = Point(angle: -angle / 1.5) * 25
            return arm + pen + 300
        }
        return Workload(name: "spirograph", rings: [ring])
    }

    /// The figure of the `cog-star-rings` scene.
    static func cogStarRings() throws -> Workload {
        let centre = SIMD2<Double>(150, 200)
        var path = Path()
        for (teeth, tips, valleys, rounding) in [(30, 120.0, 114.0, 6.0), (10, 96, 22.8, 3.6)] {
            var wheel = Path()
            for step in 0..<2 * teeth {
                let angle: Angle = .degrees(58.5 + 180 * Double(step) / Double(teeth))
                let isTip: Bool = step % 2 == 0
                wheel.addRelativeArc(
                    center: CGPoint(centre + SIMD2(angle: angle.radians) * (isTip ? tips : valleys)), radius: rounding,
                    startAngle: angle - .degrees(isTip ? 81 : 126), delta: .degrees(isTip ? 162 : -108))
            }
            path.addPath(wheel)
        }
        for radius in [98.4, 84, 72, 18, 12] {
            path.addEllipse(
                in: CGRect(x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius))
        }
        return try Workload(name: "cog-star-rings", path: path)
    }
}
