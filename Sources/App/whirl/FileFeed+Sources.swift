import WhirlLoader
import WhirlPlayground
import WhirlSourceIndex

extension FileFeed: SourceProvider {
    var sources: SceneSources {
        let chosen: PreviewEntry? = files.chosenEntry
        let paths: [String] = files.paths
        let first: [String] = chosen.map { [$0.path] } ?? (target.hasFolder ? [] : target.paths)
        return SceneSources(paths: first + paths.filter { !first.contains($0) }, viewName: chosen?.name ?? "")
    }

    var editor: (any LiteralEditor)? { self }

    func document(at path: String) -> SourceDocument? { reader.document(at: path) }
}

extension FileFeed: LiteralEditor {
    var warnings: [Diagnostic] { files.warnings }

    func isLookedUp(literal index: Int, at path: String) -> Bool { files.isLookedUp(literal: index, at: path) }

    func isFractional(literal index: Int, at path: String) -> Bool { files.isFractional(literal: index, at: path) }

    func show(_ drafts: [Draft], mayCompile: Bool) -> Bool { files.show(drafts, mayCompile: mayCompile) }

    func takeLiteralSaves() -> Bool { files.takeLiteralSaves() }

    func save(_ draft: Draft) throws {
        try draft.save()
        reader.refresh(draft.document.path)
    }
}
