import Foundation
import Testing
import WhirlGraphics
import Workbench

@testable import WhirlLoader

private func source(showing text: String) -> String {
    "import SwiftUI\nstruct Word: View { var body: some View { Text(\(text)) } }\n"
}

@MainActor @Suite(.serialized)
struct LoadingTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    @Test func anUntidyFileOpensAndThenNeedsNoCompiler() async throws {
        let text = "\u{FEFF}" + source(showing: "\"a\"").replacing("\n", with: "\r\n") + "// no line ending"
        try folder.write("read only/@é $(x) \"q\".swift", text)
        try FileManager.default.createSymbolicLink(
            atPath: folder.path("-link"), withDestinationPath: "read only/@é $(x) \"q\".swift")
        chmod(folder.path("read only"), 0o555)
        defer { chmod(folder.path("read only"), 0o755) }
        var target = FileTarget(folder.path("-link"), cache: folder)
        #expect(try await target.scenes()[0].scene.text() == ["a"])
        #expect(try folder.names(in: "read only").count == 1)

        target.installation.environment["PATH"] = folder.path("nowhere")
        #expect(try target.open()[0].scene.text() == ["a"])
        try folder.write("-link", source(showing: "\"b\""))
        #expect(message { try target.open() }.hasSuffix("there is no swiftc on the PATH"))
    }

    /// The script is checked in, because a test cannot safely run a file that it wrote. A process that another test
    /// starts meanwhile inherits the open file, and Linux refuses to run a file that is open for writing (`ETXTBSY`).
    @Test func anotherCompilerIsNamed() throws {
        var target = FileTarget(try folder.write("A.swift", source(showing: "\"a\"")), cache: folder)
        target.installation.environment["PATH"] =
            URL(filePath: #filePath).deletingLastPathComponent().path + "/OldToolchain"
        #expect(message { try target.open() }.contains(/built with Swift 6\.[\d.]+ .*swiftc is version 5\.9\.2$/))
    }

    @Test func errorsHaveTheUsersOwnPlaces() throws {
        let first = try folder.write("s/mon é.swift", source(showing: "missing").replacing("\n", with: "\r\n"))
        let second = try folder.write("s/two.swift", "import SwiftUI\n\n#Preview { Word(); Absent() }\n")
        let errors = message { try FileTarget(folder.path("s"), cache: folder).open() }
        #expect(errors.contains("\(first):2:48: error: cannot find 'missing' in scope\n"))
        #expect(errors.contains("\(second):3:20: error: cannot find 'Absent' in scope\n"))
        #expect(!errors.contains("whirl-source") && !errors.contains("whirl_view"))

        try folder.write("s/mon é.swift", source(showing: "\"a\"") + "struct Open {")
        #expect(message { try FileTarget(first, cache: folder).open() }.hasPrefix("\(first):3:14: error: expected"))
    }

    @Test func trapsAndHangsAreReportedWithTheirPlaces() async throws {
        let file = try folder.write(
            "Faults.swift",
            """
            import SwiftUI
            #Preview("Index") { TimelineView(.animation) { Text(["a"][Int($0.date.timeIntervalSinceReferenceDate)]) } }
            #Preview("Fatal") { Text("a").onAppear { fatalError("boom") } }
            #Preview("Loop") { Canvas { _, size in var x = size.width; while x > 0 { x = x / 2 + 1 }; print(x) } }
            """)
        var target = FileTarget(file, cache: folder)
        let scenes = try await target.scenes().map(\.scene)
        let good = scenes[0].frame(at: 0)
        let bad = scenes[0].frame(at: 1)
        #expect(good.report.failure == nil && bad.displayList == good.displayList)
        #expect(bad.report.failure?.hasPrefix("\(file):2:") == true)
        #expect(bad.report.failure?.hasSuffix("the scene crashed: Index out of range") == true)
        #expect(scenes[1].frame(at: 0).report.failure == "\(file):3: the scene crashed: boom")

        var restart = FrameRequest(time: 0, size: CGSize(width: 400, height: 400))
        restart.restarts = true
        #expect(scenes[0].frame(for: restart).report.failure == nil)

        target.hangLimit = 1
        let stuck = try target.open()[2].scene
        restart.budget = 0.05
        #expect(stuck.frame(for: restart).report.failure == nil)
        let hang = try #require(stuck.frame(at: 0).report.failure)
        #expect(hang.hasPrefix("\(file):4:") && hang.contains("the scene hung"), "\(hang)")
    }

    @Test func savesReloadOverErrorsAndTraps() async throws {
        let file = try folder.write("Live.swift", source(showing: "\"one\""))
        let live = try LiveFiles(FileTarget(file, cache: folder)) {}
        var scene: (any RunningScene)?
        func wait(until isDone: () -> Bool) async throws {
            try await Workbench.wait(for: "the reload") {
                scene = live.takeNewScenes()?[0].scene ?? scene
                return isDone() ? true : nil
            }
        }
        try await wait { scene?.text() == ["one"] }

        try folder.write("Live.swift", source(showing: "two"))
        try await wait { live.problem != nil }
        #expect(live.problem?.description.hasPrefix("\(file):2:48: error") == true && scene?.text() == ["one"])

        rename(try folder.write(".Live.swift.tmp", source(showing: "[String]()[0]")), file)
        try await wait { scene?.frame(at: 0).report.failure != nil }
        #expect(
            live.problem?.description.contains("Index out of range") == true
                && scene?.frame(at: 0).displayList.count == 1)

        try FileManager.default.removeItem(atPath: file)
        try folder.write("Live.swift", source(showing: "\"one\""))
        try await wait { scene?.text() == ["one"] }
        #expect(live.problem == nil && !live.isCompiling)
    }

    @Test func workOnAnotherThreadReachesTheScene() async throws {
        let file = try folder.write(
            "Worker.swift",
            """
            struct Worker: View {
                let name: String
                @State var word = ""
                var body: some View {
                    Text(word).onAppear {
                        Thread.detachNewThread { usleep(50_000); DispatchQueue.main.async { word = name } }
                    }
                }
            }
            """)
        let scene = try await FileTarget(file, view: "Worker(name: \"done\")", cache: folder).scenes()[0].scene
        #expect(scene.text(at: 0.04) == [""] && scene.text(at: 0.05) == ["done"])
    }

    @Test func theMacrosExpand() async throws {
        let file = try folder.write(
            "Macros.swift",
            #"""
            import SwiftUI
            extension EnvironmentValues {
                @Entry var greeting = """
                    a
                      b
                    """
                @Entry var `default`: Int?  // No initial value.
            }
            @Animatable struct Pair {
                var x = 1.0, y = 2.0
                @AnimatableIgnored var ignored = 3.0
                let name = "not animatable"
                #if DEBUG && canImport(SwiftUI)
                var z = 4.0 { didSet {} }
                #else
                var absent = "not animatable"
                #endif
                var doubled: Pair {
                    var copy = self
                    copy.animatableData.scale(by: 2)
                    return copy
                }
            }
            #Preview {
                @Previewable @Environment(\.greeting) var greeting
                @Previewable @Environment(\.default) var number; @Previewable @State var pair = Pair().doubled;
                Text(verbatim: greeting)
                Text(verbatim: "\(number ?? -1) \(pair.x) \(pair.y) \(pair.ignored) \(pair.z)")
            }
            #Preview("Labelled", body: { Text(verbatim: "a}".replacing(/\}/, with: "")) })
            """#)
        let scenes = try await FileTarget(file, cache: folder).scenes()
        #expect(scenes.map { $0.scene.text() } == [["a\n  b", "-1 2.0 4.0 3.0 8.0"], ["a"]])
    }

    @Test func theStarterRuns() async throws {
        let target = FileTarget(try newScene(at: folder.path("Start")), cache: folder)
        #expect(try await target.scenes()[0].scene.text() == ["Petals", "Bloom"])
    }
}
