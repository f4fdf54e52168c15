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
    let indexer = Indexer(installation: Installation(executable: URL(filePath: Program.whirl)))

    init() throws { folder = try Folder() }

    private func plan(_ path: String) throws -> BuildPlan {
        try BuildPlan(FileTarget(folder.path(path), cache: folder), isForDevice: false, choice: nil, indexer: indexer)
    }

    private func module(_ text: String) throws -> GeneratedModule {
        try folder.write("A.swift", text)
        return try plan("A.swift").neededCode().module
    }

    @Test func commentsAndStringsChangeNothingThatIsGenerated() throws {
        try folder.write("A.xcassets/sky.colorset/Contents.json", "{}")
        try folder.write("A.xcassets/heart.imageset/Contents.json", "{}")
        let code = "#Preview { Color.sky }\n"
        let plain = try module(code).sources.map(\.text)
        let decorated = try module(code + Self.decoys).sources.map(\.text)
        #expect(decorated.map { $0.replacing(Self.decoys, with: "") } == plain)
        #expect(plain.joined().contains("var `sky`") && !plain.joined().contains("heart"))
    }

    @Test func aBraceInAStringDoesNotHideAnExtensionsMembers() throws {
        try folder.write("A.xcassets/sky.colorset/Contents.json", "{}")
        let own = "extension Color { static let brace = \"}\"\n static let\tsky = Color.red }\n#Preview { Color.sky }"
        #expect(try !module(own).sources.map(\.text).joined().contains("var `sky`: SwiftUI.Color "))
    }

    @Test func aPreviewablesStringIsLeftAsItIs() throws {
        let copy = try module("#Preview { @Previewable @State var name = \"@Previewable\"\n Text(name) }").sources[0]
            .text
        #expect(copy.contains("  @State var name = \"@Previewable\""))
    }

    @Test func onlyAFileWithAPreviewIsListedAsTorn() throws {
        try folder.write("r/A.swift", "#Preview(\"A\") {}")
        try folder.write("r/B.swift", Self.decoys + "struct B {")
        #expect(try plan("r").entries.get().map(\.name) == ["A"])
    }

    @Test func aFileThatOnlySpeaksOfViewsIsNotSwift() throws {
        try folder.write("a.json", #"{"View": "import SwiftUI"}"#)
        #expect(message { try plan("a.json") }.contains("is not a Swift file"))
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
            let stamps = ResourceStamps(for: module.files, mentions: module.index.mentions)
            try folder.write(name, "changed")
            return !stamps.isCurrent
        }
        #expect(watched == expected)
    }

    @Test func anIgnoredAnimatableDataIsBlamedOnItsOwnType() throws {
        let index = try module(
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
        ).index
        let hints = SourceHints.replacements(for: index)
        #expect(Set(hints.keys) == [.missingAnimatableData(in: "Comb"), .missingAnimatableData(in: "Inner")])
        #expect("\(try #require(hints[.missingAnimatableData(in: "Comb")]))".contains("because Int is not"))
    }

    @Test func theOutlineKnowsWhereEachTypeIs() throws {
        let text = "// struct Wave: View\nenum Art { struct Dot {} }\nstruct Wave<T>\n: View {}"
        let outline: SourceOutline = try IndexerProcess(installation: FileTarget("", cache: folder).installation)
            .ask(for: .outline, of: SourceFile(path: "A.swift", text: text))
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
        let draft = LiveFile(document, wrapping: all, firstSlot: 0, ownColorNames: []).draft(matching: "f" + new)
        #expect(draft.map { all.map($0.spelling).joined(separator: " ") } == spellings)
    }

    @Test func theFilterHoldsBackNoDeclarationThatTheParserFinds() throws {
        let awkward = [
            "#if DEBUG\n    let a = 1, b = f(1, c), `default` = 3\n#endif", "let (a, b) = (1, 2)",
            "let /* x */\n a = 1",
            "let a = \"{\\(f(\"}\", { \")\" }))\"\nlet b = 1\nlet c = \"}\"", "let a = #\"{\"\\(\"#; var b = #\"}\"#",
            "let a = \"\"\"\n{ \" \\\"\"\"\n\"\"\"\nfunc b() {}\n// }", "/* /* { */ { */ enum A {} /* } } */",
            "let a = /[{]/\nlet b = 1\nlet c = /[}]/", "let a = #/ { /#\nlet b = 1\nlet c = #/ } /#", "let größe = 1",
            "extension A { class func b() {}\n var c: Int { 1 }\n enum D {} }\nlet e = [1].map { $0 }, f = 2",
            "infix operator +++\nprecedencegroup P {}", "let a = x.extension, b = 2", "struct A {\nlet b = 1",
        ]
        let files =
            try awkward.map { SourceFile(path: $0, text: $0) } + SourceFile.read([Self.root + "/scenes"])
        for file in try indexer.index(files, isForDevice: false) {
            let filter = DeclarationFilter(file.source.text)
            for name in file.index.declarations.flatMap({ [$0] + $0.members }).flatMap(\.names) {
                var mentions = Mentions()
                mentions.unqualified = [name]
                #expect(filter.mayDeclare(anyOf: mentions), "\(name) in \(file.source.path)")
            }
        }
    }

    @Test func theFilterHoldsBackLocalsCommentsAndStrings() {
        var mentions = Mentions()
        mentions.unqualified = ["sky", "Hidden", "View", "body", "radius"]
        let text = Self.decoys + "struct A: View { var body: some View { let radius = w/2 / 3; Text(\"é\") } }"
        #expect(!DeclarationFilter(text).mayDeclare(anyOf: mentions, orExtend: ["Color"]))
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
