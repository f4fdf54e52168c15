import Foundation
import Testing
import WhirlExport
import WhirlFonts
import WhirlGeometry
import WhirlGraphics
import WhirlRendering
import WhirlSDL
import Workbench

private let page = CGRect(x: 0, y: 0, width: 120, height: 120)
private let red = RGBA(hex: 0xFF3B30)
private let blue = RGBA(hex: 0x007AFF)
private let disc = Path(ellipseIn: CGRect(x: 20, y: 20, width: 70, height: 70))
private let square = Path(CGRect(x: 45, y: 45, width: 60, height: 60))
private let star = Path { path in
    path.addLines((0..<5).map { CGPoint(Vector(60, 60) + Vector(angle: Double($0) * 0.8 * .pi) * 45) })
    path.closeSubpath()
}
private let wave = Path("15 90 m 40 0 60 60 q 70 130 90 -10 105 70 c")!
private let turn = CGAffineTransform(translationX: 50, y: -10).rotated(by: 0.6).scaledBy(x: 0.8, y: 0.8)

private func fill(_ path: Path, _ color: RGBA = blue) -> DisplayItem {
    DisplayItem(.fill(path, FillStyle(), .color(color)))
}

private func group(_ effect: Effect, _ items: DisplayItem...) -> DisplayItem { DisplayItem(.group(effect, items)) }

private func shaded(
    _ geometry: GradientPaint.Geometry, _ stops: [(RGBA, Double)], _ spread: GradientPaint.Spread = .pad
) -> DisplayList {
    let paint = Paint.gradient(
        GradientPaint(stops: stops.map { .init(color: $0, location: $1) }, geometry: geometry, spread: spread))
    return [
        DisplayItem(.fill(disc, FillStyle(), paint), transform: turn),
        DisplayItem(.stroke(wave, StrokeStyle(lineWidth: 8), paint), transform: .init(scaleX: 1, y: 1.2)),
    ]
}

private let samples: [String: DisplayList] = {
    let center = CGPoint(x: 55, y: 55)
    let dashes = StrokeStyle(lineWidth: 6, lineCap: .round, lineJoin: .round, dash: [14, 9, 2], dashPhase: 5)
    let tilt = ProjectionTransform(rotation: .degrees(50), axis: (0, 1, 0), size: page.size)
    let shadow = Shadow(color: red.faded(by: 0.8), radius: 4, offset: CGSize(width: 6, height: 3))
    let swap = ColorTransform(red: SIMD4(0, 0, 1, 0), green: SIMD4(1, 0, 0, 0.1), blue: SIMD4(0, 1, 0, 0))
    let mesh = MeshPaint(
        columns: 2,
        vertices: zip([[0, 0], [1, 0], [0, 1], [1, 1]], [red, blue, .black, .clear]).map(MeshPaint.Vertex.init),
        frame: disc.boundingRect)
    var samples: [String: DisplayList] = [
        "non-zero": [fill(star)],
        "even-odd": [DisplayItem(.fill(star, FillStyle(eoFill: true), .color(red.faded(by: 0.6))), transform: turn)],
        "miters": [fill(star), DisplayItem(.stroke(star, StrokeStyle(lineWidth: 7), .color(red.faded(by: 0.5))))],
        "dashes": [DisplayItem(.stroke(wave, dashes, .color(red)), transform: turn)],
        "squeezed pen": [
            DisplayItem(.stroke(disc, StrokeStyle(lineWidth: 12), .color(red)), transform: .init(1, 0, 0.3, 0.4, 0, 30))
        ],
        "linear": shaded(
            .linear(start: CGPoint(x: 30, y: 20), end: CGPoint(x: 80, y: 70)),
            [(red, 0), (blue, 0.5), (.black, 0.5), (.clear, 1)]),
        "radial": shaded(.radial(center: center, startRadius: 10, endRadius: 40), [(red, 0), (blue, 1)]),
        "elliptical": shaded(
            .radial(center: center, startRadius: 5, endRadius: 40, aspect: 0.5), [(red, 0), (blue, 1)]),
        "mesh": [DisplayItem(.fill(disc, FillStyle(), .mesh(mesh)), transform: turn)],
        "inward": shaded(.radial(center: center, startRadius: 40, endRadius: 10), [(red, 0.2), (blue, 0.9)]),
        "repeated": shaded(.linear(start: center, end: CGPoint(x: 70, y: 60)), [(red, 0.2), (blue, 1)], .repeat),
        "mirrored": shaded(.radial(center: center, startRadius: 27, endRadius: 17), [(red, 0.2), (blue, 1)], .mirror),
        "tiles": [
            group(
                .tiles(TileGrid(tileSize: CGSize(width: 10, height: 8), area: page.insetBy(dx: 13, dy: 13))),
                fill(Path(CGRect(x: 1, y: 2, width: 5, height: 4))))
        ],
        "angular": shaded(.angular(center: center, startAngle: 1, endAngle: -4), [(red, 0), (blue.faded(by: 0.5), 1)]),
        "perspective": [
            group(.projection(tilt), fill(disc), DisplayItem(.stroke(star, StrokeStyle(lineWidth: 4), .color(red))))
        ],
        "blurs in perspective": [
            group(.projection(tilt), group(.blur(radius: 5), fill(disc)), group(.shadow(shadow), fill(star)))
        ],
        "tiles in perspective": [
            group(
                .projection(tilt),
                group(
                    .tiles(TileGrid(tileSize: CGSize(width: 20, height: 20), area: page.insetBy(dx: 13, dy: 13))),
                    fill(Path(CGRect(x: 1, y: 2, width: 9, height: 9)))))
        ],
        "opacity": [group(.opacity(0.5), fill(disc), fill(square, red))],
        "clip": [
            group(.clip(star, FillStyle(eoFill: true)), fill(disc)), group(.clip(square, FillStyle()), fill(disc, red)),
        ],
        "mask": [group(.mask([fill(star, RGBA.black.faded(by: 0.7))]), fill(disc))],
        "shadow": [DisplayItem(.group(.shadow(shadow), [fill(star)]), transform: turn)],
        "blur": [group(.blur(radius: 3), fill(star))],
        "recolor": [group(.recolor(swap), fill(star, red))],
        "hole in the background": [fill(star), group(.blend(.destinationOut), fill(square))],
        "colour matrix": [group(.filter(PixelFilter(swap)), fill(star, red), fill(square))],
        "threshold": [
            group(
                .filter(.alphaThreshold(min: 0.5, max: 1, color: red)),
                group(.blur(radius: 3), fill(disc), fill(square)))
        ],
        "backdrop": [fill(star), group(.backdropBlur(radius: 2), fill(square))],
        "material": [
            fill(star), fill(disc, red),
            group(
                .clip(disc, FillStyle()),
                group(
                    .backdropBlur(radius: 2, tone: ToneCurve(levels: [0.1, 0.5, 0.3, 0.8], saturation: 0.7)),
                    fill(square))),
        ],
        "not finite": [fill(Path("0 0 m nan 5 l 9 90 l h " + star.description)!)],
    ]
    for mode: BlendMode in [.multiply, .screen, .colorDodge, .hue, .sourceAtop, .destinationOver, .destinationOut] {
        samples["\(mode)"] = [fill(star, .black), group(.isolate, fill(disc), group(.blend(mode), fill(square, red)))]
    }
    let around: [String: Effect] = [
        "a clip": .clip(disc, FillStyle()), "a rectangle": .clip(Path(page.insetBy(dx: 30, dy: 30)), FillStyle()),
        "a mask": .mask([fill(disc, RGBA.black.faded(by: 0.7))]), "an opacity": .opacity(0.6),
    ]
    for (name, effect) in around {
        let blends = [group(.blend(.multiply), fill(square, red)), group(.blend(.difference), fill(wave, red))]
        samples["blends in " + name] = [fill(star), DisplayItem(.group(effect, blends))]
    }
    return samples
}()

@MainActor
@Suite struct SVGTests {
    static let assets = Result { try AssetLibrary() }
    static let renderer = Result {
        try Renderer(offscreen: PixelSize(width: 240, height: 240), rasterizer: assets.get())
    }

    func svg(_ list: DisplayList, frame: CGRect = page, width: String? = nil) throws -> String {
        try SVGDocument(
            list, frame: frame, background: .clear, width: width.map(PhysicalLength.init),
            measurer: Self.assets.get()
        ).text
    }

    /// Between our picture and rsvg's.
    func difference(_ list: DisplayList) throws -> Double {
        let folder = try Folder()
        let renderer = try Self.renderer.get()
        let document = try SVGDocument(list, frame: page, background: .white, scale: 2, measurer: Self.assets.get()) {
            list, size in
            try renderer.resize(to: size)
            renderer.draw(list, scale: 1, background: .clear)
            return try renderer.readPixels()
        }
        try renderer.resize(to: PixelSize(width: 240, height: 240))
        try ExportDestination(folder.path("a.svg")).write(document.data)
        try output(of: "rsvg-convert", "-o", folder.path("a.png"), folder.path("a.svg"))
        renderer.draw(list, scale: 2, background: .white)
        return try renderer.readPixels().difference(from: Bitmap(pngAt: folder.path("a.png")))
    }

    @Test(arguments: samples.keys.sorted()) func rsvgDrawsWhatWeDraw(name: String) throws {
        // rsvg blurs with three boxes, whose sigma here is 5.5 pixels and not 6.
        #expect(try difference(samples[name]!) < (name == "blur" ? 3 : 2))
    }

    @Test func embedsAnImageOnce() throws {
        let folder = try Folder()
        let image = Bitmap(width: 40, height: 20) { x, y in SIMD4(UInt8(6 * x), UInt8(12 * y), 90, 200) }
        try ExportDestination(folder.path("i.png")).write(image.pngData())
        let content = DisplayItem.Content.image(file: folder.path("i.png"), size: CGSize(width: 50, height: 70))
        let list = [DisplayItem(content), DisplayItem(content, transform: turn)]
        #expect(try difference(list) < 3)
        #expect(try svg(list).ranges(of: "base64").count == 1)
    }

    @Test func keepsCurvesAndWritesAnOutlineOnce() throws {
        let stroke = DisplayItem(.stroke(wave, StrokeStyle(), .color(red)))
        let canvas = group(
            .clip(Path(page.insetBy(dx: -30, dy: -30)), FillStyle()), group(.isolate, fill(wave), stroke))
        let text = try svg([canvas])
        #expect(text.contains(#" d="M15,90Q40,0 60,60C70,130 90,-10 105,70""#))
        #expect(text.matches(of: /<[a-z]+/).map(\.output) == ["<svg", "<path"])
        #expect(try svg([fill(wave), group(.opacity(0.5), stroke)]).ranges(of: "<path").count == 1)
    }

    @Test func aMaterialDoesNotCopyThoseBesideIt() throws {
        let panes = (0..<12).map {
            group(.backdropBlur(radius: 20), fill(Path(CGRect(x: 0, y: 10 * $0, width: 120, height: 8))))
        }
        #expect(try svg([fill(star, red)] + panes).ranges(of: "#ff3b30").count == 13)
    }

    @Test func cropsAndTakesAPhysicalWidth() throws {
        let outside = fill(Path(CGRect(x: 0, y: 0, width: 44, height: 44)))
        let text = try svg([outside, fill(square)], frame: CGRect(x: 45, y: 45, width: 60, height: 75), width: "120mm")
        #expect(text.contains(#"width="120mm" height="150mm" viewBox="0 0 60 75""#))
        #expect(text.matches(of: /\sd="(.*)"/).map(\.output.1) == ["M0,0L60,0L60,60L0,60Z"])
    }

    @Test(arguments: ["120", "mm", "-3cm", "0in", "nanmm", "1e99mm", "12 feet", ""]) func refusesOtherLengths(
        text: String
    ) {
        #expect(complaint { _ = try PhysicalLength(text) }.hasPrefix("'\(text)' is not a length"))
    }

    /// A viewer has no such weight of Quicksand, and perhaps no colour font.
    @Test(arguments: [("Rag", "<path", 12.0), ("🍎🐕", "<image", 20)])
    func glyphsThatAViewerCannotSetAreEmbedded(line: String, element: String, tolerance: Double) throws {
        let typeface = Typeface(size: 44, weight: 900, design: .rounded)
        let run = try Self.assets.get().shape(line, in: typeface, isRightToLeft: false)[0]
        let list = [DisplayItem(.text(run, .color(blue)), transform: .init(translationX: 4, y: 70))]
        let text = try svg(list)
        #expect(text.contains(element) && text.contains("aria-label=\"\(line)\"") && !text.contains("<text"))
        #expect(try difference(list) < tolerance)
    }

    @Test func textStaysText() throws {
        let line = "</text>&\"é\"\u{0}<\u{301}"
        let run = try Self.assets.get().shape(line, in: Typeface(size: 17, weight: 700), isRightToLeft: false)[0]
        let item = DisplayItem(.text(run, .color(.black)), transform: .init(translationX: 0, y: 50))
        let text = try svg([item])
        let folder = try Folder()
        #expect(text.contains(">&lt;/text&gt;&amp;&quot;é&quot; &lt;\u{301}</text>"))
        #expect(text.contains(#"font-family="Inter, sans-serif" font-size="16.49" font-weight="700""#))
        try folder.write("a.svg", text)
        try output(of: "rsvg-convert", folder.path("a.svg"))
    }
}
