import Foundation
import WhirlGraphics
import WhirlSourceIndex

/// The Swift files, or folders of them, that a command names. This is the loader's entry point: it reads the files,
/// selects their views, compiles them, and returns scenes that run in child processes.
package struct FileTarget: Sendable {
    package let paths: [String]
    /// The value of `--view`: an expression, or the name of a type or a preview.
    package let view: String?
    /// On a device, `#if os(iOS)` holds.
    package var device: Device?
    package var installation: Installation = .current
    /// Whether a scene goes on when it reaches something that Whirl lacks. If not, it fails there.
    package var isPartial: Bool = false
    /// Whether `open` compiles as the window does, so that a scene knows where its views and animations were written.
    package var marksSites: Bool = false
    /// How many seconds a scene may go without answering.
    package var hangLimit: Int = 8

    package init(paths: [String], view: String? = nil) {
        self.paths = paths
        self.view = view
    }

    /// Whether any path is a folder, whose previews are compiled a file at a time.
    package var hasFolder: Bool { paths.contains(where: SourceFile.isFolder) }

    package var isInXcodeProject: Bool {
        let folders: [String] = ((try? SourceFile.find(paths)) ?? []).map { $0.parentFolder }
        return folders.withoutRepeats.contains {
            Project(containing: ($0 as NSString).appendingPathComponent("file"))?.kind == .xcode
        }
    }

    /// Every view that the files offer. Nothing is compiled.
    package func previews() throws(LoadError) -> [PreviewEntry] {
        try SceneBuilder(installation: installation).entries(of: self)
    }

    /// The first view and those that are compiled with it, unless the cache has them. There is at least one scene.
    /// - Parameter drafts: what to compile in place of the files that they were made from.
    @MainActor
    package func open(with drafts: [Draft] = []) throws(LoadError) -> [LoadedScene] {
        let store = DraftStore()
        for draft in drafts { store[draft.document.path] = draft }
        let module: CompiledModule = try SceneBuilder(installation: installation, drafts: store, isLive: marksSites)
            .build(self)
        for path in drafts.map(\.document.path)
        where !module.files.contains(where: { $0.isAt(path) }) && !MetalLibrary.isSource(path) {
            throw LoadError("\(path) is not one of the scene's files")
        }
        return zip(module.views, module.shownEntries).map { LoadedScene(entry: $1, scene: RemoteScene($0)) }
    }
}
