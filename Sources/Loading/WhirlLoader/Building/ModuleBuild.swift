import Foundation
import WhirlSourceIndex

/// One module during a build. The compiler sees all of its files, though it is asked for the objects of only some.
final class ModuleBuild {
    /// What importers read of the module, and the interface that it was made from.
    struct Interface {
        let key: String
        let contents: Data
        let contentsKey: String
    }

    let name: String
    let settings: LanguageSettings
    /// The roots, and then the others, nearest to the first root first. The prelude is last.
    private(set) var units: [CompilationUnit]
    /// Every local module that it imports, even through another.
    var dependencies: [ModuleBuild] = []
    var interface: Interface?
    /// Each name that two files declare, with the file that has been chosen and the other.
    var duplicates: [(name: String, chosen: CompilationUnit, other: CompilationUnit)] = []
    private(set) lazy var directory: DeclarationDirectory = DeclarationDirectory(of: units)

    private let indexer: Indexer
    private let finder: ModuleFinder
    private var trimmed: Set<CompilationUnit> = []

    /// - Parameter units: the first says which of the others are near.
    init(name: String, settings: LanguageSettings, units: [CompilationUnit], indexer: Indexer, finder: ModuleFinder) {
        let origin: String = units[0].file.path
        let placed: [(unit: CompilationUnit, distance: Distance)] = Array(
            zip(units, Distance.all(of: units, from: origin)))
        self.name = name
        self.settings = settings
        self.units = placed.sorted { $0.distance < $1.distance }.map(\.unit)
        self.indexer = indexer
        self.finder = finder
    }

    /// Differs whenever a file's object might, though the file itself is as it was.
    var interfaceKey: String {
        BuildCache.key(for: units.map(\.interfaceKey) + dependencies.map { $0.interface?.contentsKey ?? "" })
    }

    /// Whether it is one file and the prelude, which are compiled as one.
    var isWhole: Bool { units.count == 2 && units[0].role == .root }

    /// The absent modules whose types a file may use: those that it imports, and those that any file exports.
    func absentModules(importedBy unit: CompilationUnit) -> [String] {
        let exported: [String] = (units + dependencies.flatMap(\.units)).filter { !$0.absentModules.isEmpty }.flatMap {
            other in
            other.index?.imports.filter(\.isExported).map(\.module).filter(other.absentModules.contains) ?? []
        }
        return (unit.absentModules + exported).withoutRepeats
    }

    /// The modules whose members a file may use: those that it imports, and the packages that any other file does.
    func absentModules(seenBy unit: CompilationUnit) -> [String] {
        (absentModules(importedBy: unit)
            + units.flatMap(\.absentModules).filter { !AppleAPI.missingFrameworks.contains($0) })
            .withoutRepeats
    }

    /// Parses the files that the compiler cannot take as they are, and adds the prelude.
    /// - Parameter folders: where the module's assets are.
    func prepare(assetsIn folders: [String], mentioning extra: Mentions, isMain: Bool) throws(LoadError) {
        let sharing: [CompilationUnit] = units.filter {
            !Prelude.sharedNames.isDisjoint(with: $0.summary.extensions.keys)
                || !Prelude.sharedNames.isDisjoint(with: $0.summary.globals)
        }
        try parse(units.filter(needsPorting) + sharing)
        let mentions: Mentions = units.reduce(into: extra) { $0.formUnion($1.summary.mentions) }
        let source: String = Prelude.source(
            for: ModuleIndex(sharing, mentions: mentions), assetsIn: folders, isMain: isMain)
        let prelude = CompilationUnit(
            SourceFile(path: "the prelude of " + name, text: source), role: .prelude, summary: FileSummary(source))
        prelude.index = FileIndex()
        units.append(prelude)
    }

    /// Gives files their indices, and with them the edits that follow from those.
    func parse(_ wanted: [CompilationUnit]) throws(LoadError) {
        let new: [CompilationUnit] = wanted.filter { $0.index == nil }.withoutRepeats
        guard !new.isEmpty else { return }
        let files: [IndexedFile] = try indexer.index(new.map(\.file)) {
            finder.conditions(of: $0, in: settings, summary: indexer.summary(of: $0))
        }
        for (unit, file) in zip(new, files) {
            unit.index = file.index
            port(unit, index: file.index)
        }
        hideDuplicates()
    }

    /// Leaves out of a file that is to be compiled what could only bring in other files: the previews that are not shown,
    /// and the types that no other code mentions.
    func trim(_ unit: CompilationUnit, isMentionedElsewhere: (String) -> Bool) throws(LoadError) {
        try parse([unit])
        guard let index: FileIndex = unit.index, index.isBalanced, trimmed.insert(unit).inserted else { return }
        let shown: [Int?] = unit.changes.export?.views.map(\.candidate.offset) ?? []
        let previews: [Range<Int>] = index.previews.map(\.range).filter { !shown.contains($0.lowerBound) }
        let code: [Declaration] = index.declarations.filter { !previews.contains(where: $0.range.overlaps) }
        let unseen: [Declaration] = index.declarations.filter { previews.contains(where: $0.range.overlaps) }
        // A type goes with its extensions.
        func owner(of declaration: Declaration) -> String {
            (declaration.isType ? declaration.names : declaration.extendedType).first ?? ""
        }
        var idle = Set(
            code.filter { $0.isType && unit.role != .root }.flatMap(\.names).filter { !isMentionedElsewhere($0) })
        while true {
            let used: [Declaration] = code.filter { !idle.contains(owner(of: $0)) }.flatMap { [$0] + $0.members }
            let reached: Set<String> = idle.filter { name in used.contains { $0.mentions.contains(name) } }
            if reached.isEmpty { break }
            idle.subtract(reached)
        }
        let types: [Declaration] = code.filter { idle.contains(owner(of: $0)) }
        let unused: [Range<Int>] = (unseen + types).map(\.range)
        if !unused.isEmpty { unit.changes.unused = unused }
    }

    private func needsPorting(_ unit: CompilationUnit) -> Bool {
        let words: Set<String> = unit.summary.mentions.unqualified
        return !unit.summary.isCertain || words.contains("objc") || words.contains("#selector")
            || unit.summary.hasConditions && !words.isDisjoint(with: ["os", "targetEnvironment"])
            || !unit.summary.imports.allSatisfy(canImport)
    }

    private func canImport(_ module: String) -> Bool {
        finder.isProvided(module) || module == name || dependencies.contains { $0.name == module }
    }

    private func port(_ unit: CompilationUnit, index: FileIndex) {
        let absent: [FileIndex.Import] = index.imports.filter { !canImport($0.module) }
        unit.absentModules = Set(absent.map(\.module)).subtracting(AppleAPI.needlessModules).sorted()
        // Whirl's modules have no submodules, so the whole is imported.
        let removed: [Range<Int>] =
            absent.map(\.range) + index.imports.compactMap(\.submodule) + index.objectiveCAttributes
        // Without Objective-C, `#selector(tick)` becomes a call of `Selector.selector`.
        let selectors: [TextEdit] = index.selectorSigns.map { TextEdit($0, text: ".") }
        let conditions: [TextEdit] = index.platformConditions.map { TextEdit($0.range, text: "\($0.holdsOnDevice)") }
        unit.changes.porting =
            removed.map { TextEdit($0) } + selectors + (settings.conditions.isForDevice ? conditions : [])
    }
}
