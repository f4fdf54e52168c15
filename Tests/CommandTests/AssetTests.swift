import Foundation
import Testing
import WhirlRendering
import Workbench

/// An app's folder with a catalogue, and the scene in a folder of its own below it.
private struct App {
    let folder: Folder

    init() throws { folder = try Folder() }

    func set(_ name: String, _ json: String) throws {
        try folder.write("App/Assets.xcassets/\(name)/Contents.json", json)
    }

    func color(_ name: String, _ light: String, dark: String? = nil) throws {
        let variant = dark.map {
            #", {"appearances": [{"appearance": "luminosity", "value": "dark"}], "color": \#($0)}"#
        }
        try set(name + ".colorset", #"{"colors": [{"idiom": "universal", "color": \#(light)}\#(variant ?? "")]}"#)
    }

    /// Runs ImageMagick in the app's folder.
    func convert(_ arguments: String...) async throws {
        try #require(try await Program(["convert"] + arguments, in: folder).finished().status == 0)
    }

    /// Draws views in a row, each in a square of 40 points.
    func draw(_ views: [String], declaring code: String = "", _ options: String...) async throws -> (
        Bitmap, errors: String
    ) {
        let cells = views.map { "(\($0)).frame(width: 40, height: 40)" }.joined(separator: "\n")
        try folder.write(
            "App/Views/Row.swift", "import SwiftUI\n\(code)\n#Preview { HStack(spacing: 0) {\n\(cells)\n} }")
        let run = try await whirl(
            ["render", "App/Views/Row.swift", "--size", "\(40 * views.count)x40", "-o", "row.png"] + options,
            in: folder,
            environment: folder.cacheEnvironment)
        try #require(run.status == 0, "\(run.errors)")
        return (try Bitmap(pngAt: folder.path("row.png")), run.errors)
    }
}

private func rgb(_ red: String, _ green: String, _ blue: String, space: String = "srgb") -> String {
    #"{"color-space": "\#(space)", "components": {"red": \#(red), "green": \#(green), "blue": \#(blue), "alpha": "1.000"}}"#
}

extension Bitmap {
    fileprivate func expect(_ hex: UInt32, cell: Int, x: Int = 20, y: Int = 20, scale: Int = 1) {
        let found = SIMD4<Int>(truncatingIfNeeded: self[scale * (40 * cell + x), scale * y])
        let error = found &- SIMD4(Int(hex >> 16), Int(hex >> 8 & 255), Int(hex & 255), 255)
        #expect(Swift.max(error.max(), -error.min()) <= 2, "cell \(cell) at \(x),\(y) is \(found)")
    }
}

@Suite(.serialized) struct AssetTests {
    @Test func colorsInEachNotationAndByEachName() async throws {
        let app = try App()
        try app.color("Text 2", rgb(#""0xFF""#, #""0x80""#, #""0x00""#), dark: rgb(#""0""#, #""1""#, #""255""#))
        try app.color("Float", rgb(#""0.200""#, "0.4", "1"))
        try app.color("Grey", #"{"color-space": "gray-gamma-22", "components": {"white": "0.600", "alpha": "1.000"}}"#)
        // sRGB's red in Display P3, by CSS Color 4.
        try app.color("Wide", rgb(#""0.9175""#, #""0.2003""#, #""0.1386""#, space: "display-p3"))
        try app.color("Group/Primary", #"{"platform": "ios", "reference": "systemGreenColor"}"#)
        try app.set("Brand", #"{"properties": {"provides-namespace": true}}"#)
        for name in ["Brand/Main", "AccentColor", "Background", "Red", "Own"] {
            try app.color(name, rgb("0", "1", "1"))
        }
        let cases: KeyValuePairs<String, UInt32> = [
            "Color.text2": 0xFF8000, "Color(.text2).colorScheme(.dark)": 0x0001FF, "Rectangle().fill(.float)": 0x3366FF,
            #"Color("grey")"#: 0x999999, #"Color(UIColor(named: "Wide")!)"#: 0xFF0000, "Color(.primary)": 0x34C759,
            "Color(.Brand.main)": 0x00FFFF, #"Color("Brand/Main")"#: 0x00FFFF, "Color.accentColor": 0x00FFFF,
            "Color(uiColor: .accent)": 0x00FFFF, "Color.background": 0x00FFFF, "Color.own": 0x00FFFF,
            // SwiftUI's and UIKit's own names keep their meaning.
            "Rectangle().fill(.background)": 0xFFFFFF, "Rectangle().fill(.red)": 0xFF3B30, "Color(.red)": 0xFF0000,
            "Color.primary": 0x000000, #"Color("Main")"#: 0x8E8E93,
        ]
        let (row, errors) = try await app.draw(
            cases.map(\.key), declaring: "extension Color { static let own = Color(.own) }")
        for (cell, entry) in cases.enumerated() { row.expect(entry.value, cell: cell) }
        #expect(errors.contains(#"no asset catalogue has the colour "Main", so grey is drawn"#))
    }

    @Test func imagesInEachFormatAndAtEachScale() async throws {
        let app = try App()
        let sets = "App/Assets.xcassets/"
        try app.set(
            "dot.imageset",
            #"{"images": [{"filename": "1.PNG", "scale": "1x"}, {"filename": "2.jpg", "scale": "2x"}, {"scale": "3x"}]}"#
        )
        try await app.convert("-size", "20x20", "xc:red", sets + "dot.imageset/1.png")
        try await app.convert("-size", "40x40", "xc:blue", sets + "dot.imageset/2.jpg")
        try app.set(
            "half.imageset",
            #"{"images": [{"filename": "h.svg"}], "properties": {"template-rendering-intent": "template"}}"#)
        try app.folder.write(
            sets + "half.imageset/h.svg",
            #"<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"><rect width="1" height="2" fill="lime"/></svg>"#
        )
        try await Program(
            ["rsvg-convert", "-f", "pdf", "-o", "App/page.pdf", sets + "half.imageset/h.svg"], in: app.folder
        ).finished()
        try await app.convert(
            "-size", "1x1", "xc:red", "xc:blue", "+append", "-define", "webp:lossless=true", "webp:App/two.png")
        try await app.convert("-size", "2x2", "xc:red", "-bordercolor", "blue", "-border", "4", "App/framed.png")
        try app.folder.write("App/Data/width.txt", "10")
        let views = [
            "Image(.dot)", "Image(.half).resizable().foregroundStyle(.black)",
            "Image(.half).renderingMode(.original).resizable()",
            #"Image("page").resizable()"#, #"Image("two").interpolation(.none).resizable()"#,
            #"Image("framed").interpolation(.none).resizable(capInsets: EdgeInsets(top: 4, leading: 4, bottom: 4, trailing: 4))"#,
            #"Image("framed").interpolation(.none).resizable(resizingMode: .tile)"#,
            #"Color.black.frame(width: UIImage(named: "dot")!.size.width)"#,
            #"Color.black.frame(width: Double(try! String(contentsOfFile: Bundle.main.path(forResource: "width", ofType: "txt")!))!)"#,
            #"Image(uiImage: UIImage(contentsOfFile: #filePath.replacing("Views/Row.swift", with: "framed.png"))!)"#,
            #"Image(uiImage: UIImage(data: try! Data(contentsOf: Bundle.module.url(forResource: "framed.png", withExtension: nil)!))!)"#,
        ]
        let (row, errors) = try await app.draw(views)
        #expect(errors.isEmpty, "\(errors)")
        let samples: [(cell: Int, x: Int, hex: UInt32)] = [
            (0, 10, 0xFF0000), (0, 9, 0xFFFFFF), (1, 19, 0), (1, 20, 0xFFFFFF), (2, 19, 0x00FF00), (3, 5, 0x00FF00),
            (3, 35, 0xFFFFFF), (4, 19, 0xFF0000), (4, 20, 0x0000FF), (5, 3, 0x0000FF), (5, 4, 0xFF0000), (7, 10, 0),
            (7, 9, 0xFFFFFF), (8, 15, 0), (8, 14, 0xFFFFFF), (9, 20, 0xFF0000), (10, 20, 0xFF0000),
        ]
        for (cell, x, hex) in samples { row.expect(hex, cell: cell, x: x) }
        row.expect(0xFF0000, cell: 6, x: 34, y: 24)
        row.expect(0x0000FF, cell: 6, x: 30, y: 24)

        let (doubled, _) = try await app.draw(views, "--scale", "2")
        doubled.expect(0x0000FF, cell: 0, x: 10, scale: 2)
        doubled.expect(0xFFFFFF, cell: 0, x: 9, scale: 2)
    }

    @Test func capsAndTilesMeetWithoutASeam() async throws {
        let app = try App()
        try app.set("Empty", "{}")
        try await app.convert("-size", "10x10", "xc:blue", "App/flat.png")
        let caps = "EdgeInsets(top: 3, leading: 3, bottom: 3, trailing: 3)"
        let (row, _) = try await app.draw([
            #"Image("flat").resizable(capInsets: \#(caps), resizingMode: .tile).scaleEffect(0.96)"#
        ])
        for x in 2..<38 { row.expect(0x0000FF, cell: 0, x: x) }
    }

    @Test func aSavedAssetReloads() async throws {
        let app = try App()
        try app.color("Sky", rgb("1", "0", "0"))
        try app.folder.write("App/A.swift", "import SwiftUI\n#Preview { Color.sky }")
        let screen = try await Screen(
            ["App/A.swift", "--bare", "--size", "99x99"], in: app.folder, environment: app.folder.cacheEnvironment)
        for color: Bitmap.Pixel in [[255, 0, 0, 255], [0, 0, 255, 255]] {
            try await wait(for: "\(color)") {
                try await screen.picture(of: CGRect(x: 2, y: 50, width: 1, height: 1))[0, 0] == color ? true : nil
            }
            try app.color("Sky", rgb("0", "0", "1"))
        }
    }

    @Test func aSetsOtherDirectionsAndLocalesAreNotShown() async throws {
        let app = try App()
        let slots = [
            #""filename": "red.png", "language-direction": "left-to-right""#,
            #""filename": "blue.png", "language-direction": "right-to-left""#,
            #""filename": "lime.png", "locale": "de""#,
        ]
        try app.set("arrow.imageset", #"{"images": [{\#(slots.joined(separator: "}, {"))}]}"#)
        for color in ["red", "blue", "lime"] {
            try await app.convert("-size", "20x20", "xc:" + color, "App/Assets.xcassets/arrow.imageset/\(color).png")
        }
        let (row, _) = try await app.draw(
            ["Image(.arrow)", #"Image(.arrow).environment(\.layoutDirection, .rightToLeft)"#], "--scale", "2")
        row.expect(0xFF0000, cell: 0, scale: 2)
        row.expect(0x0000FF, cell: 1, scale: 2)
    }

    @Test func anEndingMayHaveCapitalsAndEachUnreadableFileIsNamed() async throws {
        let app = try App()
        try app.folder.write("App/IMG_1.HEIC", Data(contentsOf: artworkFolder.appending(path: "red.heic")))
        try app.set("Empty", "{}")
        try await app.convert("-size", "9x9", "xc:blue", "App/IMG_2.Jpg")
        try await app.convert("rose:", "App/old.gif")
        try await app.convert("rose:", "rose.png")
        let cut = try Data(contentsOf: URL(filePath: app.folder.path("rose.png"))).prefix(2000)
        for name in ["cut1", "cut2"] { try app.folder.write("App/\(name).png", cut) }
        let (row, errors) = try await app.draw(
            ["IMG_1", "IMG_2", "old", "cut1", "cut2"].map { #"Image("\#($0)").resizable()"# })
        row.expect(0xFF0000, cell: 0)
        row.expect(0x0000FF, cell: 1)
        let svg = try await whirl(
            ["render", "App/Views/Row.swift", "-o", "a.svg"], in: app.folder, environment: app.folder.cacheEnvironment)
        for name in ["old.gif: it is not a PNG", "cut1.png", "cut2.png"] {
            #expect(errors.contains(name) && svg.errors.contains(name))
        }
    }
}
