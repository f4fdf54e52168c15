import Testing
import WhirlSourceIndex

@testable import WhirlLoader

struct DiagnosticTests {
    @Test func theCompilersOutputBecomesPlacesAndSeverities() {
        let found = Diagnostic.all(
            inCompilerOutput: """
                odd: folder/A.swift:3:9: error: cannot convert 'a: b' [#Group]
                log("B.swift:1:2: error: only text", x)
                    ~~~~^
                A.swift:1:5: note: declared here
                A.swift:7:1: warning: unused
                ld.lld: error: undefined symbol: f

                [#Group]: <a page>
                """)
        #expect(found.map(\.severity) == [.error, .warning, .error])
        #expect(found[0].place == Diagnostic.Place(path: "odd: folder/A.swift", line: 3, column: 9))
        #expect(found[0].message == "cannot convert 'a: b'" && found[0].excerpt.count == 2)
        #expect(found[0].notes.map(\.headline) == ["A.swift:1:5: note: declared here"])
        #expect(found[2].place == nil && found[2].lines == ["ld.lld: error: undefined symbol: f"])
    }

    @Test func aCopysNameInQuotedSourceIsLeftAlone() {
        var diagnostic = Diagnostic("no", at: Diagnostic.Place(path: "./whirl-source-0.swift", line: 2))
        diagnostic.excerpt = ["\"whirl-source-0.swift\""]
        diagnostic.notes = [Diagnostic("inside", severity: .note, at: Diagnostic.Place(path: "Swift.Int", line: 1))]
        let restored = [SourceFile(path: "Wave.swift", text: "")].restoringPaths(in: diagnostic)
        #expect(restored.lines == ["Wave.swift:2: error: no", "\"whirl-source-0.swift\""])
    }
}
