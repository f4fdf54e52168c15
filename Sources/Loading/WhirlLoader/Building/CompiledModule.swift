import Foundation
import WhirlSourceIndex

/// The shared library that was compiled from a `FileTarget`, and the views that it exports.
struct CompiledModule: Sendable {
    let target: FileTarget
    let library: CacheEntry
    /// Of the files whose code is in the library, the roots first.
    let copies: [SourceCopy]
    let index: ModuleIndex
    let resourceFolders: [String]
    let viewNames: [String]
    /// Every view of the target, of which the library may export only some.
    let entries: [PreviewEntry]
    let standIns: [StandIn]
    /// The files and folders that were left out, each with the reason.
    let passedOver: [String]
    /// What the user should know of how the files were compiled.
    var warnings: [String]
    /// Nil unless this is a live build.
    let literals: LiteralTable?
    let shaders: MetalLibrary

    /// - Parameter units: those whose objects are in the library.
    init(
        of target: FileTarget, library: CacheEntry, units: [CompilationUnit], from loader: ModuleLoader,
        entries: [PreviewEntry], viewNames: [String], drafts: DraftStore, isLive: Bool
    ) {
        let copies: [SourceCopy] = units.map(\.copy)
        let index = ModuleIndex(units)
        self.target = target
        self.library = library
        self.copies = copies
        self.index = index
        self.viewNames = viewNames
        self.entries = entries
        resourceFolders = (copies.map(\.file).resourceFolders + loader.resourceFolders).withoutRepeats
        shaders = MetalLibrary(folders: resourceFolders, drafts: drafts, installation: target.installation)
        passedOver = loader.passedOver
        // A scene cannot reach a declaration that has been left out, and yet it may have used another in its place.
        let dropped: [StandIn] = loader.modules.flatMap(\.units).flatMap { unit in
            unit.changes.standIns.filter { standIn in
                standIn.isMistake && standIn.omission.kind == .declaration
                    && (standIn.omission.names.contains(where: index.mentions.contains)
                        || units.contains(unit) && !unit.summary.conformances.isEmpty)
            }
        }
        let linked: [StandIn] = units.flatMap(\.changes.standIns)
        standIns = linked + dropped.filter { other in !linked.contains { $0.number == other.number } }
        let contested: [String] = loader.modules.flatMap(\.duplicates)
            .filter { $0.chosen.role == $0.other.role && units.contains($0.chosen) && index.mentions.contains($0.name) }
            .map { "\($0.name) is declared in \($0.chosen.file.path), which is used, and in \($0.other.file.path)" }
        warnings =
            contested.withoutRepeats
            + dropped.map {
                "a declaration is left out: "
                    + ([$0.diagnostic] + $0.diagnostic.notes).map(\.headline).joined(separator: "; ")
            }
        let said: [Diagnostic] = isLive ? units.flatMap { $0.object?.warnings ?? [] }.map(copies.restoring) : []
        literals = isLive ? LiteralTable(files: units.compactMap(\.changes.lookUps), diagnostics: said) : nil
    }

    var files: [SourceFile] { copies.map(\.file) }

    /// Of those files, and of the Metal files that the scene has needed so far.
    var paths: [String] { files.map(\.path) + shaders.paths }

    var shownEntries: [PreviewEntry] { viewNames.compactMap { name in entries.first { $0.name == name } } }

    var views: [CompiledView] { viewNames.indices.map { CompiledView(module: self, index: $0) } }

    /// Why a scene that has reached these stand-ins is stopped.
    func failure(at reached: [StandIn]) -> LoadError {
        LoadError(reached.map(\.diagnostic).withoutRepeats(by: \.message), passedOver: passedOver)
    }
}

/// One view of a `CompiledModule`: all that is needed to start a scene's process.
struct CompiledView: Sendable {
    let module: CompiledModule
    let index: Int
    /// The values of the look-ups, if they are not to follow the module's table.
    var fixedValues: [Double]?

    var name: String { module.viewNames[index] }
}
