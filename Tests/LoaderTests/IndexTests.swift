import Foundation
import Testing
import WhirlGraphics
import WhirlSourceIndex
import Workbench

@testable import WhirlLoader

/// What is compiled, watched and hinted follows from the parser's index, and never from a word in a comment or a string.
struct IndexTests {
    private static let root = URL(filePath: #filePath).appending(path: "../../..").standardized.path
    private static let decoy =
        "extension Color { static let sky = 1 } Bundle.main forResource: #filePath #Preview UIColor .heart UserDefaults @Previewable struct Hidden: View {"
    private static let decoys = "// \(decoy)\n/* \(decoy) */\nprivate let note = \"\(decoy)\"\n"

    let folder: Folder
    let indexer = Indexer(installation: Installation(executable: URL(filePath: Program.whirl)), isCached: false)

    init() throws { folder = try Folder() }

    /// The copy of a file and the prelude, as they are before anything is compiled.
    private func module(_ text: String) throws -> ModuleBuild {
        let reader = try FileReader(naming: [try folder.write("A.swift", text)])
        let finder = ModuleFinder(installation: folder.target("").installation, indexer: indexer)
        let loader = ModuleLoader(reader: reader, indexer: indexer, finder: finder) { $0 }
        try loader.load(SourceModule(folder: folder.url.path), roots: reader.named)
        try loader.modules[0].parse(loader.modules[0].units)
        return loader.modules[0]
    }

    @Test func commentsAndStringsChangeNothingThatIsGenerated() throws {
        try folder.write("A.xcassets/sky.colorset/Contents.json", "{}")
        try folder.write("A.xcassets/heart.imageset/Contents.json", "{}")
        let code = "#Preview { Color.sky }\n"
        let plain = try module(code).units.map(\.copy.text)
        let decorated = try module(code + Self.decoys).units.map(\.copy.text)
        #expect(decorated.map { $0.replacing(Self.decoys, with: "") } == plain)
        #expect(plain.joined().contains("var `sky`") && !plain.joined().contains("heart"))
    }

    @Test func aBraceInAStringDoesNotHideAnExtensionsMembers() throws {
        try folder.write("A.xcassets/sky.colorset/Contents.json", "{}")
        let own = "extension Color { static let brace = \"}\"\n static let\tsky = Color.red }\n#Preview { Color.sky }"
        #expect(try !module(own).units.map(\.copy.text).joined().contains("var `sky`: SwiftUI.Color "))
    }

    @Test func aPreviewablesStringIsLeftAsItIs() async throws {
        try folder.write("A.swift", "#Preview { @Previewable @State var name = \"@Previewable\"\n Text(name) }")
        #expect(try await folder.target("A.swift").text() == ["@Previewable"])
    }

    @Test func onlyAFileWithAPreviewIsListedAsTorn() throws {
        try folder.write("r/A.swift", "#Preview(\"A\") {}")
        try folder.write("r/B.swift", Self.decoys + "struct B {")
        #expect(try folder.target("r").previews().map(\.name) == ["A"])
    }

    @Test func aFileThatOnlySpeaksOfViewsIsNotSwift() throws {
        try folder.write("a.json", #"{"View": "import SwiftUI"}"#)
        #expect(message { try folder.target("a.json").previews() }.contains("is not a Swift file"))
    }

    @Test(arguments: [
        ("Image(\"logo\")", ["logo@2x.png"]), ("Text(\"\\(1)\") // \"logo\"", []),
        ("let name = \"frame\\(1)\"; Circle()", ["frame1.png"]), ("Text(\"Art/\\(1)o.png\")", ["logo@2x.png"]),
        ("Image(\"\\(7)\")", ["7.png", "frame1.png", "logo@2x.png"]), ("Image(.logo)", []),
        ("let url = Bundle.main.url(forResource: name, withExtension: \"json\"); Circle()", ["points.json"]),
    ])
    func theFilesThatCodeMayNameAreWatched(code: String, expected: [String]) throws {
        let names = ["7.png", "frame1.png", "log.txt", "logo@2x.png", "points.json"]
        for name in names { try folder.write(name, "") }
        let module = try module("#Preview { \(code)\n}")
        let watched = try names.filter { name in
            let stamps = ResourceStamps(in: [folder.url.path], mentions: ModuleIndex(module.units).mentions)
            try folder.write(name, "changed")
            return !stamps.isCurrent
        }
        #expect(watched == expected)
    }

    @Test func anIgnoredAnimatableDataIsBlamedOnItsOwnType() throws {
        let module = try module(
            """
            struct Comb: Shape {
                struct Tooth {}
                private struct Inner: Shape { var animatableData: Bool }
                var animatableData: Int
            }
            struct Plain: Shape {
                // var animatableData: String
            }
            """
        )
        let hints = SourceHints.replacements(for: ModuleIndex(module.units))
        #expect(Set(hints.keys) == [.missingAnimatableData(in: "Comb"), .missingAnimatableData(in: "Inner")])
        #expect("\(try #require(hints[.missingAnimatableData(in: "Comb")]))".contains("because Int is not"))
    }

    @Test func theOutlineKnowsWhereEachTypeIs() throws {
        let text = "// struct Wave: View\nenum Art { struct Dot {} }\nstruct Wave<T>\n: View {}"
        let outline: SourceOutline = try indexer.ask(for: .outline, of: SourceFile(path: "A.swift", text: text))
        #expect(outline.typeOffsets.mapValues(LineTable(text).line) == ["Art": 2, "Art.Dot": 2, "Wave": 3])
    }

    @Test(
        arguments: [
            ("(1...5)", "(12...-5)", nil), ("(1...5)", "(12...(-5))", "12 (-5)"), ("(1.0-2)", "(1e-3-2)", "1e-3 2"),
            ("(1.5)", "(1.)", nil), ("(1.5)", "(1._5)", nil), ("(1.5)", "(1.e5)", nil), ("(0x1)", "(0x+1)", nil),
            ("(1) // 2", "(1) // 3", nil), ("(1)", "(1 + 2)", nil), (" = 1", " = 100", "100"),
            ("(0xe, 2)", "(0x1e, 0b1_1)", "0x1e 0b1_1"),
        ] as [(String, String, String?)])
    func aSaveIsTakenOnlyIfNothingButItsLiteralsChanged(old: String, new: String, spellings: String?) throws {
        let document = indexer.literals(in: SourceFile(path: "A.swift", text: "f" + old))
        let all = Array(document.outline.literals.indices)
        let draft = LiveFile(document, wrapping: all, marking: [], firstSlot: 0, ownColorNames: []).draft(
            matching: "f" + new)
        #expect(draft.map { all.map($0.spelling).joined(separator: " ") } == spellings)
    }

    @Test func noNameThatWhirlHasIsListedAsMissing() throws {
        let words = try SourceFile.read([Self.root + "/Sources/Views"]).flatMap { $0.text.split(separator: "\n") }
            .filter { $0.contains("public ") }.map { line in
                (isMember: line.first == " ", words: line.split { !$0.isLetter && !$0.isNumber })
            }
        let declared = words.flatMap { isMember, words in
            let keywords: [Substring] =
                isMember ? ["func", "var"] : ["struct", "class", "enum", "protocol", "typealias"]
            return zip(words, words.dropFirst()).filter { keywords.contains($0.0) }.map { String($0.1) }
        }
        #expect(declared.contains("padding") && declared.contains("Text"))
        #expect(AppleAPI.types.union(AppleAPI.members).intersection(declared) == [])
    }

    @Test(arguments: [
        ["Modules/SwiftUI.swiftmodule", "WhirlMacros-tool", "WhirlIndexer-tool"],
        ["SwiftUI.swiftmodule/x86_64-unknown-linux-gnu.swiftmodule", "WhirlMacros", "WhirlIndexer"],
    ])
    func eitherBuildSystemsProductsAreFound(names: [String]) throws {
        let paths = try names.map { try folder.write($0, "Swift version 6.4.1 (release)") }
        let installation = Installation(executable: URL(filePath: folder.path("whirl")))
        #expect([installation.mainModule, installation.macros, installation.indexer].map(\.path) == paths)
        #expect(installation.swiftVersion == "6.4.1")
    }
}
