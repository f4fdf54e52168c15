import WhirlFonts
import WhirlLoader
import WhirlPlayground
import WhirlRendering
import WhirlScenes

/// The TARGET of a command: a bundled scene, or a user's Swift files.
@MainActor
enum Target {
    case bundled(CatalogEntry)
    case files(FileTarget)

    /// A word that is both a bundled scene's name and a path means the scene.
    /// - Parameter orCommand: whether a mistyped word may have been meant as a command.
    init(_ words: [String], view: String?, orCommand: Bool = false) throws(UsageError) {
        let names: [String] = Catalog.entries.map(\.name)
        guard let first: String = words.first else {
            throw UsageError("name a scene or Swift files; whirl list shows the scenes")
        }
        for word in words where !names.contains(word) && !Self.isPath(word) {
            let commands: [String] = orCommand ? ["list", "render", "inspect", "bench", "new"] : []
            throw UsageError(unknown: orCommand ? "scene or command" : "scene", word, among: names + commands)
        }
        guard words.contains(where: names.contains) else {
            self = .files(FileTarget(paths: words, view: view))
            return
        }
        guard words.count == 1 else {
            throw UsageError("name one scene, or Swift files, not \(words.joined(separator: " and "))")
        }
        guard view == nil else { throw UsageError("--view is for Swift files, and \(first) is a bundled scene") }
        self = .bundled(try Self.entry(named: first))
    }

    /// Each bundled scene is a target, and all the files together are one more.
    static func each(of words: [String], view: String?) throws -> [Target] {
        let paths: [String] = words.filter { word in !Catalog.entries.contains { $0.name == word } }
        return try words.filter { !paths.contains($0) }.map { try Target([$0], view: paths.isEmpty ? view : nil) }
            + (paths.isEmpty ? [] : [Target(paths, view: view)])
    }

    /// The bundled scene with this name, or else this title in any case.
    static func entry(named name: String) throws(UsageError) -> CatalogEntry {
        guard
            let entry: CatalogEntry = Catalog.entries.first(where: { $0.name == name })
                ?? Catalog.entries.first(where: { $0.title.lowercased() == name.lowercased() })
        else {
            throw UsageError(unknown: "scene", name, among: Catalog.entries.map(\.name))
        }
        return entry
    }

    var isBundled: Bool { if case .bundled = self { true } else { false } }

    var name: String {
        switch self {
        case .bundled(let entry): entry.name
        case .files(let files): files.paths.joined(separator: " ")
        }
    }

    func open(on device: Device?, settings: [LiteralSetting], isPartial: Bool, marksSites: Bool, assets: AssetLibrary)
        throws
        -> any RunningScene
    {
        switch self {
        case .bundled(let entry):
            guard settings.isEmpty else { throw UsageError("--set is for Swift files, and \(name) is a bundled scene") }
            return try entry.galleryScene(assets: assets).scene
        case .files(var files):
            files.device = device
            files.isPartial = isPartial
            files.marksSites = marksSites
            return try files.open(with: settings.drafts(reading: SourceReader {}.currentDocument))[0].scene
        }
    }

    private static func isPath(_ word: String) -> Bool {
        word.contains("/") || word.hasSuffix(".swift") || FileManager.default.fileExists(atPath: word)
    }
}

extension CatalogEntry {
    var isShowcase: Bool { family == "Showcase" }

    func folderURL() throws(RenderError) -> URL {
        try ResourceFolder.url(ofBundle: "Whirl_whirl").appending(path: "scenes/" + folder)
    }

    @MainActor
    func galleryScene(assets: AssetLibrary) throws(RenderError) -> GalleryScene {
        var scene = GalleryScene(
            name: name, title: title, explanation: explanation, family: family, arguments: [name],
            scene: ViewHost(measurer: assets, imageFolders: [try folderURL()], content: makeView))
        scene.minimumSize = Player.defaultSize
        return scene
    }
}
