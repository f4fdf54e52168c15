import Foundation
import Testing

/// Holds the tables of ignored API in docs/swiftui.md to the calls of `ignored` in the sources.
@Suite struct IgnoredAPITests {
    private let root = URL(filePath: #filePath).appending(path: "../../..").standardized

    private func sources() throws -> [(name: String, text: String)] {
        let folder = root.appending(path: "Sources")
        return try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".swift") }
            .map { ($0, try String(contentsOf: folder.appending(path: $0), encoding: .utf8)) }
    }

    /// What follows each use of the marker, as far as its arguments could reach.
    private func calls() throws -> [Substring] {
        try sources().flatMap { $0.text.components(separatedBy: "ignored(").dropFirst().map { $0.prefix(200) } }
    }

    private func arguments(of call: Substring) -> (api: String, impact: String)? {
        call.prefixMatch(of: /\s*"([^"]+)",\s*\.(harmless|changesScene)\b/).map { (String($0.1), String($0.2)) }
    }

    /// The names in the first column of the table under a heading.
    private func listed(under heading: String) throws -> Set<String> {
        let page = try String(contentsOf: root.appending(path: "docs/swiftui.md"), encoding: .utf8)
        let section = page.split(separator: "\n").drop { $0 != heading }.dropFirst().prefix { !$0.hasPrefix("#") }
        let cells = section.filter { $0.hasPrefix("|") }.compactMap { $0.split(separator: "|").first }
        return Set(cells.flatMap { $0.matches(of: /`([^`]+)`/).map { String($0.1) } })
    }

    @Test(arguments: [
        ("changesScene", "### Ignored, and the scene can differ"), ("harmless", "### Ignored, and harmless"),
    ])
    func theTableListsExactlyWhatIsMarked(impact: String, heading: String) throws {
        let marked = Set(try calls().compactMap(arguments).filter { $0.impact == impact }.map(\.api))
        let listed = try listed(under: heading)
        try #require(!marked.isEmpty)
        #expect(marked.subtracting(listed).sorted() == [], "These are marked, but not in the table")
        #expect(listed.subtracting(marked).sorted() == [], "These are in the table, but not marked")
    }

    @Test func everyMarkerHasLiteralArguments() throws {
        #expect(try calls().filter { arguments(of: $0) == nil } == [])
    }

    @Test func noModifierReturnsItsViewWithoutTheMarker() throws {
        let unmarked = try sources().filter {
            $0.text.components(separatedBy: "-> some View").dropFirst().contains {
                $0.starts(with: /\s*\{\s*self\s*\}/)
            }
        }
        #expect(unmarked.map(\.name) == [])
    }
}
