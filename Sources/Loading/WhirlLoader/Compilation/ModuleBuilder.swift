import Foundation
import WhirlSourceIndex

/// Compiles a target's chosen view. It tries the code that the view needs, and if that fails, other readings of the files.
struct ModuleBuilder {
    /// More files than this are not tried all together, which would hold up the report of a plain mistake.
    private static let wholeFileLimit: Int = 50

    let target: FileTarget
    let indexer: Indexer
    /// The view to show from a folder; the first if nil.
    var choice: PreviewEntry?
    /// For the window, whose literals can change with no compiler.
    var liveCompiler: LiveCompiler?
    /// Polled during the build, which is abandoned once this returns true.
    var isStale: () -> Bool = { false }
    /// Called with every view of the target, before the compiler starts.
    var didList: ([PreviewEntry]) -> Void = { _ in }

    func build() throws(LoadError) -> CompiledModule {
        indexer.isStale = isStale
        defer { indexer.rest() }
        let isForDevice: Bool = target.device != nil
        let plan = try BuildPlan(target, isForDevice: isForDevice, choice: choice, indexer: indexer)
        if case .success(let entries) = plan.entries { didList(entries) }
        var dependsOnPlatform = false
        do {
            return try compile(plan, dependsOnPlatform: &dependsOnPlatform)
        } catch {
            guard dependsOnPlatform, !isStale(),
                let other = try? BuildPlan(target, isForDevice: !isForDevice, choice: choice, indexer: indexer),
                var module: CompiledModule = try? compile(other, dependsOnPlatform: &dependsOnPlatform)
            else { throw error }
            let (failed, used): (String, String) = isForDevice ? ("iOS", "Linux") : ("Linux", "iOS")
            module.warning =
                "the code for \(failed) does not compile, so that for \(used) is shown: "
                + error.diagnostics[0].headline
            return module
        }
    }

    private func compile(_ plan: BuildPlan, dependsOnPlatform: inout Bool) throws(LoadError) -> CompiledModule {
        let needed: ModuleSource = plan.neededCode()
        let result = Result { () throws(LoadError) in try compile(needed, of: plan) }
        dependsOnPlatform = needed.dependsOnPlatform
        // Names alone can mislead: a sibling may hide a name that the files meant to take from SwiftUI.
        if case .failure = result, !isStale(), plan.named.count <= Self.wholeFileLimit,
            case let named = plan.namedCode(),
            !named.isSame(as: needed), let module: CompiledModule = try? compile(named, of: plan)
        {
            return module
        }
        return try result.get()
    }

    /// Points out a file that is beside one in no project, and declares a name that was not found.
    private func advice(for report: CompilerReport, on plan: BuildPlan) -> [Diagnostic] {
        guard !report.unknownNames.isEmpty, plan.projects.isEmpty, !target.hasFolder else { return [] }
        let folder: URL = URL(filePath: plan.named[0].source.path).deletingLastPathComponent()
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        let named = Set(plan.named.map { URL(filePath: $0.source.path).lastPathComponent })
        let neighbour: String? = names.filter { $0.hasSuffix(".swift") && !named.contains($0) }.sorted().prefix(
            Self.wholeFileLimit
        ).first { file(at: folder.appending(path: $0).path, declaresAnyOf: report.unknownNames) }
        guard let neighbour else { return [] }
        return [
            Diagnostic("\(neighbour) may have what is missing. Outside a project, name that file too, or the folder")
        ]
    }

    private func file(at path: String, declaresAnyOf names: Set<String>) -> Bool {
        var wanted = Mentions()
        wanted.unqualified = names
        guard let file = try? SourceFile.read(file: path), DeclarationFilter(file.text).mayDeclare(anyOf: wanted),
            let index: FileIndex = try? indexer.index(file, isForDevice: target.device != nil).index
        else { return false }
        return index.declarations.flatMap { [$0] + $0.members }.contains { !names.isDisjoint(with: $0.names) }
    }

    private func compile(_ code: ModuleSource, of plan: BuildPlan) throws(LoadError) -> CompiledModule {
        let files: [SourceFile] = code.module.files
        let library: CachedLibrary
        let literals: LiteralTable?
        do {
            let compiler = Compiler(installation: target.installation)
            if let liveCompiler {
                (library, literals) = try liveCompiler.library(of: code.module, with: compiler, isStale: isStale)
            } else {
                library = try compiler.library(of: code.module, isStale: isStale)
                literals = nil
            }
        } catch {
            let faulty = Set(error.diagnostics.compactMap(\.place?.path))
            if let suspect: SourceFile = files.first(where: { !$0.hasSwiftEnding && faulty.contains($0.path) }) {
                throw LoadError(
                    [Diagnostic("\(suspect.path) is not a Swift file, or has these errors:")] + error.diagnostics)
            }
            let report = CompilerReport(error.diagnostics)
            throw LoadError(report.explained(for: code) + advice(for: report, on: plan))
        }
        return CompiledModule(
            target: target, library: library, files: files, index: code.module.index, viewNames: plan.shownNames,
            entries: try plan.entries.get(),
            projects: plan.projects, literals: literals)
    }
}
