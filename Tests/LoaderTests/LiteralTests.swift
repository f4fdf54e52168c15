import Foundation
import Testing
import WhirlGraphics
import WhirlSourceIndex
import Workbench

@testable import WhirlLoader

@MainActor @Suite(.serialized)
struct LiteralTests {
    private nonisolated static let root = URL(filePath: #filePath).appending(path: "../../..").standardized.path

    let folder: Folder

    init() throws { folder = try Folder() }

    private func liveBuild(_ target: FileTarget) async throws -> CompiledModule { try await target.build(isLive: true) }

    private func liveBuild(of text: String) async throws -> CompiledModule {
        try await liveBuild(FileTarget(try folder.write("A.swift", text), cache: folder))
    }

    private func document(_ path: String) async throws -> SourceDocument {
        let reader = SourceReader(installation: FileTarget(path, cache: folder).installation) {}
        return try await wait(for: path) { reader.document(at: path) }
    }

    /// The literals that are compiled in, apart from those on lines that the module leaves out.
    private func fixedSpellings(in module: CompiledModule) throws -> [String] {
        zip(try #require(module.literals).files, module.copies).flatMap { file, copy in
            let kept = SourceFile(path: "", text: copy.text)
            return file.document.outline.literals.enumerated()
                .filter {
                    file.slots[$0] == nil && $1.kind != .preset
                        && !kept.line(copy.file.position(at: $1.range.lowerBound).line).isEmpty
                }
                .map { copy.file.text(in: $1.range) }
        }
    }

    @Test(arguments: [
        ("Tests/LoaderTests/Tutorials/Blob.swift", nil), ("Tests/LoaderTests/Tutorials/ColorRings.swift", nil),
        ("Tests/LoaderTests/Tutorials/Hero.swift", nil), ("scenes/Labrador", "LabradorScene"),
        ("scenes/Swarm", "SwarmScene"),
    ])
    func lookUpsLeaveThePictureAsItWas(path: String, view: String?) async throws {
        try await lookUpsLeaveThePicture(at: path, view: view)
    }

    private func lookUpsLeaveThePicture(at path: String, view: String? = nil, compiling fixed: [String] = [])
        async throws
    {
        let target = FileTarget(
            URL(filePath: path, relativeTo: URL(filePath: Self.root + "/")).path, view: view, cache: folder)
        let module = try await liveBuild(target)
        let plain = try await target.scenes()[0].scene.frame(at: 0.4)
        let live = RemoteScene(module.views[0]).frame(at: 0.4)
        #expect(live.report.failure == nil && !live.displayList.isEmpty && live.displayList == plain.displayList)
        #expect(try fixedSpellings(in: module) == fixed)
    }

    @Test func aSaveOfLiteralsIsNotCompiledAndAnyOtherIs() async throws {
        func source(_ values: [String]) -> String {
            """
            let global = \(values[0])
            struct A: View {
                static let shared = [\(values[1])].map { $0 + global }
                @State var count = \(values[2])
                var share: Double { \(values[3]) }
                var body: some View { Text("\\(Self.shared) \\(count) \\(share) \\(\(values[4]) == Color.red) " + \(values[5])) }
            }
            #Preview { A(); Text(verbatim: "\\(3-\(values[6]))") }
            """
        }
        var values = ["10", "1", "2", "1", ".red", "\"#ff88Aa\"", "0x1"]
        let live = try LiveFiles(FileTarget(try folder.write("A.swift", source(values)), cache: folder)) {}
        var scene = try await wait(for: "the scene") { live.takeNewScenes()?[0].scene }
        #expect(scene.text() == ["[11] 2 1.0 true #ff88Aa", "2"])

        values = ["2_000", "-5", "0b111", "2.5e-1", ".blue", "\"#FF88aa\"", "(-4)"]
        try folder.write("A.swift", source(values))
        try await wait(for: "the literals") { live.takeLiteralSaves() ? true : nil }
        var request = FrameRequest(time: 0, size: CGSize(width: 400, height: 400))
        request.restarts = true
        _ = scene.frame(for: request)
        #expect(scene.text() == ["[1995] 7 0.25 false #FF88aa", "7"])
        #expect(try folder.libraries().count == 1)

        values[2] = "2.5"
        try folder.write("A.swift", source(values))
        scene = try await wait(for: "a count of another type") { live.takeNewScenes()?[0].scene }
        #expect(scene.text() == ["[1995] 2.5 0.25 false #FF88aa", "7"])
    }

    @Test func aSaveThatIsTakenLateKeepsALaterDrag() async throws {
        func source(_ value: Int) -> String { #"#Preview { Text(verbatim: "\(\#(value))") }"# }
        let path = try folder.write("A.swift", source(1))
        let live = try LiveFiles(FileTarget(path, cache: folder)) {}
        let scene = try await wait(for: "the scene") { live.takeNewScenes()?[0].scene }
        try folder.write("A.swift", source(2))
        try await wait(for: "the save") { live.watcher.status.withLock(\.literalSaves).first }
        var draft = Draft(try await document(path))
        draft.respell(literal: 0, as: "3")
        live.watcher.drafts[path] = draft
        #expect(live.showDrafts(mayCompile: false) && live.takeLiteralSaves())
        #expect(scene.text() == ["3"])
    }

    @Test func eachColourNameIsLookedUpAsItself() async throws {
        let colors = Literal.colorNames.map { "Color.\($0)" }.joined(separator: "; ")
        let path = try folder.write("A.swift", "#Preview { HStack { \(colors) } }")
        try await lookUpsLeaveThePicture(at: path)
    }

    @Test func aColourThatTheUserDeclaresIsTheUsersOwn() async throws {
        let path = try folder.write(
            "A.swift",
            """
            extension Color { static let teal = Color(red: 1, green: 0, blue: 0) }
            #Preview { Color.teal; Circle().fill(.teal); Color.pink }
            """)
        try await lookUpsLeaveThePicture(at: path, compiling: ["teal", "teal"])
        let table = try #require(try await liveBuild(FileTarget(path, cache: folder)).literals)
        let text = try String(contentsOfFile: path, encoding: .utf8)
        #expect(table.accepts([path: text.replacing("pink", with: "mint")]))
        #expect(!table.accepts([path: text.replacing("pink", with: "teal")]))
    }

    @Test func aValueBeyondItsTypeIsLeftToTheCompiler() async throws {
        func source(_ byte: Int) -> String {
            "#Preview { let byte: UInt8 = \(byte); Text(byte.description).padding(4) }"
        }
        let table = try #require(try await liveBuild(of: source(250)).literals)
        #expect(table.files[0].types == [0: .uint8, 1: .fraction] && table.warnings.isEmpty)
        #expect(
            [-1, 0, 255, 256].map { table.accepts([folder.path("A.swift"): source($0)]) } == [false, true, true, false])
    }

    @Test(arguments: ["", "#Preview { A() }\n"])
    func aMissingBraceIsTheOnlyError(preview: String) async throws {
        let path = try folder.write("A.swift", "struct A: View {\n    var body: some View { Text(\"a\")\n}\n" + preview)
        let error = try #require(
            await #expect(throws: LoadError.self) { try await liveBuild(FileTarget(path, cache: folder)) })
        #expect(error.diagnostics.map(\.message) == ["expected '}' in struct"])
        #expect(error.diagnostics.first?.place?.path == path)
    }

    @Test func sixDigitsAreAColourOnlyWhereTheCodeSaysSo() async throws {
        let text = ##"f(Color(light: "4E92CE"), hex: "AA0000", "#00BB00", Text("123456"), Color("Accent"))"##
        let file = try await document(folder.write("A.swift", text))
        #expect(file.outline.literals.indices.map(file.spelling) == ["4E92CE", "AA0000", "00BB00"])
    }

    @Test func whatCannotBeLookedUpIsCompiledAndTheRestStaysLive() async throws {
        let path = try folder.write(
            "A.swift",
            """
            enum Size: Int { case small = 11 }
            struct A: View {
                let paint: UIColor = .red
                let share = 0.5
                var body: some View { Text(verbatim: "\\(Size.small.rawValue) \\(share)") }
            }
            """)
        let live = try LiveFiles(FileTarget(path, cache: folder)) {}
        _ = try await wait(for: "the scene") { live.takeNewScenes() }
        #expect((0..<3).map { live.isLookedUp(literal: $0, at: path) } == [false, false, true])
        var draft = Draft(try await document(path))
        draft.respell(literal: 0, as: "12")
        draft.respell(literal: 2, as: "0.75")
        live.watcher.drafts[path] = draft
        #expect(!live.showDrafts(mayCompile: true))
        #expect(try await wait(for: "the draft") { live.takeNewScenes()?[0].scene }.text() == ["12 0.75"])
        live.watcher.drafts[path] = Draft(draft.document)
        #expect(!live.showDrafts(mayCompile: true))
        #expect(try await wait(for: "the file again") { live.takeNewScenes()?[0].scene }.text() == ["11 0.5"])
    }

    @Test func messagesAreThoseOfThePlainBuild() async throws {
        let broken = "struct A: View { var body: some View { Circle().padding(12).opacity(0.5).wobble() } }"
        let target = FileTarget(try folder.write("A.swift", broken), cache: folder)
        let error = await #expect(throws: LoadError.self) { try await liveBuild(target) }
        #expect(error?.description == message { try target.open() })

        let module = try await liveBuild(
            of: """
                struct A: View {
                    @State var words = ["a"]
                    var body: some View {
                        let unused = 4
                        return Circle().padding(12).opacity(0.5).overlay(Text(words[words.count]))
                    }
                }
                """)
        let failure = try #require(RemoteScene(module.views[0]).frame(at: 0).report.failure)
        #expect(
            try await target.scenes()[0].scene.frame(at: 0).report.failure == failure && failure.contains("A.swift:5:"))
        let warnings = try #require(module.literals?.warnings)
        #expect(
            warnings.count == 1 && warnings[0].headline.hasPrefix(target.paths[0] + ":4: warning: ")
                && warnings[0].message.contains("'unused'"))
        #expect(try await liveBuild(target).literals?.warnings == warnings, "from the cache")
    }

    @Test(
        arguments: [
            ([], .utf8, "\n"), ([0xEF, 0xBB, 0xBF], .utf8, "\r\n"), ([], .utf8, "\r"),
            ([0xFF, 0xFE], .utf16LittleEndian, "\r\n"),
            ([0xFE, 0xFF], .utf16BigEndian, "\n"),
        ] as [([UInt8], String.Encoding, String)])
    func savingKeepsEveryOtherByte(mark: [UInt8], encoding: String.Encoding, ending: String) async throws {
        func contents(_ first: String, _ second: String) -> Data {
            let lines = ["// 🐕 é 1", "let a = \(first), b = 1_0\t", "", "let c = Color.\(second)\nlet d = 0x0f"]
            return mark + lines.joined(separator: ending).data(using: encoding)!
        }
        let real = try folder.write("my real.swift", contents("0.5", "red"))
        chmod(real, 0o640)
        symlink(real, folder.path("link.swift"))
        var draft = Draft(try await document(folder.path("link.swift")))
        draft.respell(literal: 0, as: "-12.25")
        draft.respell(literal: 2, as: "indigo")
        try draft.save()
        #expect(FileManager.default.contents(atPath: real) == contents("-12.25", "indigo"))
        #expect(try #require(SourceFile.status(of: real)).st_mode & 0o777 == 0o640)

        try folder.write("my real.swift", contents("0.7", "red"))
        #expect(message { try draft.save() }.contains("has changed"))
        #expect(FileManager.default.contents(atPath: real) == contents("0.7", "red"))
    }
}
