import WhirlLoader
import WhirlPlayground
import WhirlSourceIndex

extension LiveFiles: LiteralEditor {}

/// Feeds the window with the scenes of a user's Swift files, compiled again after each save.
struct FileFeed: SceneFeed {
    let target: FileTarget
    let files: LiveFiles
    let drafts: DraftStore
    private let reader: SourceReader = SourceReader(wake: Playground.wake)

    init(_ target: FileTarget, drafts: DraftStore = DraftStore()) throws(LoadError) {
        self.target = target
        self.drafts = drafts
        files = try LiveFiles(target, drafts: drafts, wake: Playground.wake)
    }

    var isCompiling: Bool { files.isCompiling }
    var hasWaitingSave: Bool { files.hasWaitingSave }
    var errors: [Diagnostic] { files.problem?.diagnostics ?? [] }

    var selection: Int { files.selection }
    var failedScenes: Set<Int> { files.failedScenes }

    func prepare(sceneAt index: Int, on device: Device?) { files.choose(index, on: device) }

    func takeNewScenes() -> [GalleryScene]? {
        guard let scenes: [LoadedScene] = files.takeNewScenes() else { return nil }
        let hasFolder: Bool = target.hasFolder
        let named: String = target.paths.map { URL(filePath: $0).standardized.lastPathComponent }.joined(
            separator: ", ")
        return scenes.map { loaded in
            let view: String? = target.view ?? (scenes.count > 1 ? loaded.name : nil)
            let file: URL = URL(filePath: loaded.entry.path).standardized
            var scene = GalleryScene(
                name: loaded.name, title: loaded.name,
                explanation: "Save \(hasFolder ? file.lastPathComponent : named) to see it again.",
                family: hasFolder ? Self.heading(for: file) : "Previews",
                arguments: target.paths + (view.map { ["--view", $0] } ?? []), scene: loaded.scene)
            scene.isReady = loaded.isCompiled
            return scene
        }
    }

    var sources: SceneSources {
        let chosen: PreviewEntry? = files.chosenEntry
        let paths: [String] = files.paths
        let first: [String] = chosen.map { [$0.path] } ?? (target.hasFolder ? [] : target.paths)
        return SceneSources(paths: first + paths.filter { !first.contains($0) }, viewName: chosen?.name ?? "")
    }

    var editor: (any LiteralEditor)? { files }

    func document(at path: String) -> SourceDocument? { reader.document(at: path) }

    func save(_ draft: Draft) throws { try reader.save(draft) }

    /// The nearest folder whose name tells projects apart.
    private static func heading(for file: URL) -> String {
        file.absoluteURL.pathComponents.dropLast().last {
            !$0.contains(/^(Support ?)?(View|Shape|Screen|Component|Shared|Support)s?$/)
        }
            ?? "Previews"
    }
}
