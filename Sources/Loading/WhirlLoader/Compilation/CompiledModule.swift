import Foundation

/// The shared library that was compiled from a `FileTarget`, and the views that it exports.
struct CompiledModule: Sendable {
    let target: FileTarget
    let library: CachedLibrary
    let files: [SourceFile]
    let index: ModuleIndex
    let viewNames: [String]
    /// Every view of the target, of which the library may export only some.
    let entries: [PreviewEntry]
    let projects: [Project]
    /// What the user should know of how the files were compiled.
    var warning: String?
    /// Nil unless this is a live build.
    var literals: LiteralTable?

    var shownEntries: [PreviewEntry] { viewNames.compactMap { name in entries.first { $0.name == name } } }

    var views: [CompiledView] { viewNames.indices.map { CompiledView(module: self, index: $0) } }
}

/// One view of a `CompiledModule`: all that is needed to start a scene's process.
struct CompiledView: Sendable {
    let module: CompiledModule
    let index: Int

    var name: String { module.viewNames[index] }
}
