import Foundation
import WhirlSourceIndex

/// Turns a target into a library, by one attempt or a few. The window keeps one for all its builds.
final class SceneBuilder {
    /// Polled during a build, which is abandoned once this returns true.
    var isStale: () -> Bool = { false }
    /// Called with every view of the target, before the compiler starts. Without it a folder is searched only in part.
    var didList: (([PreviewEntry]) -> Void)?
    /// The files and folders that the last build depended on, whether or not it succeeded.
    private(set) var inputs: [String] = []

    private let installation: Installation
    private let drafts: DraftStore
    private let indexer: Indexer
    private let compiler: Compiler
    private let lookUps: LookUpChooser?
    private let timeouts: TimeoutExplainer

    /// - Parameters:
    ///   - drafts: what to compile in place of the files that they were made from.
    ///   - isLive: whether literals are to change with no compiler, as in the window.
    init(installation: Installation, drafts: DraftStore = DraftStore(), isLive: Bool = false) {
        self.installation = installation
        self.drafts = drafts
        indexer = Indexer(installation: installation)
        compiler = Compiler(installation: installation)
        timeouts = TimeoutExplainer(installation: installation, indexer: indexer, compiler: compiler)
        lookUps = isLive ? LookUpChooser(indexer: indexer) : nil
    }

    /// Every view that a target offers. Nothing is compiled.
    func entries(of target: FileTarget) throws(LoadError) -> [PreviewEntry] {
        defer { indexer.rest() }
        let build = Request(
            target: target, choice: nil, reader: try FileReader(naming: target.paths), finder: makeFinder())
        return try select(for: build, reading: Attempt.Reading(), listsAll: true).entries.get()
    }

    /// - Parameter choice: the view to show from a folder; the first if nil.
    func build(_ target: FileTarget, choice: PreviewEntry? = nil) throws(LoadError) -> CompiledModule {
        indexer.isStale = isStale
        compiler.isStale = isStale
        defer {
            indexer.rest()
            compiler.rest()
        }
        let request = Request(
            target: target, choice: choice, reader: try FileReader(naming: target.paths, drafts: drafts.all),
            finder: makeFinder())
        inputs = []
        compiler.folders = request.reader.named[0].folders
        indexer.willParse = compiler.expectWork
        var best: Attempt = try attempt(Attempt.Reading(), for: request)
        for fallback in Fallback.all where !isStale() {
            guard
                let reading: Attempt.Reading = fallback.reading(
                    after: best, outsiders: { outsiders(in: $0, of: best, for: request) }),
                var other: Attempt = try? attempt(reading, for: request), other.isBetter(than: best)
            else { continue }
            if fallback == .otherPlatform { other.result = other.result.map { Self.warning(of: best, in: $0) } }
            best = other
        }
        return try best.result.mapError { Self.explaining($0, of: best) }.get()
    }

    /// What stays the same from one attempt to the next.
    private struct Request {
        let target: FileTarget
        let choice: PreviewEntry?
        let reader: FileReader
        let finder: ModuleFinder

        /// A module's settings, as a reading has them.
        func adjusting(_ own: LanguageSettings, for reading: Attempt.Reading) -> LanguageSettings {
            var settings: LanguageSettings = own
            settings.conditions.isForDevice =
                (target.device != nil || own.conditions.isForDevice) != reading.swapsPlatform
            if reading.isSwift5 { settings.conditions.languageMode = 5 }
            return settings
        }
    }

    private func makeFinder() -> ModuleFinder { ModuleFinder(installation: installation, indexer: indexer) }

    private func select(for request: Request, reading: Attempt.Reading, listsAll: Bool) throws(LoadError)
        -> ViewSelection
    {
        try ViewSelection(
            request.target, files: request.reader.named, choice: request.choice, listsAll: listsAll, indexer: indexer
        ) {
            let settings: LanguageSettings = request.adjusting(
                request.finder.module(containing: $0.path).settings, for: reading)
            return request.finder.conditions(of: $0, in: settings, summary: indexer.summary(of: $0))
        }
    }

    private func attempt(_ reading: Attempt.Reading, for request: Request) throws(LoadError) -> Attempt {
        let selection: ViewSelection = try select(for: request, reading: reading, listsAll: didList != nil)
        if !reading.swapsPlatform, case .success(let entries) = selection.entries { didList?(entries) }
        var source: SourceModule = request.finder.module(containing: selection.roots[0].path)
        // A loose file in a folder that the user named goes with the other loose files there.
        if source.paths.isEmpty {
            source.paths = request.reader.named.map(\.path).filter {
                request.finder.module(containing: $0).paths.isEmpty
            }
        }
        if reading.isAlone { source.paths = [] }
        // All the modules are for one platform.
        let isForDevice: Bool = request.adjusting(source.settings, for: reading).conditions.isForDevice
        let loader = ModuleLoader(reader: request.reader, indexer: indexer, finder: request.finder) { own in
            var settings: LanguageSettings = request.adjusting(own, for: reading)
            settings.conditions.isForDevice = isForDevice
            return settings
        }
        defer { inputs = (inputs + loader.inputs).withoutRepeats }
        let others: [CompilationUnit] = reading.neighbours.map {
            CompilationUnit($0.file, role: .neighbour, summary: $0.summary)
        }
        let result = Result { () throws(LoadError) in
            try loader.load(source, roots: selection.roots, others: others, mentioning: selection.expression)
            return try compile(selection, from: loader, for: request)
        }
        return Attempt(reading: reading, source: source, loader: loader, result: result)
    }

    private func compile(_ selection: ViewSelection, from loader: ModuleLoader, for request: Request) throws(LoadError)
        -> CompiledModule
    {
        let catalogs: [String] = loader.resourceFolders.resources.listing.stringCatalogs
        for (position, root) in selection.roots.enumerated() {
            let views: [(number: Int, candidate: ViewCandidate)] = selection.shown.enumerated().filter {
                $1.file == position
            }.map { ($0, $1) }
            guard !views.isEmpty else { continue }
            loader.modules.last?.units[position].changes.export = ViewExport(
                views: views, file: root, stringCatalogs: catalogs)
        }
        compiler.folders = selection.roots[0].folders
        lookUps?.beginBuild()
        let build = SceneBuild(
            modules: loader.modules, expression: selection.expression,
            maker: ObjectMaker(compiler: compiler, installation: installation),
            standIns: StandInChooser(indexer: indexer, finder: request.finder), lookUps: lookUps, timeouts: timeouts)
        let (library, units): (CacheEntry, [CompilationUnit]) = try build.run(unless: selection.refusal)
        return CompiledModule(
            of: request.target, library: library, units: units, from: loader, entries: try selection.entries.get(),
            viewNames: selection.shown.map(\.name), drafts: drafts, isLive: lookUps != nil)
    }

    private func outsiders(in folder: String, of attempt: Attempt, for request: Request) -> [CompilationUnit] {
        let members: [String] = attempt.units.map(\.file.path) + attempt.source.paths
        let found: SourceModule = request.finder.neighbours(in: folder, of: members)
        inputs += found.inputs
        return attempt.loader.units(at: found.paths, role: .neighbour, settings: attempt.source.settings)
    }

    private static func warning(of failed: Attempt, in module: CompiledModule) -> CompiledModule {
        let (first, second): (String, String) = failed.isForDevice ? ("iOS", "Linux") : ("Linux", "iOS")
        let cause: String = (failed.mistakes + failed.standIns.map(\.diagnostic)).first?.headline ?? ""
        var warned: CompiledModule = module
        warned.warnings.append("the code for \(first) does not compile, so that for \(second) is shown: " + cause)
        return warned
    }

    private static func explaining(_ error: LoadError, of attempt: Attempt) -> LoadError {
        let faulty = Set(error.diagnostics.compactMap(\.place?.path))
        if let suspect: SourceFile = attempt.units.map(\.file).first(where: {
            !$0.hasSwiftEnding && faulty.contains($0.path)
        }) {
            return LoadError(
                [Diagnostic("\(suspect.path) is not a Swift file, or has these errors:")] + error.diagnostics)
        }
        let putOff: [Diagnostic] = attempt.units.flatMap(\.changes.standIns).filter(\.isMistake).map(\.diagnostic)
        return LoadError(error.diagnostics + putOff, passedOver: attempt.loader.passedOver)
    }
}
