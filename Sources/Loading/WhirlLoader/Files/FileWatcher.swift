import Foundation
import Synchronization
import WhirlGraphics
import WhirlSourceIndex
import WhirlSystem

/// A thread that builds a target whenever its files or its projects' change, or another of its views is chosen.
///
/// It polls the paths, because inotify would miss changed links and edits on network or virtual-machine mounts.
final class FileWatcher: Sendable {
    struct Status {
        var isCompiling: Bool = true
        var error: LoadError?
        /// The latest good build, until the window takes it.
        var module: CompiledModule?
        /// The views that the latest build found, whether or not it went on to succeed.
        var entries: [PreviewEntry]?
        var choice: PreviewEntry?
        var device: Device?
        /// Raised to ask for a build when no file has changed.
        var requestCount: Int = 0
        /// By path, the files whose saves changed only literals of the latest good build, until the window takes them.
        var literalSaves: [String: SourceFile] = [:]
        /// Whether a Metal file has been saved, until the window takes that.
        var hasShaderSaves: Bool = false
        /// How many builds have begun.
        var buildCount: Int = 0
        /// By a file's path, whether its views build, if that is known.
        var verdicts: [String: Bool] = [:]
        /// What the latest build depended on, besides the target's own paths.
        fileprivate var dependencies: [String] = []
        fileprivate(set) var isStopped: Bool = false
        /// The latest good build, and its library's file as it was when it was last found whole.
        fileprivate(set) var running: (module: CompiledModule, stamp: FileStamp?)?

        /// Records whether the chosen view builds.
        fileprivate mutating func judgeChoice(builds: Bool) {
            if let entries, !entries.isEmpty { verdicts[entries[entries.position(nearest: choice)].path] = builds }
        }
    }

    /// All that a build depends on.
    private struct Inputs: Equatable {
        let stamps: [FileStamp]
        let requestCount: Int
    }

    let status: Mutex<Status> = Mutex(Status())
    let drafts: DraftStore
    private let target: FileTarget
    private let wake: @Sendable () -> Void

    init(target: FileTarget, drafts: DraftStore, wake: @escaping @Sendable () -> Void) {
        self.target = target
        self.drafts = drafts
        self.wake = wake
        status.withLock { $0.device = target.device }
        Thread.detachNewThread { self.watch() }
    }

    func stop() { status.withLock { $0.isStopped = true } }

    static func report(_ error: LoadError) {
        try? StandardStream.error.write("\(error)\n")
    }

    private var isStopped: Bool { status.withLock(\.isStopped) }

    private var inputs: Inputs {
        let paths: [String] = (target.paths + status.withLock(\.dependencies)).flatMap { path in
            SourceFile.isFolder(path) ? (try? SourceFile.find([path])) ?? [] : [path]
        }
        return Inputs(stamps: paths.withoutRepeats.map(FileStamp.init), requestCount: status.withLock(\.requestCount))
    }

    private func watch() {
        var built: Inputs?
        var resources: ResourceStamps?
        var good: Inputs?
        let builder = SceneBuilder(installation: target.installation, drafts: drafts, isLive: true)
        builder.didList = { entries in self.update { $0.entries = entries } }
        while !isStopped {
            let start: ContinuousClock.Instant = .now
            let seen: Inputs = inputs
            if resources?.isCurrent == false {
                built = nil
                good = nil
            }
            let cost: Duration = .now - start
            if seen == built {
                reloadIfDamaged()
                if status.withLock(\.running)?.module.shaders.takeSaves() == true {
                    update { $0.hasShaderSaves = true }
                }
                // A large folder is polled less often, to stay near half a percent of a core.
                wait(for: min(cost * 200, .milliseconds(500)))
            } else if let earlier: Inputs = good, takeLiterals(from: seen, since: earlier) {
                built = seen
                good = seen
            } else {
                if seen.stamps != built?.stamps { forgetVerdicts(after: seen, since: built) }
                built = build(seen, with: builder)
                if built != nil, status.withLock(\.error) == nil { good = built }
                let module: CompiledModule? = status.withLock(\.running)?.module
                resources = ResourceStamps(
                    in: module?.resourceFolders ?? (try? SourceFile.read(target.paths))?.resourceFolders ?? [],
                    mentions: module?.index.mentions ?? Mentions())
            }
        }
    }

    /// Sleeps, but only until there is a request, or a change to a file of the running scene.
    private func wait(for duration: Duration) {
        func urgentInputs() -> Inputs {
            status.withLock {
                Inputs(stamps: $0.running?.module.paths.map(FileStamp.init) ?? [], requestCount: $0.requestCount)
            }
        }
        let end: ContinuousClock.Instant = .now + duration
        let before: Inputs = urgentInputs()
        repeat { Thread.sleep(forTimeInterval: 0.03) } while .now < end && urgentInputs() == before
    }

    /// Hands the window the changed files, if they differ from the running build's only in their literals.
    private func takeLiterals(from seen: Inputs, since earlier: Inputs) -> Bool {
        guard let table: LiteralTable = status.withLock(\.running)?.module.literals,
            seen.requestCount == earlier.requestCount, seen.stamps.map(\.path) == earlier.stamps.map(\.path)
        else { return false }
        func resolved(_ path: String) -> String { URL(filePath: path).resolvingSymlinksInPath().path }
        var saves: [String: SourceFile] = [:]
        for (stamp, old) in zip(seen.stamps, earlier.stamps) where stamp != old {
            guard
                let path: String = table.files.map(\.document.path).first(where: {
                    resolved($0) == resolved(stamp.path)
                }),
                let file = try? SourceFile.read(file: path)
            else { return false }
            saves[path] = file
        }
        guard table.accepts(saves.mapValues { $0.showing(drafts.all).text }) else { return false }
        update {
            $0.isCompiling = false
            $0.error = nil
            $0.literalSaves.merge(saves) { $1 }
        }
        return true
    }

    /// A scene cannot outlive a write to its library, which it has mapped. Its next process gets a whole one.
    private func reloadIfDamaged() {
        guard let (module, earlier): (CompiledModule, FileStamp?) = status.withLock(\.running) else { return }
        let stamp = FileStamp(module.library.path)
        guard stamp != earlier else { return }
        status.withLock { $0.running?.stamp = stamp }
        if module.library.isDamaged { update { $0.module = module } }
    }

    /// - Returns: all that the build depended on, or nil if the files changed meanwhile.
    private func build(_ seen: Inputs, with builder: SceneBuilder) -> Inputs? {
        func isStale() -> Bool { isStopped || inputs != seen }
        update {
            $0.isCompiling = true
            $0.buildCount += 1
        }
        let start: Date = .now
        var target: FileTarget = target
        target.device = status.withLock(\.device)
        target.isPartial = true
        builder.isStale = isStale
        do {
            let module: CompiledModule = try builder.build(target, choice: status.withLock(\.choice))
            update {
                $0.isCompiling = false
                $0.error = nil
                $0.module = module
                $0.running = (module, nil)
                $0.judgeChoice(builds: true)
                $0.literalSaves = [:]
            }
        } catch {
            // Half way through a save a file may be missing, which is not worth a message.
            if !isStale() { Thread.sleep(forTimeInterval: 0.1) }
            guard !isStale() else { return nil }
            Self.report(error)
            update {
                $0.isCompiling = false
                $0.error = error
                $0.judgeChoice(builds: false)
            }
        }
        status.withLock { $0.dependencies = builder.inputs }
        // A file that only this build has led to may have changed while it ran.
        let earlier = [String: FileStamp](uniqueKeysWithValues: seen.stamps.map { ($0.path, $0) })
        let stamps: [FileStamp] = inputs.stamps
        let isCurrent: Bool =
            stamps.allSatisfy { stamp in earlier[stamp.path].map { $0 == stamp } ?? !stamp.isNewer(than: start) }
            && seen.stamps.allSatisfy(\.isCurrent)
        return isCurrent ? Inputs(stamps: stamps, requestCount: seen.requestCount) : nil
    }

    /// A save may have mended any view, but is taken to have broken only those of its own file.
    private func forgetVerdicts(after seen: Inputs, since earlier: Inputs?) {
        let unchanged: Set<FileStamp> = Set(seen.stamps).intersection(earlier?.stamps ?? [])
        let paths = Set(unchanged.map(\.path))
        status.withLock { $0.verdicts = $0.verdicts.filter { $1 && paths.contains($0) } }
    }

    func update(_ change: (inout Status) -> Void) {
        status.withLock { change(&$0) }
        wake()
    }
}
