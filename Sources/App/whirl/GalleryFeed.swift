import WhirlLoader
import WhirlPlayground
import WhirlScenes
import WhirlSourceIndex

/// Feeds the gallery with the bundled scenes' sources, and with the live copies that "Edit a copy" lists after them.
@MainActor
final class GalleryFeed: SceneFeed {
    private struct Copy {
        let folder: String
        let feed: FileFeed
    }

    let drafts: DraftStore = DraftStore()
    private(set) var selection: Int = 0
    private let entries: [CatalogEntry]
    private var scenes: [GalleryScene]
    /// Those that are listed, in order.
    private var copies: [Copy] = []
    /// The copy that is being compiled for the first time.
    private var awaited: Copy?
    private var device: Device?
    private var listings: [String: [String]] = [:]
    private let reader: SourceReader = SourceReader(wake: Playground.wake)

    /// - Parameter scenes: one for each entry.
    init(entries: [CatalogEntry], scenes: [GalleryScene]) {
        self.entries = entries
        self.scenes = scenes
    }

    private var entry: CatalogEntry? { entries.dropFirst(selection).first }
    private var chosenCopy: Copy? { entry == nil ? copies[selection - entries.count] : nil }

    var isCompiling: Bool { (awaited ?? chosenCopy)?.feed.isCompiling ?? false }
    var hasWaitingSave: Bool { chosenCopy?.feed.hasWaitingSave == true && awaited == nil }
    var errors: [Diagnostic] { (awaited ?? chosenCopy)?.feed.errors ?? [] }
    var failedScenes: Set<Int> {
        Set(copies.indices.filter { !copies[$0].feed.errors.isEmpty }.map { entries.count + $0 })
    }

    func prepare(sceneAt index: Int, on device: Device?) {
        if index != selection { awaited = nil }
        selection = index
        self.device = device
        if let feed: FileFeed = chosenCopy?.feed { feed.prepare(sceneAt: feed.selection, on: device) }
    }

    func takeNewScenes() -> [GalleryScene]? {
        guard let copy: Copy = awaited ?? chosenCopy,
            let new: GalleryScene = copy.feed.takeNewScenes()?[copy.feed.selection], new.isReady
        else { return nil }
        let scene = GalleryScene(
            name: copy.folder, title: copy.folder,
            explanation: "In \(URL(filePath: copy.folder).absoluteURL.path). Save a file there to see it again.",
            family: "Your copies", arguments: new.arguments, scene: new.scene)
        if awaited.take() != nil {
            copies.append(copy)
            scenes.append(scene)
            selection = scenes.count - 1
        }
        scenes[selection] = scene
        return scenes
    }

    var sources: SceneSources {
        guard let entry, let folder: URL = try? entry.folderURL() else {
            return chosenCopy?.feed.sources ?? SceneSources()
        }
        if listings[entry.folder] == nil {
            listings[entry.folder] = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? [])
                .filter { $0.hasSuffix(".swift") || $0.hasSuffix(".metal") }.sorted().map {
                    folder.appending(path: $0).path
                }
        }
        var sources = SceneSources(paths: listings[entry.folder] ?? [], viewName: entry.typeName)
        if awaited == nil { sources.openCopy = { [self] in try openCopy(of: entry, from: folder) } }
        return sources
    }

    var editor: (any LiteralEditor)? { chosenCopy?.feed.editor }

    func document(at path: String) -> SourceDocument? { reader.document(at: path) }

    func save(_ draft: Draft) throws { try reader.save(draft) }

    private func openCopy(of entry: CatalogEntry, from original: URL) throws -> String {
        let stem: String = "My" + entry.typeName.replacing(/Scene$/, with: "")
        let names: some Sequence<String> = (1...).lazy.map { $0 == 1 ? stem : stem + "\($0)" }
        let name: String = names.first { (try? FileManager.default.attributesOfItem(atPath: $0)) == nil } ?? stem
        var target = FileTarget(paths: [name])
        target.device = device
        try NewFiles.allOrNone { files in
            _ = try NewScene.write(at: name, copying: (original, entry.typeName), among: files)
            _ = try EditorSettings.write(in: name, isOneScene: true, among: files)
            awaited = Copy(folder: name, feed: try FileFeed(target, drafts: drafts))
        }
        return URL(filePath: name).absoluteURL.path
    }
}
