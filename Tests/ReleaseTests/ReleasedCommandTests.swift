import Foundation
import Testing
import WhirlRendering
import Workbench

/// The commands, options and JSON keys that the release documents, where `CommandTests` does not hold them already.
@Suite(.serialized)
struct ReleasedCommandTests {
    private let red: Bitmap.Pixel = [255, 0, 0, 255]
    private let white: Bitmap.Pixel = [255, 255, 255, 255]
    private let user: User

    init() throws { user = try User() }

    @Test func everySceneKeepsItsName() async throws {
        let released = """
            star star-reverse star-flip star-pulse cog cog-rings cog-star cog-star-rings cog-pair spirograph implicit \
            explicit modifier-order polygon-jump polygon polygon-scale polygon-web clock flower quad-curves quad-curve \
            curve-to-line diamond shape-change springs gear-train morph labrador swarm
            """
        let listed: [Substring] = try await user.run("list").split(separator: "\n").map { $0.prefix { $0 != " " } }
        #expect(Set(released.split(separator: " ")).subtracting(listed) == [])
    }

    @Test func aSceneIsChosenBeforeAFolderOfTheSameName() async throws {
        try user.folder.write("star/Readme.swift", user.text("Readme.swift"))
        #expect(try await user.inspect("./star").items(role: "button").map(\.label) == ["Fill"])
        #expect(try await user.inspect("star").items(role: "slider").map(\.label) == ["Points", "Speed"])
    }

    @Test func theExamplesOfTheDocsWriteTheirFiles() async throws {
        try await user.run("render spirograph --slide Distance=90 --crop stage --plot --width 120mm -o plot.svg")
        #expect(try user.text("plot.svg").contains(#" width="120mm""#))

        try await user.run(
            "render quad-curve --click 'Change Curve@0' --time 0.5 --overlay onion,points --crop stage -o half.png")
        let half = "quad-curve --click 'Change Curve' --time 0.5 --crop stage --overlay onion"
        #expect(try await user.render(half + " --overlay points").resembles(user.picture("half.png")))
        #expect(try await !user.render(half).resembles(user.picture("half.png")))
    }

    @Test(arguments: [("gif", "gif"), ("mp4", "h264"), ("apng", "apng"), ("webm", "vp9"), ("mov", "prores")])
    func aMoviesEndingChoosesItsFormat(ending: String, codec: String) async throws {
        try await user.run("render gear-train --duration 0.2 --fps 10 --scale 0.2 --crop stage -o gears.\(ending)")
        let entries = "stream=codec_name,nb_read_frames"
        let probe = try await Program(
            ["ffprobe", "-count_frames", "-show_entries", entries, "-of", "csv=p=0", "gears." + ending], in: user.folder
        ).finished()
        #expect(probe.output == codec + ",2\n")
    }

    @Test func theOptionsOfAPicture() async throws {
        let stage = "Probe.swift --crop stage"
        let later = try await user.render("--time=1 \(stage)")
        #expect(later.size == [200, 100] && later[20, 50] == white && later[120, 50] == red)
        #expect(try await user.render("Probe.swift --size 800x600 --scale 0.5").size == [400, 300])
        for (color, pixel) in [("f00", red), ("123456", [0x12, 0x34, 0x56, 255]), ("FF000080", [255, 0, 0, 128])] {
            #expect(try await user.render("\(stage) --background \(color)")[0, 0] == pixel)
        }
        #expect(try await user.render("\(stage) --dark")[0, 0] == [0, 0, 0, 255])

        // The view is 600 points wide, and its red square is at the left end.
        #expect(try await !user.render("Probe.swift --size 300x900").pixels.contains(red))
        #expect(try await user.render("Probe.swift --size 300x900 --fit").pixels.contains(red))

        for width in ["12cm", "5in", "300pt", "400px"] {
            try await user.run("render \(stage) --width \(width) -o stage.svg")
            #expect(try user.text("stage.svg").contains(#" width="\#(width)""#))
        }
    }

    @Test func theOptionsOfAScene() async throws {
        for (device, size) in [("iphone", [393.0, 852]), ("iphone-se", [375, 667]), ("ipad", [820, 1180])] {
            #expect(try await user.inspect("star --device \(device)").size == size)
        }

        func lottery(seed: Int) async throws -> String {
            try #require(try await user.inspect("Probe.swift --seed \(seed)").text(after: "lottery:"))
        }
        let first: String = try await lottery(seed: 1)
        #expect(try await lottery(seed: 1) == first)
        #expect(try await lottery(seed: 2) != first)
        #expect(try await user.inspect("Probe.swift --dark").text(after: "dark:") == "true")

        let cropped = try await user.inspect("Probe.swift --crop target").items
        #expect(cropped.map(\.label) == ["target"] && cropped.map(\.frame) == [[200, 0, 200, 100]])
    }

    @Test func scriptedInput() async throws {
        for (script, log) in [
            ("--click One --click=Named --click a@b@0", "one,named,at"),
            ("--click One@1 --tap 300,50@0.5 --click Named@0.5 --click One@3 --time 2", "tap,named,one"),
            ("--drag 450,20:550,60@0:1 --drag 450,20:550,60:480,90@2:2.5:3 --time 4", "drag 100 40,drag 30 70"),
        ] {
            #expect(try await user.inspect("Probe.swift " + script).text(after: "log:") == log)
        }

        let form = try await user.inspect(
            """
            Probe.swift --click Light --slide Even=4.6 --slide x=y=3 --slide 1=7 --slide Count=5 --slide Fill=dotted \
            --type Mail=ada@example.org
            """)
        #expect(form.items(role: "toggle").map(\.value) == [1])
        #expect(form.items(role: "slider").map(\.value) == [4, 3, 7])
        #expect(form.items(role: "textField").map(\.text) == ["ada@example.org"])
        #expect(form.text(after: "form:") == "5 dotted ada@example.org")
    }

    @Test func benchKeepsItsCounts() async throws {
        struct Report: Decodable {
            struct Scene: Decodable {
                let layersDrawn: Int
                let layersReused: Int
                let readBacks: Int
                let redrawn: Double
            }
            let scenes: [Scene]
        }
        let output: String = try await user.run("bench cog-pair --frames 1 --scale 0.2 --cold --json")
        let scene = try #require(JSONDecoder().decode(Report.self, from: Data(output.utf8)).scenes.first)
        #expect(scene.layersDrawn > 0 && scene.layersReused == 0)
        #expect(scene.redrawn == 1 && scene.readBacks == 0)
    }
}
