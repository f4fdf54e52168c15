import Foundation
import Testing
import WhirlExport
import WhirlFonts
import WhirlGeometry
import WhirlGraphics
import WhirlRendering
import Workbench

/// The stand-ins for other builds of ffmpeg are checked in, since a test cannot safely run a file that it wrote.
@Suite(.serialized) struct FaultTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    func write(_ frames: [Bitmap], to name: String, ffmpeg: String? = nil) throws {
        let standIns = URL(filePath: #filePath).deletingLastPathComponent().path + "/OtherFFmpeg/"
        let movie = try MovieWriter(
            to: ExportDestination(folder.path(name)), duration: Double(frames.count), rate: 1,
            searchPath: ffmpeg.map { standIns + $0 } ?? ProcessInfo.processInfo.environment["PATH"] ?? "")
        for frame in frames { try movie.append(frame) }
        try movie.finish()
    }

    func picture(_ isInked: (Int, Int) -> Bool) -> Bitmap {
        Bitmap(width: 20, height: 20) { isInked($0, $1) ? [0, 0, 255, 255] : .zero }
    }

    @Test func noFrameOfAGIFShowsInAnother() throws {
        let full = picture { _, _ in true }
        let none = picture { _, _ in false }
        let corner = picture { $0 + $1 < 9 }
        let frames = [full, corner, full, full, none, picture { $1 == 15 || $0 == 9 && $1 < 15 }, full]
        try write(frames, to: "a.gif")
        let decoded = [
            try output(of: "convert", folder.path("a.gif"), "-coalesce", "-depth", "8", "rgba:-"),
            try output(
                of: "ffmpeg", "-v", "error", "-i", folder.path("a.gif"), "-pix_fmt", "rgba", "-f", "rawvideo", "-"),
        ]
        for bytes in decoded {
            let matches = stride(from: 3, to: bytes.count, by: 4).map { bytes[$0] } == frames.flatMap(\.pixels).map(\.w)
            #expect(matches)
        }
    }

    @Test func anMP4NamesItsColours() throws {
        try write([picture(<)], to: "a.mp4")
        let tags = try output(
            of: "ffprobe", "-v", "error", "-show_entries", "stream=color_space,color_transfer,color_primaries", "-of",
            "csv=p=0", folder.path("a.mp4"))
        #expect(String(decoding: tags, as: UTF8.self).hasPrefix("bt709,iec61966-2-1,bt709"))
    }

    @Test func anotherH264EncoderIsUsedOrTheMissingOnesAreNamed() throws {
        try write([picture(<)], to: "a.mp4", ffmpeg: "OpenH264")
        #expect(try folder.text(of: "a.mp4").contains("-c:v libopenh264"))
        #expect(
            complaint { try write([picture(<)], to: "a.mp4", ffmpeg: "FullDisk") }.contains("libx264 or libopenh264"))
    }

    @Test func aFullDiskIsNamed() throws {
        #expect(
            complaint { try write([picture(<)], to: "a.gif", ffmpeg: "FullDisk") }
                == "cannot write \(folder.path("a.gif")): No space left on device")
        #expect(try folder.names().isEmpty)
    }

    @Test(arguments: [2, 6, 0, 4], ["None", "PNG"]) func aPNGOf16BitsIsRead(colorType: Int, interlace: String) throws {
        let expected = Bitmap(width: 19, height: 13) { x, y in
            let level = UInt8(x * 7 + y * 9)
            let isGray = colorType & 2 == 0
            return [level, isGray ? level : UInt8(x), isGray ? level : 200, colorType & 4 == 0 ? 255 : UInt8(y + 1)]
        }
        try folder.write("in.rgba", expected.pixels.withUnsafeBytes { Data($0) })
        try output(
            of: "convert", "-size", "19x13", "-depth", "8", folder.path("in.rgba"), "-strip", "-interlace", interlace,
            "-define", "png:bit-depth=16", "-define", "png:color-type=\(colorType)", folder.path("a.png"))
        #expect(try Bitmap(pngAt: folder.path("a.png")) == expected)

        try folder.write("cut.png", try Data(contentsOf: URL(filePath: folder.path("a.png"))).dropLast(40))
        #expect(throws: RenderError.self) { try Bitmap(pngAt: folder.path("cut.png")) }
    }

    @MainActor @Test(arguments: [1e39, 1e300, -1e300, .greatestFiniteMagnitude, .infinity, .nan])
    func anSVGHoldsFiniteNumbers(huge: Double) throws {
        let disc = Path(ellipseIn: CGRect(x: 10, y: 10, width: 50, height: 50))
        let plain = DisplayItem(.fill(disc, FillStyle(), .color(.black)))
        let far = CGPoint(x: huge, y: 5)
        let geometries: [GradientPaint.Geometry] = [
            .linear(start: .zero, end: far), .radial(center: far, startRadius: 0, endRadius: huge),
        ]
        let stops: [GradientPaint.Stop] = [.init(color: .black, location: 0), .init(color: .white, location: 1)]
        let effects: [Effect] = [
            .blur(radius: huge), .shadow(Shadow(color: .black, radius: 1, offset: CGSize(width: huge, height: 0))),
            .recolor(ColorTransform(red: [huge, 0, 0, 0], green: .zero, blue: .zero)),
        ]
        let styles = [StrokeStyle(lineWidth: huge), StrokeStyle(lineWidth: 2, dash: [huge, 1], dashPhase: huge)]
        let list =
            styles.map { DisplayItem(.stroke(disc, $0, .color(.black))) }
            + geometries.map {
                DisplayItem(.fill(disc, FillStyle(), .gradient(GradientPaint(stops: stops, geometry: $0))))
            }
            + effects.map { DisplayItem(.group($0, [plain])) }
            + [DisplayItem(.group(.plain, [plain]), transform: CGAffineTransform(1, 0, 0, huge, 0, -20 * huge)), plain]
        let text = try SVGDocument(
            list, frame: CGRect(x: 0, y: 0, width: 99, height: 99), background: .clear, measurer: AssetLibrary()
        ).text
        #expect(text.contains("<path") && !text.contains(/(?i)[^a-z](inf|nan)|e\+(39|[4-9]\d|\d{3})/), "\(text)")
    }
}
