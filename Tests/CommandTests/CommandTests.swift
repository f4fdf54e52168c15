import Foundation
import Testing
import WhirlRendering
import Workbench

@Suite(.serialized)
struct CommandTests {
    @Test func listNamesASceneOnEachLine() async throws {
        let names = try await whirl(["list"]).output.split(separator: "\n").map { $0.prefix { $0 != " " } }
        #expect(names.count == 32 && Set(names).count == 32)
        #expect(Set(names).isSuperset(of: ["star", "spirograph", "shape-change", "swarm", "labrador"]))
    }

    @Test func helpAndVersionGoToStandardOutput() async throws {
        #expect(try await whirl(["render", "--help"]).output.contains("--slide LABEL=VALUE"))
        #expect(try await whirl(["--version"]).output.wholeMatch(of: /whirl \d+\.\d+\.\d+\n/) != nil)
    }

    @Test func inspectGivesRolesFramesAndValues() async throws {
        let scene = try await inspect(
            "spirograph", "--slide", "Distance=30.4", "--slide", "4=0.25", "--click", "Epitrochoid", "--size=1200x800")
        #expect(scene.size == [1200, 800])
        #expect(try scene.item("view", "stage").rect.size == CGSize(width: 600, height: 600))
        #expect(try scene.item("slider", "Distance").value == 30)
        #expect(try scene.item("slider", "Amount").value == 0.25)
        #expect(try scene.item("toggle", "Epitrochoid").value == 1)
        #expect(try scene.item("text", "0.25").value == nil)
    }

    @Test func renderCropsScalesAndLeavesTheBackgroundClear() async throws {
        let picture = try await render("star", "--crop", "stage", "--scale", "2", "--background", "none")
        #expect((picture.width, picture.height) == (600, 800))
        #expect(picture[300, 400] == [0xFF, 0x95, 0x00, 0xFF])
        #expect(picture[1, 1] == [0x00, 0x7A, 0xFF, 0xFF])
        #expect(picture[10, 10].w == 0)
        #expect(
            try await render("star", "--background", "#123", "--size", "900x900")[0, 0] == [0x11, 0x22, 0x33, 0xFF])
    }

    @Test(arguments: [
        ["spirograph", "--slide", "Outer radius=125"], ["spirograph", "--slide", "Amount=0"],
        ["polygon-web", "--slide", "Sides=0", "--time", "9"],
        ["polygon", "--click", "1", "--time", "9"], ["cog", "--size", "1x1"],
    ])
    func degenerateScenesDrawWithoutComplaint(arguments: [String]) async throws {
        let folder = try Folder()
        let run = try await whirl(["render", "-o", "out.png"] + arguments, in: folder)
        #expect(run.status == 0 && run.errors.isEmpty, "\(run.errors)")
        #expect(try Bitmap(pngAt: folder.path("out.png")).width == (arguments.contains("1x1") ? 1 : 1000))
    }

    @Test(arguments: ["triangles", "points", "onion", "plot", "hints"])
    func eachOverlayShowsInARender(overlay: String) async throws {
        let plain = try await render("polygon-jump", "--click", "Change", "--time", "0.5", "--scale", "0.5")
        #expect(
            try await !render(
                "polygon-jump", "--click", "Change", "--time", "0.5", "--scale", "0.5", "--overlay", overlay
            ).resembles(plain))
    }

    @Test func aWholePeriodLoopsWithoutARepeatedFrame() async throws {
        let folder = try Folder()
        try await whirl(
            ["render", "star", "--crop", "stage", "--duration", "0.8", "--fps", "5", "-o", "star.png"], in: folder)
        #expect(try folder.names() == (1...4).map { "star-000\($0).png" })
        #expect(
            try await Bitmap(pngAt: folder.path("star-0004.png")).resembles(
                render("star", "--crop", "stage", "--time", "0.6")))
    }

    @Test func benchReportsEveryStageAndNamesTheDevice() async throws {
        struct Report: Decodable {
            struct Scene: Decodable {
                let name: String
                let frames, triangles, drawCalls: Int
                let fps: Double
                let milliseconds: [String: [String: Double]]
            }
            let renderer, device: String
            let scenes: [Scene]
        }
        let output = try await whirl(["bench", "star", "diamond", "--frames", "3", "--cold", "--json"]).output
        let report = try JSONDecoder().decode(Report.self, from: Data(output.utf8))
        #expect(report.scenes.map(\.name) == ["star", "diamond"] && report.renderer == "opengl")
        for scene in report.scenes {
            #expect(scene.frames == 3 && scene.triangles > 0 && scene.drawCalls > 0 && scene.fps > 0)
            #expect(scene.milliseconds.keys.sorted() == ["draw", "frame", "scene", "tessellate"])
            #expect(scene.milliseconds.values.allSatisfy { $0.keys.sorted() == ["median", "p99"] })
        }
        #expect(try await whirl(["bench", "star", "--frames", "1"]).output.contains(report.device))
    }

    @Test(
        arguments: [
            ([], 1, "whirl render"),
            (["spirogarph"], 2, #"did you mean "spirograph""#),
            (["rendr", "star"], 2, #"did you mean "render""#),
            (["render", "star", "--tiem", "1"], 2, #"did you mean "--time""#),
            (["render", "star"], 2, "-o FILE"),
            (["render", "star", "-o"], 2, "-o needs a value"),
            (["render", "star", "-o", "a.bmp"], 2, ".png"),
            (["render", "star", "-o", "a.gif"], 2, "--duration"),
            (["render", "star", "-o", "a.gif", "--duration", "1e9"], 2, "frames"),
            (["render", "star", "-o", "missing/a.png"], 1, "missing/a.png"),
            (["render", "star", "-o", "a.png", "--scale", "9"], 2, "8192"),
            (["render", "star", "-o", "a.png", "--time", "nan"], 2, "--time"),
            (["render", "star", "-o", "a.png", "--crop", "stag"], 2, #"did you mean "stage""#),
            (["render", "star", "-o", "a.png", "--background", "blu"], 2, #"did you mean "blue""#),
            (["render", "star", "-o", "a.png", "--overlay", "onions"], 2, #"did you mean "onion""#),
            (["inspect", "quad-curve", "--click", "Change"], 2, #"did you mean "Change Curve""#),
            (["inspect", "spirograph", "--slide", "Distance=151"], 2, "from 1 to 150"),
            (["inspect", "spirograph", "--slide", "6=1"], 2, "has 5"),
            (["inspect", "star", "--frames", "1"], 2, "whirl bench"),
            (["inspect", "./star"], 1, "./star"),
        ] as [([String], Int32, String)])
    func aMistakeGetsOneClearLine(arguments: [String], status: Int32, words: String) async throws {
        let folder = try Folder()
        let run = try await whirl(arguments, in: folder)
        #expect(run.status == status && run.output.isEmpty)
        #expect(run.errors.contains(words) && run.errors.count(where: \.isNewline) == 1, "\(run.errors)")
        #expect(try folder.names().isEmpty)
    }
}
