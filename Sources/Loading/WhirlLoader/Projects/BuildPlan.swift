import Foundation
import WhirlSourceIndex

/// A view that a target offers, as `whirl list` prints it and the sidebar lists it.
package struct PreviewEntry: Equatable, Sendable {
    package let name: String
    package let path: String
    package let line: Int
}

/// What to compile for a target: the views that it offers, those that are to be shown now, and the code that they need.
struct BuildPlan {
    /// Every view of the target, or why there is none.
    let entries: Result<[PreviewEntry], LoadError>
    /// The files that the user named, with each folder's.
    let named: [IndexedFile]

    private let indexer: Indexer
    private let isForDevice: Bool
    /// The views to compile: all of them, or in a folder those of one file.
    private let shown: [ViewCandidate]
    /// The positions among `named` of the files that are compiled whole.
    private let roots: [Int]
    private let expression: IndexedFile?

    /// - Parameter choice: the view to show from a folder; the first if nil.
    init(_ target: FileTarget, isForDevice: Bool, choice: PreviewEntry?, indexer: Indexer) throws(LoadError) {
        let files: [SourceFile] = try SourceFile.read(target.paths)
        let named: [IndexedFile] = try indexer.index(files, isForDevice: isForDevice)
        let expression: IndexedFile? = try target.view.map { text throws(LoadError) in
            try indexer.index(SourceFile(path: "--view", text: text), isForDevice: isForDevice)
        }
        let selection = Result { () throws(LoadError) in try ViewSelector(files: named).select(expression) }
        if case .failure = selection, let other: IndexedFile = named.first(where: \.isUnlikeSwift) {
            throw LoadError("\(other.source.path) is not a Swift file; name a .swift file, or a folder of them")
        }
        entries = selection.map { candidates in
            candidates.map {
                PreviewEntry(
                    name: $0.name, path: files[$0.file].path, line: files[$0.file].position(at: $0.offset ?? 0).line)
            }
        }
        let candidates: [ViewCandidate] = (try? selection.get()) ?? []
        if target.hasFolder, let entries: [PreviewEntry] = try? entries.get() {
            let chosen: Int = candidates[entries.position(nearest: choice)].file
            shown = candidates.filter { $0.file == chosen }
            roots = [chosen] + files.indices.filter { $0 != chosen && target.paths.contains(files[$0].path) }
        } else {
            // Files with no view to show are still compiled, because a compile error is the likelier cause.
            shown = candidates
            roots = Array(files.indices)
        }
        self.named = named
        self.indexer = indexer
        self.isForDevice = isForDevice
        self.expression = shown.contains { $0.offset == nil } ? expression : nil
    }

    var shownNames: [String] { shown.map(\.name) }

    /// The projects that the shown files are in.
    var projects: [Project] { Project.all(containing: roots.map { named[$0].source.path }) }

    /// The shown files, and what they need of the others and of their projects.
    func neededCode() -> ModuleSource {
        var search = SiblingSearch(roots: roots.map { named[$0] }, indexer: indexer, isForDevice: isForDevice)
        search.add(named: named)
        let mentions: Mentions = expressionMentions
        while true {
            let pool: [IndexedFile] = search.files
            let resolver = DependencyResolver(files: pool.map(\.index), rootCount: roots.count, mentions: mentions)
            let parts: [(file: IndexedFile, omitted: [Range<Int>])] = pool.enumerated().compactMap { position, file in
                position < roots.count ? (file, []) : resolver.unneededRanges(inFile: position).map { (file, $0) }
            }
            search.add(modules: parts.flatMap(\.file.index.imports).map(\.module))
            let types: Set<String> = resolver.ownTypes.intersection(resolver.mentions.unqualified)
            if search.parse(where: { $0.mayDeclare(anyOf: resolver.mentions, orExtend: types) }) { continue }
            return code(of: parts, localModules: Self.localModules(among: search.paths))
        }
    }

    /// The named files, whole and alone.
    func namedCode() -> ModuleSource {
        code(of: named.map { ($0, []) }, localModules: Self.localModules(among: named.map(\.source.path)))
    }

    private var expressionMentions: Mentions {
        (expression?.index.declarations ?? []).reduce(into: Mentions()) { $0.formUnion($1.mentions) }
    }

    private func code(of parts: [(file: IndexedFile, omitted: [Range<Int>])], localModules: Set<String>) -> ModuleSource
    {
        let candidates: [ViewCandidate] = shown.map { candidate in
            var moved: ViewCandidate = candidate
            moved.file = parts.firstIndex { $0.file.source.path == named[candidate.file].source.path } ?? 0
            return moved
        }
        return ModuleSource(
            parts, index: ModuleIndex(parts, mentions: expressionMentions), candidates: candidates,
            localModules: localModules, isForDevice: isForDevice)
    }

    /// The packages' modules among some files. They are compiled into the scene's own module.
    private static func localModules(among paths: [String]) -> Set<String> {
        let folders = Set(paths.map { ($0 as NSString).deletingLastPathComponent })
        let names: [String] = folders.flatMap { folder in
            let components: [String] = URL(filePath: folder).absoluteURL.pathComponents
            return zip(components, components.dropFirst()).filter { $0.0 == "Sources" }.map(\.1)
        }
        return Set(names).subtracting(AppleAPI.providedModules)
    }
}

extension IndexedFile {
    /// Whether it has neither the ending nor any declaration. Swift source may have any ending.
    fileprivate var isUnlikeSwift: Bool {
        !source.hasSwiftEnding && index.imports.isEmpty && index.types.isEmpty && index.previews.isEmpty
            && index.declarations.allSatisfy(\.names.isEmpty)
    }
}

extension [PreviewEntry] {
    /// Where a view stands after an edit: that of its name in its file, or another of its file, or one of its name.
    func position(nearest choice: PreviewEntry?) -> Int {
        firstIndex { $0.name == choice?.name && $0.path == choice?.path } ?? firstIndex { $0.path == choice?.path }
            ?? firstIndex { $0.name == choice?.name } ?? 0
    }
}
