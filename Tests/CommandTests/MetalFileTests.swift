import Foundation
import Testing
import WhirlRendering
import Workbench

/// Scenes with `.metal` files, through the command and the window.
@Suite(.serialized)
struct MetalFileTests {
    private let scene = "#Preview { Color.white.colorEffect(ShaderLibrary.paint(.float(1))) }\n"

    /// The level is where `Screen.pullLevel` finds it.
    private func shader(level: String) -> String {
        """
        #include <metal_stdlib>\r
        constant half red = \(level); // é\r
        [[stitchable]] half4 paint(float2 p, half4 color, float blue) { return half4(red, 0, blue, 1); }\r

        """
    }

    private func run(_ arguments: String..., in folder: Folder) async throws -> Program {
        try await whirl(["render", "--size", "40x40"] + arguments, in: folder, environment: folder.cacheEnvironment)
    }

    private func color(_ arguments: String..., in folder: Folder) async throws -> Bitmap.Pixel {
        let program = try await whirl(
            ["render", "--size", "40x40", "-o", "out.png"] + arguments, in: folder, environment: folder.cacheEnvironment
        )
        try #require(program.status == 0, "\(program.errors)")
        return try Bitmap(pngAt: folder.path("out.png"))[20, 20]
    }

    @Test func aProjectsShadersAndHeadersAreFoundAndFollowed() async throws {
        let folder = try Folder()
        try folder.write("App/Info.plist", "")
        try folder.write("App/Views/A.swift", scene)
        try folder.write("App/Include/Levels.h", "constant half red = 0.2;\nhalf green();")
        try folder.write("App/Shaders/Broken.metal", "This is not Metal, and paint is only a word here.")
        try folder.write("App/Shaders/Helpers.metal", "half green() { return 0.4; }")
        let source = """
            #include "Levels.h"
            #define NAMED(a, b) a##b
            [[stitchable]] half4 NAMED(pa, int)(float2 p, half4 c, float blue) { return half4(red, green(), blue, 1); }
            """
        try folder.write("App/Shaders/Paint.metal", try #require(source.data(using: .utf16)))
        #expect(try await color("App/Views/A.swift", in: folder) == [51, 102, 255, 255])
        try folder.write("App/Include/Levels.h", "constant half red = 0.6;\nhalf green();")
        #expect(try await color("App/Views/A.swift", in: folder) == [153, 102, 255, 255])
        try folder.write("App/Shaders/Helpers.metal", "half green() { return 0.8; }")
        #expect(try await color("App/Views/A.swift", in: folder) == [153, 204, 255, 255])
        let set = "App/Include/Levels.h:1:1=.0h"
        #expect(try await color("App/Views/A.swift", "--set", set, in: folder) == [0, 204, 255, 255])
        #expect(try await color("App/Views/A.swift", in: folder) == [153, 204, 255, 255])
    }

    @Test func aPackageAndItsAppEachHaveTheirOwnFunctionOfOneName() async throws {
        let folder = try Folder()
        func source(_ color: String) -> String {
            "[[stitchable]] half4 tint(float2 p, half4 c) { return c + half4(\(color), 0); }"
        }
        try folder.write("App/Info.plist", "")
        try folder.write("App/A.metal", source("0.2, 0, 0"))
        try folder.write("App/A.swift", "import Kit\n#Preview { Color.black.colorEffect(ShaderLibrary.tint()).kit() }")
        try folder.write("Kit/Sources/Kit/Kit.metal", source("0, 0.4, 0"))
        try folder.write(
            "Kit/Package.swift",
            "import PackageDescription\nlet package = Package(name: \"Kit\", targets: [.target(name: \"Kit\")])")
        try folder.write(
            "Kit/Sources/Kit/Kit.swift",
            """
            import SwiftUI
            extension View { public func kit() -> some View { colorEffect(ShaderLibrary.bundle(.module).tint()) } }
            """)
        #expect(try await color("App/A.swift", in: folder) == [51, 102, 0, 255])
    }

    @Test func eachMistakeIsAnErrorThatNamesItsPlaceOrItsFunction() async throws {
        let folder = try Folder()
        try folder.write("A.swift", scene)
        let start = "[[stitchable]] half4 paint(float2 p, half4 color, float blue) {\n"
        let mistakes: [(String?, String)] = [
            (nil, "no shader function 'paint': no .metal file"),
            (start.replacing("paint", with: "pain") + "return color; }", "functions are pain"),
            (start + "return colour; }", "A.metal:2:8: error: use of undeclared identifier 'colour'"),
            (start.replacing("float blue", with: "float2 blue") + "return color; }", "'paint' takes (.float2)"),
            (start.replacing("float2 p", with: "float p") + "return color; }", "the shader function 'paint'"),
            (start + "while (blue > 0) color.x = metal::sin(color.x); return color; }", "'paint' have reached"),
        ]
        for (source, message) in mistakes {
            if let source { try folder.write("A.metal", source) }
            let program = try await run("A.swift", "-o", "out.png", in: folder)
            #expect(program.status == 1 && program.errors.contains(message), "\(program.errors)")
        }
        #expect(try !folder.names().contains("out.png"))
    }

    @Test func anSVGEmbedsAShadersPictureAndAPlotNamesIt() async throws {
        let folder = try Folder()
        let drawing = ["silk", "--crop", "stage", "--time", "2"]
        try await whirl(["render", "-o", "a.png"] + drawing, in: folder)
        try await whirl(["render", "-o", "a.svg"] + drawing, in: folder)
        _ = try await Program(["rsvg-convert", "a.svg", "-o", "b.png"], in: folder).finished()
        let (drawn, embedded) = (try Bitmap(pngAt: folder.path("a.png")), try Bitmap(pngAt: folder.path("b.png")))
        let difference = zip(drawn.pixels, embedded.pixels).reduce(0) { $0 + abs(Int($1.0.x) - Int($1.1.x)) }
        #expect(drawn.pixels.count == embedded.pixels.count && difference < drawn.pixels.count)

        let plot = try await whirl(["render", "--plot", "-o", "plot.svg"] + drawing, in: folder)
        #expect(plot.status == 0 && plot.errors.contains("leaves out the shader 'silk'"))
    }

    @Test func aCopyWithANameOfOneLetterHasItsMetalFile() async throws {
        let folder = try Folder()
        #expect(try await whirl(["new", "S", "--from", "silk"], in: folder).status == 0)
        #expect(try folder.names(in: "S").contains("Silk.metal"))
    }

    @Test func theBundledShadersNeedNoCompiler() async throws {
        let folder = try Folder()
        let program = try await Program(
            ["PATH=/nowhere", Program.whirl, "render", "pond", "--tap", "500,350", "--time", "0.5", "-o", "a.png"],
            in: folder
        ).finished()
        #expect(program.status == 0, "\(program.errors)")
    }

    @Test func aMetalFileIsSavedDraggedAndMendedInTheWindowWithNoSwiftCompile() async throws {
        let folder = try Folder()
        try folder.write("A.swift", scene)
        let screen = try await Screen(["A.swift"], in: folder, environment: folder.cacheEnvironment)
        try await wait(for: "the missing function") { screen.app.errors.contains("'paint'") ? true : nil }
        let path = try folder.write("A.metal", shader(level: "0.4h"))
        try await screen.expect([102, 0, 255, 255])

        // An error brings its file into the panel.
        try folder.write("A.metal", shader(level: "oops"))
        try await wait(for: "the error") { screen.app.errors.contains("A.metal:2:21") ? true : nil }
        try folder.write("A.metal", shader(level: ".2h"))
        try await screen.expect([51, 0, 255, 255])

        try await screen.pullLevel(by: 120)
        try await screen.expect([204, 0, 255, 255])
        try await screen.xdotool("mouseup", "1")
        try await screen.click(at: CGPoint(x: 1209, y: 774))
        try await wait(for: "the save") {
            try String(contentsOfFile: path, encoding: .utf8) == shader(level: "0.8h") ? true : nil
        }
        #expect(try folder.libraries().count == 1)
    }

    @Test func aSaveEndsAFrameThatWouldTakeMinutes() async throws {
        let folder = try Folder()
        try folder.write("A.swift", scene)
        try folder.write("A.metal", shader(level: "0.2h"))
        let screen = try await Screen(["A.swift"], in: folder, environment: folder.cacheEnvironment)
        try await screen.expect([51, 0, 255, 255])
        let steps = String(repeating: "p = metal::sin(3 * p.yx);", count: 40)
        try folder.write(
            "A.metal",
            "[[stitchable]] half4 paint(float2 p, half4, float n) { for (int i = 0; i < 16000 * n; i++) { \(steps) } return p.x; }"
        )
        try await Task.sleep(for: .seconds(3))
        try folder.write("A.metal", shader(level: "0.6h"))
        try await screen.expect([153, 0, 255, 255])
    }

    @Test func thePageLeadsFromAnEmptyFileToALoop() async throws {
        let page = try String(
            contentsOf: URL(filePath: #filePath + "/../../../docs/shaders.md").standardized, encoding: .utf8)
        let folder = try Folder()
        for (language, name) in [("metal", "Rings.metal"), ("swift", "Rings.swift")] {
            try folder.write(
                name, String(try #require(page.split(separator: "```").first { $0.hasPrefix(language) }).dropFirst(5)))
        }
        let command = try #require(page.firstMatch(of: /(?m)^whirl (render .*)$/)).1.split(separator: " ")
        let export = try await whirl(command.map(String.init), in: folder, environment: folder.cacheEnvironment)
        #expect(try export.status == 0 && folder.names().contains("rings.gif"), "\(export.errors)")

        _ = try await run("Rings.swift", "--duration", "3", "--fps", "1", "-o", "second.png", in: folder)
        let seconds = try (1...3).map { try Bitmap(pngAt: folder.path("second-000\($0).png")) }
        #expect(seconds[0].resembles(seconds[2]) && !seconds[0].resembles(seconds[1]))
    }
}
