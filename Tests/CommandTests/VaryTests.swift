import Foundation
import Testing
import WhirlRendering
import Workbench

private let scene = """
    import SwiftUI

    struct ContentView: View {
        @State private var width = Double.random(in: 10...30).rounded()
        @State private var isTall = true
        @State private var shift = 0.0
        @State private var name = ""

        var body: some View {
            VStack {
                Color.red.frame(width: width, height: isTall ? 30 : 10).offset(x: shift)
                    .frame(width: 120, height: 40).accessibilityIdentifier("stage")
                Toggle("Tall", isOn: $isTall)
                Slider(value: $shift, in: 0...20).accessibilityLabel("Shift")
                TextField("Name", text: $name)
            }
            .onAppear { withAnimation(.linear(duration: 1)) { width += 40 } }
        }
    }
    """

/// Runs `whirl render` on that scene, which is in a folder called "secret".
private struct Renders {
    let folder: Folder
    private let file: String

    init() throws {
        folder = try Folder()
        file = try folder.write("secret/Bar.swift", scene)
    }

    @discardableResult
    func run(_ line: String, status: Int32 = 0) async throws -> Program {
        let words = line.replacing("FILE", with: file).split(separator: " ").map(String.init)
        let run = try await whirl(["render", file] + words, in: folder, environment: folder.cacheEnvironment)
        try #require(run.status == status, "\(run.errors)")
        return run
    }

    func picture(_ line: String) async throws -> Bitmap {
        try await run(line + " --crop stage -o out.png")
        return try Bitmap(pngAt: folder.path("out.png"))
    }

    func tool(_ arguments: String...) async throws -> String {
        try await Program(arguments, in: folder).finished().output
    }
}

extension Bitmap {
    fileprivate func tile(column: Int, row: Int = 0) -> Bitmap {
        Bitmap(width: 120, height: 40) { self[16 + 136 * column + $0, 16 + 72 * row + $1] }
    }
}

@Suite(.serialized) struct VaryTests {
    @Test func eachTileIsThePictureOfItsOwnCommand() async throws {
        let renders = try Renders()
        let sheet = try await renders.picture("--vary seed=1...2 --vary time=0,0.5")
        for (column, row) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let alone = try await renders.picture("--seed \(column + 1) --time \(Double(row) / 2)")
            #expect(sheet.tile(column: column, row: row).pixels == alone.pixels)
        }
        #expect(sheet.tile(column: 0).pixels != sheet.tile(column: 1).pixels)

        let controls = try await renders.picture("--seed 1 --time 2 --vary Tall=yes,no --vary Shift=0,20")
        #expect(try await controls.tile(column: 0).pixels == renders.picture("--seed 1 --time 2").pixels)
        #expect(
            try await controls.tile(column: 1, row: 1).pixels
                == renders.picture("--seed 1 --time 2 --click Tall --slide Shift=20").pixels)

        try await renders.run("--seed 2 --crop stage --vary time=0,0.25 --duration 1 --fps 4 -o movie.png")
        let second = try Bitmap(pngAt: renders.folder.path("movie-0002.png"))
        #expect(second.tile(column: 1).pixels == sheet.tile(column: 1, row: 1).pixels)
        #expect(try renders.folder.libraries().count == 1)
    }

    @Test(arguments: [
        ("--vary seed", "NAME=VALUES"), ("--vary seed=1...101", "at most 100 tiles"), ("--vary seed=3...1", "goes up"),
        ("--vary seed=1...11 --vary time=1...10", "at most 100 tiles"), ("--vary dark=maybe", "no or yes"),
        ("--vary time=0,,1", "empty value"), ("--vary time=1 --time 2", "not both"), ("--vary Teth=8", "\"Teeth\"?"),
        ("--vary time=0 --vary time=1", "twice"), ("--outline", "needs a --device"), ("--quality 80", "is for .webp"),
    ])
    func aMistakeIsNamed(options: String, complaint: String) async throws {
        let run = try await whirl(
            ["render", "cog", "-o", "a.png"] + options.split(separator: " ").map(String.init), in: Folder())
        #expect(run.status == 2 && run.errors.contains(complaint), "\(run.errors)")
    }

    @Test func everyFormatRecordsItsCommandWithoutFoldersOrTypedText() async throws {
        let renders = try Renders()
        let options = "--size 200x200 --seed 7 --set FILE:11:1=blue --type Name=hunter2@0 --click Tall"
        let command =
            "whirl render Bar.swift --size 200x200 --seed 7 --set Bar.swift:11:1=blue --type 'Name=…@0' --click Tall"
        let pillow = "import sys; from PIL import Image; p = Image.open(sys.argv[1]); p.load(); print("
        let readers = [
            "png": pillow + "p.text['Comment'])", "apng": pillow + "p.text['Comment'])",
            "gif": pillow + "p.info['comment'].decode())",
            "webp": pillow + "p.info['xmp'].decode())",
            "json": "import json, sys; print(json.load(open(sys.argv[1]))['meta']['d'])",
            "svg": "import sys, xml.etree.ElementTree as E; print(E.parse(sys.argv[1]).find('{*}metadata').text)",
        ]
        for ending in ["png", "apng", "gif", "webp", "json", "svg", "mp4", "webm", "mov"] {
            try await renders.run("\(options) \(ending == "png" ? "" : "--duration 0.1") -o a.\(ending)")
            let found =
                if let reader = readers[ending] {
                    try await renders.tool("/usr/bin/python3", "-c", reader, "a." + ending)
                } else {
                    try await renders.tool(
                        "ffprobe", "-v", "error", "-show_entries", "format_tags=comment", "a." + ending)
                }
            #expect(found.contains(command), "\(ending): \(found)")
        }
    }

    @Test func theRecordedSeedMakesThePictureAgain() async throws {
        let renders = try Renders()
        let first = try await renders.picture("")
        let bytes = String(decoding: try Data(contentsOf: URL(filePath: renders.folder.path("out.png"))), as: UTF8.self)
        let seed = try #require(try bytes.firstMatch(of: Regex(#"--seed \d+"#).matchingSemantics(.unicodeScalar))?.0)
        #expect(try await renders.picture(String(seed)).pixels == first.pixels)
    }

    @Test(arguments: ["webp", "webm", "mp4"]) func aLowerQualityIsSmallerAndMuchTheSame(ending: String) async throws {
        let folder = try Folder()
        let line = ["render", "flower", "--crop", "stage", "--scale", "0.5", "--time", "1", "--duration", "0.2", "-o"]
        _ = try await whirl(line + ["whole." + ending], in: folder)
        _ = try await whirl(line + ["small." + ending, "--quality", "60"], in: folder)
        let sizes = try ["whole.", "small."].map { try Data(contentsOf: URL(filePath: folder.path($0 + ending))).count }
        #expect(sizes[1] < sizes[0] / 2)
        var frames: [Bitmap] = []
        for name in ["whole.", "small."] {
            let reader =
                ending == "webp"
                ? ["convert", name + "webp[0]"] : ["ffmpeg", "-y", "-i", name + ending, "-frames:v", "1"]
            _ = try await Program(reader + ["first.png"], in: folder).finished()
            frames.append(try Bitmap(pngAt: folder.path("first.png")))
        }
        let error = zip(frames[0].pixels, frames[1].pixels).reduce(0) { $0 + abs(Int($1.0.y) - Int($1.1.y)) }
        #expect(error < 5 * frames[0].pixels.count)
    }

    @Test func aSmallWebPKeepsItsTransparency() async throws {
        let folder = try Folder()
        let line = [
            "render", "labrador", "--crop", "stage", "--background", "none", "--duration", "0.5", "--fps", "20",
        ]
        for ending in [["-o", "a.apng"], ["--quality", "75", "-o", "a.webp"]] {
            _ = try await whirl(line + ending, in: folder)
        }
        let script = """
            from PIL import Image
            movies = Image.open('a.apng'), Image.open('a.webp')
            for movie in movies: movie.seek(9)
            print(len({movie.convert('RGBA').getchannel('A').tobytes() for movie in movies}))
            """
        #expect(try await Program(["/usr/bin/python3", "-c", script], in: folder).finished().output == "1\n")
    }

    @Test func theOutlineSurroundsTheWholeScreen() async throws {
        let plain = try await render("cog", "--device", "iphone-se")
        let framed = try await render("cog", "--device", "iphone-se", "--outline", "--background", "none")
        #expect(
            Bitmap(width: 373, height: 665) { framed[27 + $0, 89 + $1] }.resembles(
                Bitmap(width: 373, height: 665) { plain[1 + $0, 1 + $1] }))
        #expect(framed[0, 0].w == 0 && framed[14, 400] == SIMD4(5, 5, 7, 255))
    }
}
