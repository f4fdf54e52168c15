import SwiftUI
import Testing
import WhirlScenes

@testable import WhirlPlayground

final class EvenMeasurer: ContentMeasurer {
    func shape(_ text: String, in typeface: Typeface, isRightToLeft: Bool) -> [GlyphRun] {
        let glyphs = text.indices.map { index in
            Glyph(
                id: text.unicodeScalars[index].value,
                cluster: UInt32(text.utf8.distance(from: text.startIndex, to: index)),
                advance: Float(0.5 * typeface.size + typeface.letterSpacing))
        }
        var traits = FontFace.Traits()
        traits.weight = typeface.weight
        traits.isItalic = typeface.isItalic
        let file = FontFile(path: "\(typeface.design)", weight: typeface.weight, isItalic: typeface.isItalic)
        let face = FontFace(file: file, cssFamilies: "serif", traits: traits)
        return [GlyphRun(string: text, face: face, attributes: .init(size: typeface.size), glyphs: glyphs)]
    }

    func embeddingLevels(of paragraph: [Unicode.Scalar]) -> [Int8] { paragraph.map { _ in 0 } }
    func fontFamily(named name: String, in folders: [URL]) -> FontFamily? { nil }
    func outline(of run: GlyphRun) -> Path { Path() }
    func pictures(in run: GlyphRun) -> [(png: Data, frame: Box)] { [] }
    func artwork(atPath path: String) -> (artwork: Artwork, omissions: [String]) {
        (Artwork(bitmapAt: path, size: CGSize(width: 100, height: 100)), [])
    }
}

let sceneSize = CGSize(width: 1000, height: 720)

/// A scene that takes no real time, so that a busy machine cannot cut a frame short or make a replay count as slow.
/// `SlowSceneTests` has a scene that does both.
@MainActor
private final class UntimedScene: RunningScene {
    let host: ViewHost

    init(_ host: ViewHost) { self.host = host }

    func frame(for request: FrameRequest) -> SceneFrame {
        var request = request
        request.budget = nil
        var frame = host.frame(for: request)
        frame.report.replayCost = 0
        return frame
    }
}

@MainActor
func galleryScene(@ViewBuilder _ content: @escaping () -> some View) -> GalleryScene {
    let host = ViewHost(measurer: EvenMeasurer(), imageFolders: [URL(filePath: "/")], content: content)
    return GalleryScene(
        name: "test", title: "", explanation: "", family: "", arguments: ["test"], scene: UntimedScene(host))
}

@MainActor
func galleryScene(named name: String) throws -> GalleryScene {
    galleryScene(try #require(Catalog.entries.first { $0.name == name }).makeView)
}

@MainActor
func runner(_ galleryScene: GalleryScene, _ arguments: [String], overlays: Set<Overlay> = []) throws -> ScriptRunner {
    let player = Player(galleryScene.scene, size: sceneSize)
    player.overlays = overlays
    let actions = try zip(arguments, arguments.dropFirst()).filter { ScriptAction.options.contains($0.0) }.map(
        ScriptAction.init)
    return ScriptRunner(actions, player: player)
}

extension SceneFrame {
    var texts: [String] { report.accessibilityElements.filter { $0.role == .text }.map(\.label) }
}

/// A bar that slides 100 points in a second, a slider, and a square that follows a drag and keeps its length.
struct Bits: View {
    var sliderFirst = false
    @State private var isMoved = false
    @State private var amount = 0.0
    @State private var spot = CGPoint.zero
    @State private var farthest: CGFloat = 0

    var body: some View {
        VStack {
            if sliderFirst { Slider(value: .constant(0)) { Text("New") } }
            Rectangle().frame(width: 10, height: 10).offset(x: isMoved ? 100 : 0)
            Button("It's @ 1") { withAnimation(.linear(duration: 1)) { isMoved.toggle() } }
            Slider(value: $amount, in: 0...100, step: 1) { Text("a=b") }.frame(width: 127)
            Text("\(Int(amount)) \(Int(spot.x)) \(Int(farthest))")
            Color.red.frame(width: 200, height: 200).accessibilityIdentifier("pad")
                .gesture(
                    DragGesture(minimumDistance: 0).onChanged {
                        spot = $0.location
                        farthest = max(farthest, $0.location.x)
                    })
        }
    }
}
