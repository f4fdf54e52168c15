import Foundation
import Testing
import WhirlRendering
import Workbench

private func svg(_ content: String, size: String = #"width="300" height="200" viewBox="0 0 150 100""#) -> String {
    #"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" \#(size)>\#(content)</svg>"#
}

private let everything = """
    <style>.box { fill: #f80; stroke: #00f; stroke-width: 2; stroke-dasharray: 3 2 }</style>
    <defs>
      <linearGradient id="g" x2=".4" spreadMethod="reflect" gradientTransform="rotate(30)">
        <stop offset="0" stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity=".5"/>
      </linearGradient>
      <radialGradient id="r" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1"
        gradientTransform="translate(110 25) rotate(35) scale(30 12)">
        <stop offset="0" stop-color="white"/><stop offset="1" stop-color="teal"/>
      </radialGradient>
      <clipPath id="c"><circle cx="30" cy="70" r="20"/></clipPath>
      <path id="star" d="m0-10 6 18-15-11h18L-6 8z" fill-rule="evenodd"/>
    </defs>
    <mask id="inside" fill="white"><circle cx="140" cy="62" r="8"/></mask>
    <circle cx="140" cy="62" r="8" fill="none" stroke="red" stroke-width="6" mask="url(#inside)"/>
    <rect id="left-box" class="box" x="10" y="5" width="30" height="20" rx="4" transform="rotate(10)"/>
    <path id="Path" d="M45 10q10-10 20 0t15 10a10 14 20 0 1-20 15s-10 0-15-10z" fill="url(#g)"/>
    <rect id='a"); boom()//' x="85" y="5" width="55" height="40" fill="url(#r)"/>
    <g id="2 stripes" clip-path="url(#c)" opacity=".6">
      <rect y="55" width="60" height="12" fill="purple"/><path d="M0 50L60 90" stroke="green" stroke-width="6"/>
    </g>
    <use xlink:href="#star" x="70" y="60"/><use xlink:href="#star" x="70" y="85" fill="red"/>
    <circle id="ring" r="6" transform="translate(105 60) skewX(30) scale(2 1)" fill="none" stroke="navy" stroke-width="3"/>
    <text id="word" x="90" y="92" font-size="18" font-family="DejaVu Sans">Hi &amp; ho</text>
    """

@Suite(.serialized) struct ImportTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    func run(_ arguments: String...) async throws -> Program {
        try await whirl(arguments, in: folder, environment: folder.cacheEnvironment)
    }

    func shapes(in file: String) throws -> [Substring] {
        try String(contentsOfFile: folder.path(file), encoding: .utf8).matches(of: /struct (\S+): Shape/).map(\.1)
    }

    /// Anti-aliasing may differ a little, but no pixel may be far from rsvg-convert's.
    func expectTheSamePicture(_ name: String, as original: String) async throws {
        let drawn = try await run("render", name, "--crop", "stage", "-o", "ours.png")
        try #require(drawn.status == 0, "\(drawn.errors)")
        try await Program(["rsvg-convert", "-b", "white", "-o", "theirs.png", original], in: folder).finished()
        let ours = try Bitmap(pngAt: folder.path("ours.png"))
        let theirs = try Bitmap(pngAt: folder.path("theirs.png"))
        try #require(ours.width == theirs.width && ours.height == theirs.height)
        let errors = zip(ours.pixels, theirs.pixels).map { Int((pointwiseMax($0, $1) &- pointwiseMin($0, $1)).max()) }
        #expect(
            errors.count { $0 > 64 } <= 10 && errors.reduce(0, +) < errors.count,
            "\(errors.count { $0 > 64 }), \(errors.reduce(0, +))")
    }

    @Test func theShapesAreNamedAndDrawWhatTheSVGDoes() async throws {
        try folder.write("my logo.svg", "\u{FEFF}" + svg(everything).replacing("\n", with: "\r\n"))
        let made = try await run("new", "Logo", "--from", "my logo.svg")
        #expect(made.status == 0 && made.errors.isEmpty, "\(made.errors)")
        #expect(
            try shapes(in: "Logo.swift") == [
                "Outline", "LeftBox", "PathOutline", "ABoom", "Outline2Stripes", "Outline2Stripes2", "Clip", "Star",
                "Star2", "Ring", "Word",
            ])
        try await expectTheSamePicture("Logo.swift", as: "my logo.svg")
        #expect(try await run("new", "Logo", "--from", "my logo.svg").errors.contains("already exists"))
    }

    @Test func aLongOutlineIsAString() async throws {
        let points = (0..<1500).map { "\(Double($0) / 10),\(50 + 40 * sin(Double($0) / 50))" }.joined(separator: " ")
        try folder.write("wave.svg", svg(#"<polygon points="\#(points)"/>"#))
        _ = try await run("new", "Wave", "--from", "wave.svg")
        try await expectTheSamePicture("Wave.swift", as: "wave.svg")
    }

    @Test func whatCannotBeCarriedOverIsNamed() async throws {
        try folder.write("outside.svg", svg(#"<circle id="secret" r="9"/>"#))
        let effects = """
            <filter id="f"><feGaussianBlur stdDeviation="2"/></filter><mask id="m"><circle r="9" fill="gray"/></mask>
            <rect width="9" height="9" filter="url(#f)" mask="url(#m)" style="mix-blend-mode: multiply"/>
            <use xlink:href="../outside.svg#secret"/>
            """
        try folder.write("in/a.svg", svg(effects))
        let made = try await run("new", "A", "--from", "in/a.svg")
        #expect(
            made.errors.hasSuffix("not carried over from in/a.svg: blend modes, filters, links to other files, masks\n")
        )
        #expect(try shapes(in: "A.swift") == ["Outline"])
    }

    @Test func badInputIsRefusedAndNothingIsWritten() async throws {
        let many = (0..<501).map { #"<circle cx="\#($0 % 100)" cy="\#($0 / 100)" r="2"/>"# }.joined()
        let cases = [
            ("<svg", "cannot read a.svg"), (svg(""), "it has no outlines"), (svg(many), "the limits are 500 and"),
        ]
        for (text, cause) in cases {
            try folder.write("a.svg", text)
            let made = try await run("new", "A", "--from", "a.svg")
            #expect(made.status == 1 && made.errors.contains(cause), "\(made.errors)")
        }
        #expect(try await run("new", "A", "--text", "a", "--font", "No Such").errors.contains("no font called"))
        #expect(try await run("new", "A", "--from", "a.png").status == 2)
        #expect(try folder.names() == ["a.svg"])
    }

    @Test func textBecomesAShapeForEachLetter() async throws {
        _ = try await run("new", "Word", "--text", "Oo\n*/\"", "--font", "DejaVu Serif")
        #expect(try shapes(in: "Word.swift") == ["LetterO", "LetterO2", "Letter", "Letter2", "Letter3"])
        let plotted = try await run("render", "Word.swift", "--plot", "-o", "a.svg")
        // Each O has two outlines, and so has the quotation mark.
        #expect(plotted.errors.contains("1 layer, 8 lines"), "\(plotted.errors)")
    }

    @Test func thePageForMakersWorksAsWritten() async throws {
        let docs = URL(filePath: #filePath).appending(path: "../../../docs").standardized
        try folder.write("logo.svg", Data(contentsOf: docs.appending(path: "pictures/logo.svg")))
        let path =
            URL(filePath: Program.whirl).deletingLastPathComponent().path + ":/usr/bin:"
            + (ProcessInfo.processInfo.environment["PATH"] ?? "")
        let page = try String(contentsOf: docs.appending(path: "artwork.md"), encoding: .utf8)
        // A movie of two frames will do.
        let script = page.matches(of: /(?s)```sh\n(.*?)```/).map(\.1).joined().replacing(
            "--duration 4", with: "--duration 4 --fps 0.5")
        let shell = try await Program(
            ["sh", "-ec", script], in: folder, environment: folder.cacheEnvironment.merging(["PATH": path]) { $1 }
        ).finished()
        #expect(shell.status == 0 && shell.errors.contains("3 layers, 3 lines"), "\(shell.errors)")
        #expect(try shapes(in: "Logo.swift") == ["Sun", "Hills", "Wave"] && folder.names().contains("logo.webp"))
    }
}
