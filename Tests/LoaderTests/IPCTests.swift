import Foundation
import Testing
import WhirlGeometry
import WhirlGraphics

@testable import WhirlLoader

struct IPCTests {
    let circle = Path(ellipseIn: CGRect(x: 1, y: 2, width: 30, height: 40))
    let red = RGBA(red: 1, green: 0, blue: 0, alpha: 0.5)

    @Test func everyKindOfItemArrivesWhole() {
        let gradient = Paint.gradient(
            GradientPaint(
                stops: [.init(color: red, location: 0), .init(color: .white, location: 1)],
                geometry: .radial(center: CGPoint(x: 1, y: 2), startRadius: 3, endRadius: 4)))
        let pen = StrokeStyle(
            lineWidth: 2, lineCap: .round, lineJoin: .bevel, miterLimit: 3, dash: [4, 5], dashPhase: 6)
        var traits = FontFace.Traits()
        traits.weight = 800
        traits.synthesis.slant = 0.2
        traits.bounds = Box(.zero, .one)
        let file = FontFile(path: "/a b.ttc", index: 2, weight: 700, isItalic: true)
        let face = FontFace(file: file, cssFamilies: "serif", traits: traits)
        let glyphs = [Glyph(id: 7, cluster: 0, advance: 9), Glyph(id: 8, cluster: 3, advance: 5, offset: [1, 2])]
        let leaves = [
            DisplayItem(.fill(circle, FillStyle(eoFill: true), .color(red)), transform: .init(rotationAngle: 1)),
            DisplayItem(.stroke(circle.offsetBy(dx: 1, dy: 0), pen, gradient)),
            DisplayItem(.fill(Path(), FillStyle(), gradient)),
            DisplayItem(
                .text(GlyphRun(string: "θ ≈", face: face, attributes: .init(size: 12), glyphs: glyphs), gradient)),
            DisplayItem(.image(file: "/a b.png", size: CGSize(width: 3, height: 4))),
        ]
        let effects: [Effect] = [
            .plain, .isolate, .wireframe, .opacity(0.25), .projection(ProjectionTransform(.init(scaleX: 2, y: 3))),
            .clip(circle, FillStyle()), .mask(leaves), .blur(radius: 3), .blend(.screen), .backdropBlur(radius: 2),
            .backdropBlur(radius: 2, tone: ToneCurve(levels: [0, 0.2, 0.5, 1], saturation: 2)),
            .tiles(TileGrid(tileSize: CGSize(width: 1, height: 2), area: CGRect(x: 3, y: 4, width: 5, height: 6))),
            .shader(
                ShaderEffect(
                    name: "é", folder: "/a b", usage: .distortion,
                    arguments: [
                        .numbers([1, 2, 3, 0], count: 3), .color(red), .floats([1, 2]), .colors([red]),
                        .data(Data([7])),
                        .image(Artwork(size: CGSize(width: 1, height: 2), items: leaves)),
                    ], area: CGRect(x: 1, y: 2, width: 3, height: 4), dithers: true)),
            .filter(.alphaThreshold(min: 0.1, max: 0.9, color: red)),
            .shadow(Shadow(color: red, radius: 1, offset: CGSize(width: 2, height: 3), blendMode: .multiply)),
            .recolor(ColorTransform(red: [1, 2, 3, 4], green: [5, 6, 7, 8], blue: [9, 10, 11, 12])),
        ]
        var frame = SceneFrame(displayList: leaves + effects.map { DisplayItem(.group($0, leaves)) })
        frame.report.nextChange = .infinity
        frame.report.notices = [.warning("look")]
        var encoder = FrameEncoder()
        var decoder = FrameDecoder()
        for _ in 0..<3 {
            let received = decoder.decode(encoder.encode(frame))
            #expect(received.displayList == frame.displayList)
            #expect(received.report.nextChange == .infinity && received.report.notices == frame.report.notices)
            frame.displayList.reverse()
        }
    }

    @Test func anUnchangedPathIsSentOnceAndKeepsItsStorage() throws {
        let line = Path { $0.addLines((0..<10_000).map { CGPoint(x: $0, y: $0 % 7) }) }
        let frame = SceneFrame(displayList: [DisplayItem(.stroke(line, StrokeStyle(), .color(red)))])
        var encoder = FrameEncoder()
        var decoder = FrameDecoder()
        let messages = (0..<3).map { _ in encoder.encode(frame) }
        #expect(messages[0].count > 160_000 && messages[1].count < 400 && messages[2].count < 400)
        let paths = messages.compactMap { message -> Path? in
            if case .stroke(let path, _, _) = decoder.decode(message).displayList[0].content { path } else { nil }
        }
        #expect(paths == [line, line, line])
        #expect(Set(paths.map(\.storageIdentity)).count == 1)
    }

    @Test func onlyWhatChangedIsSentAndTheRestKeepsItsVersion() {
        func dots(_ count: Int, identity: Int) -> DisplayItem {
            let list = (0..<count).map {
                DisplayItem(.fill(circle.offsetBy(dx: Double($0), dy: 0), FillStyle(), .color(red)))
            }
            return DisplayItem(.group(.isolate, list), identity: identity, version: 7 + count)
        }
        let still = dots(100, identity: 1)
        var moved = still
        moved.transform.tx = 5
        let lists = [[still], [still], [dots(1, identity: 2), moved], [moved, dots(2, identity: 2)]].map {
            [DisplayItem(.group(.plain, $0))]
        }
        var encoder = FrameEncoder()
        var decoder = FrameDecoder()
        let messages = lists.map { encoder.encode(SceneFrame(displayList: $0)) }
        let received = messages.map { decoder.decode($0).displayList }
        #expect(received == lists)
        #expect(messages[0].count > 20_000 && messages.dropFirst().allSatisfy { $0.count < 1200 })
        let versions = Set(received.map { $0[0].children.first { $0.identity == 1 }?.version })
        #expect(versions.count == 1 && !versions.contains(0))

        // Another process may use the same numbers for other content.
        encoder = FrameEncoder()
        decoder = FrameDecoder()
        #expect(
            !versions.contains(decoder.decode(encoder.encode(SceneFrame(displayList: [still]))).displayList[0].version))
    }

    @Test func eachOfManyPathsKeepsOneStorageWhereverItIsUsed() {
        let paths = (0..<500).map { circle.offsetBy(dx: Double($0), dy: 0) }
        var encoder = FrameEncoder()
        var decoder = FrameDecoder()
        var received: [Path] = []
        for step in [1, 7, 13] {
            let list = (0..<1000).map {
                DisplayItem(.fill(paths[$0 * step % 500], FillStyle(), .color(red.faded(by: 1 / Double(step)))))
            }
            let decoded = decoder.decode(encoder.encode(SceneFrame(displayList: list))).displayList
            #expect(decoded == list)
            received += decoded.compactMap { if case .fill(let path, _, _) = $0.content { path } else { nil } }
        }
        #expect(Set(received.map(\.storageIdentity)).count == 500)
    }

    @Test func aChannelCarriesLargeMessagesAndReportsItsEnd() throws {
        let (near, far) = try #require(MessageChannel.pair())
        let large = (0..<3_000_000).map { UInt8(truncatingIfNeeded: $0) }
        Thread.detachNewThread {
            for message in [large, []] { far.send(message) }
            shutdown(far.descriptor, Int32(SHUT_RDWR))
        }
        #expect(near.receive() == large)
        #expect(near.receive() == [])
        #expect(near.receive() == nil)
        near.send([1])
    }
}
