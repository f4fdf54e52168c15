import Foundation
import Testing
import WhirlExport
import WhirlFonts
import WhirlGeometry
import WhirlGraphics
import WhirlRendering
import Workbench

private typealias Object = [String: Any]

private let page = CGRect(x: 0, y: 0, width: 800, height: 800)
private let flag = Path("0 0 m 90 10 l 70 60 l 10 40 l h")!

private func fill(_ path: Path, _ color: RGBA = .black, _ transform: CGAffineTransform = .identity) -> DisplayItem {
    DisplayItem(.fill(path, FillStyle(), .color(color)), transform: transform)
}

private func stroke(_ path: Path) -> DisplayItem {
    DisplayItem(.stroke(path, StrokeStyle(lineWidth: 3), .color(.black)))
}

/// A Lottie property at a frame, by the rules of Lottie 1.0.
private func value(_ property: Any?, at frame: Double, else fallback: [Double] = [0, 0]) -> [Double] {
    func numbers(_ value: Any?) -> [Double] {
        if let path = value as? Object ?? (value as? [Object])?.first {
            return Array((path["v"] as! [[Double]]).joined())
        }
        return value as? [Double] ?? [value as! Double]
    }
    guard let property = property as? Object else { return fallback }
    if let x = property["x"] { return value(x, at: frame) + value(property["y"], at: frame) }
    guard let keys = property["k"] as? [Object] else { return numbers(property["k"]) }
    guard let index = keys.lastIndex(where: { ($0["t"] as! Double) <= frame }) else { return numbers(keys[0]["s"]) }
    guard let first = keys[index]["o"] as? [String: Double], let second = keys[index]["i"] as? [String: Double] else {
        return numbers(keys[index]["s"])
    }
    func curve(_ axis: String, _ t: Double) -> Double {
        let handles: Double = (1 - t) * first[axis]! + t * second[axis]!
        return 3 * t * (1 - t) * handles + pow(t, 3)
    }
    let (start, end) = (keys[index]["t"] as! Double, keys[index + 1]["t"] as! Double)
    var t = 0.0
    let time: Double = (frame - start) / (end - start)
    for step in (1...30).map({ exp2(-Double($0)) }) where curve("x", t + step) < time { t += step }
    return zip(numbers(keys[index]["s"]), numbers(keys[index + 1]["s"])).map { $0 + ($1 - $0) * curve("y", t) }
}

private func transform(_ object: Object, at frame: Double) -> CGAffineTransform {
    let (anchor, position) = (value(object["a"], at: frame), value(object["p"], at: frame))
    let scale = value(object["s"], at: frame, else: [100, 100])
    let shear = CGAffineTransform(1, 0, -tan(value(object["sk"], at: frame)[0] * .pi / 180), 1, 0, 0)
    return CGAffineTransform(scaleX: scale[0] / 100, y: scale[1] / 100).translatedBy(x: -anchor[0], y: -anchor[1])
        .concatenating(shear).concatenating(.init(rotationAngle: value(object["r"], at: frame)[0] * .pi / 180))
        .concatenating(.init(translationX: position[0], y: position[1]))
}

/// The vertices and the colour of each plain shape that shows in a frame, from back to front.
private func shapes(in movie: Object, at frame: Double) -> [(points: [CGPoint], color: [Double])] {
    let layers = (movie["layers"] as! [Object]).filter { ($0["ip"] as! Double..<($0["op"] as! Double)).contains(frame) }
    return layers.flatMap { layer in
        (layer["shapes"] as! [Object]).map { group in
            let members = group["it"] as! [Object]
            let placement = transform(members.last!, at: frame).concatenating(
                transform(layer["ks"] as! Object, at: frame))
            let numbers = value(members[0]["ks"], at: frame)
            let paint = members[members.count - 2]
            return (
                stride(from: 0, to: numbers.count, by: 2).map {
                    CGPoint(x: numbers[$0], y: numbers[$0 + 1]).applying(placement)
                },
                value(paint["c"], at: frame).prefix(3) + [value(paint["o"], at: frame)[0] / 100]
            )
        }
    }.filter { $0.1[3] > 0 }.reversed()
}

@MainActor @Suite struct VectorMovieTests {
    static let assets = Result { try AssetLibrary() }

    func movie(_ ending: String, seconds: Double = 2, isPartial: Bool = false, frame: (Double) -> DisplayList) throws
        -> String
    {
        let folder = try Folder()
        let file = try ExportDestination(folder.path("a." + ending))
        let writer = VectorMovieWriter(
            to: file, schedule: try FrameSchedule(duration: seconds, format: file.format), isPartial: isPartial,
            measurer: try Self.assets.get())
        while let time = writer.nextTime { try writer.append(frame(time), frame: page, background: .clear) }
        try writer.finish()
        return try folder.text(of: "a." + ending)
    }

    fileprivate func parse(_ text: String) throws -> Object {
        try #require(JSONSerialization.jsonObject(with: Data(text.utf8)) as? Object)
    }

    /// Moves that are in the transform, worked into the points, or changes of form. Some outlast the fitter's window.
    @Test(arguments: 0..<12) func staysWithinAQuarterOfAPointAndTwoLevels(seed: Int) throws {
        var generator = SeededGenerator(state: 0x10771E + UInt64(seed))
        let waves = (0..<10).map { _ in
            (Double.random(in: 0.5...7, using: &generator), Double.random(in: 0...6, using: &generator))
        }
        func item(at time: Double) -> (path: Path, color: RGBA, transform: CGAffineTransform) {
            let w = waves.map { sin($0 * time + $1) * exp(-time / 3) }
            let move = CGAffineTransform(translationX: 400 + 200 * w[0], y: 400 + 200 * w[1])
                .scaledBy(x: 1, y: seed < 6 ? 1 : 1 + w[2] / 2).rotated(by: 4 * w[3]).scaledBy(
                    x: 0.1 + 2 * w[4], y: 1.5 + w[5])
            let color = RGBA(red: 0.5 + w[6] / 2, green: 0.5 + w[7] / 2, blue: 0.3, alpha: 0.6 + w[8] / 3)
            let bent = Path(verbs: flag.verbs, points: [Vector(40 * w[9], 0)] + flag.points.dropFirst())
            return [(flag, color, move), (flag.applying(move), color, .identity), (bent, color, move)][seed % 3]
        }
        let seconds = seed.isMultiple(of: 4) ? 5.0 : 1
        let lottie = try parse(movie("json", seconds: seconds) { [item(at: $0)].map(fill) })
        #expect((lottie["layers"] as? [Object])?.count == 1)
        for frame in stride(from: 0, to: 60 * seconds, by: 1) {
            let (path, color, move) = item(at: frame / 60)
            let played = try #require(shapes(in: lottie, at: frame).first)
            #expect(zip(played.points, path.applying(move).points).allSatisfy { (Vector($0) - $1).length <= 0.25 })
            #expect((0..<4).allSatisfy { abs(played.color[$0] - color.components[$0]) <= 2 / 255 })
        }
    }

    @Test func aSpringIsAHandfulOfKeyframes() throws {
        let text = try movie("json") { time in
            [
                fill(
                    flag, .black,
                    .init(translationX: 300 - 200 * exp(-8 * time) * (cos(9 * time) + 8 / 9 * sin(9 * time)), y: 0))
            ]
        }
        #expect((3...8).contains(text.ranges(of: "\"t\":").count))
    }

    @Test func shapesThatMoveAsOneShareTheirKeyframes() throws {
        let text = try movie("json") { time in
            [time, 0, time, time].enumerated().map {
                fill(flag, .black, .init(translationX: 99 * $1, y: 70 * Double($0)))
            }
        }
        #expect(text.ranges(of: "\"a\":1").count == 1)
        let turning = try movie("json") { time in
            ([time, 0, time] as [CGFloat]).map {
                fill(flag, .black, CGAffineTransform(translationX: 400, y: 400).rotated(by: $0))
            }
        }
        #expect(turning.ranges(of: "\"a\":1").count == 1)
    }

    @Test func aJumpHasNoPlaceBetweenItsEnds() throws {
        let lottie = try parse(movie("json") { [fill(flag.offsetBy(dx: fmod(600 * $0 + 1, 400), dy: 0))] })
        let places = stride(from: 38, to: 42, by: 0.25).map { shapes(in: lottie, at: $0)[0].points[0].x }
        #expect(places.allSatisfy { $0 > 380 || $0 < 20 }, "\(places)")
    }

    @Test func aShapeThatBlinksIsStoredOnceAndKeepsItsPlaceInTheOrder() throws {
        let colors: [RGBA] = [.black, RGBA(hex: 0xFF0000), .white]
        func shown(_ time: Double) -> [RGBA] { colors.filter { $0 != colors[1] || Int(time * 5 + 0.01) % 2 == 1 } }
        let text = try movie("json") { shown($0).map { fill(flag, $0) } }
        let lottie = try parse(text)
        #expect(text.ranges(of: "\"sh\"").count == 3)
        for frame in stride(from: 0.0, to: 120, by: 1) {
            #expect(shapes(in: lottie, at: frame).map(\.color[0]) == shown(frame / 60).map(\.red))
        }
    }

    @Test(arguments: [(0.0, 0.01, 0.0, 1.0), (0.0, 0.2, 0.8, 1.0), (0.9, 1.0, 0.0, 0.05), (0.0, 1.0, 0.5, 0.6)])
    func aTrimStaysATrim(from: Double, to: Double, lastFrom: Double, lastTo: Double) throws {
        let whole = Path(
            "100 100 m 300 0 400 300 q 200 500 l 50 400 300 300 100 200 c 500 500 m 600 500 l 600 650 l h")!
        func ends(_ time: Double) -> [Double] {
            [from + (lastFrom - from) * min(time, 1), to + (lastTo - to) * min(time, 1)]
        }
        let lottie = try parse(movie("json") { [stroke(whole.trimmedPath(from: ends($0)[0], to: ends($0)[1]))] })
        let layers = try #require(lottie["layers"] as? [Object])
        let members = (layers[0]["shapes"] as! [Object])[0]["it"] as! [Object]
        let trim = try #require(members.first { $0["ty"] as? String == "tm" })
        #expect(layers.count == 1)
        for frame in [0.0, 20, 45, 90] {
            #expect(
                zip(["s", "e"], ends(frame / 60)).allSatisfy { abs(value(trim[$0], at: frame)[0] - 100 * $1) < 0.02 })
        }
    }

    @Test(arguments: ["json", "svg"]) func textStaysText(ending: String) throws {
        let words = #"</g><script>"a\b" & 'c'"#
        let runs = try Self.assets.get().shape(words, in: Typeface(size: 20), isRightToLeft: false)
        let text = try movie(ending) { time in
            runs.map { DisplayItem(.text($0, .color(.black)), transform: .init(translationX: 50 * time, y: 50)) }
        }
        if ending == "svg" {
            #expect(text.contains(#"aria-label="&lt;/g&gt;&lt;script&gt;&quot;a\b&quot; &amp; 'c'""#))
        } else {
            let layers = try #require(parse(text)["layers"] as? [Object])
            #expect((layers[0]["shapes"] as? [Object])?[0]["nm"] as? String == words)
        }
    }

    @Test func whatAFormatCannotHoldIsRefusedByNameUnlessOutOfSight() throws {
        func frame(_ time: Double) -> DisplayList {
            [fill(flag), DisplayItem(.group(.blend(.multiply), [fill(flag.offsetBy(dx: 1100 - 200.1 * time, dy: 0))]))]
        }
        #expect(
            complaint { _ = try movie("json", frame: frame) }
                == "a Lottie file cannot hold the blend mode multiply, which the scene draws at 1.5 s; with --partial, "
                + "the rest is written")
        #expect(try shapes(in: parse(movie("json", isPartial: true, frame: frame)), at: 100).count == 2)
        #expect(try movie("svg", frame: frame).contains("mix-blend-mode:multiply"))
    }

    @Test func aBlurInPerspectiveIsRefused() {
        let tilt = ProjectionTransform(rotation: .degrees(50), axis: (0, 1, 0), size: CGSize(width: 90, height: 60))
        let list = [DisplayItem(.group(.projection(tilt), [DisplayItem(.group(.blur(radius: 9), [fill(flag)]))]))]
        #expect(
            complaint { _ = try movie("svg") { _ in list } }.contains("cannot hold a blur or a shadow in perspective"))
    }

    @Test func aViewerWithoutAnimationShowsTheFirstFrame() async throws {
        let folder = try Folder()
        for options in [["-o", "ours.png"], ["--duration", "1", "-o", "a.svg"]] {
            let run = try await whirl(["render", "labrador", "--time", "0.9", "--crop", "stage"] + options, in: folder)
            try #require(run.status == 0, "\(run.errors)")
        }
        try output(of: "rsvg-convert", "-o", folder.path("theirs.png"), folder.path("a.svg"))
        #expect(
            try Bitmap(pngAt: folder.path("ours.png")).difference(from: Bitmap(pngAt: folder.path("theirs.png"))) < 1)
    }
}
