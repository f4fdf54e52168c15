import Foundation
import Synchronization
import WhirlGraphics
import WhirlSourceIndex

/// Live reloading for the window: compiles the user's files in the background, and again whenever they are saved.
@MainActor
package final class LiveFiles {
    let watcher: FileWatcher
    private let wake: @Sendable () -> Void
    private let hasFolder: Bool
    private var scenes: [LoadedScene] = []
    private var failure: LoadError?
    /// The views whose latest builds have stopped as they ran.
    private var crashed: Set<PreviewEntry> = []

    /// Throws only if the files cannot be read at all.
    /// - Parameters:
    ///   - drafts: what to show in place of the files that they were made from.
    ///   - wake: called on any thread when there is something new to show.
    package init(_ target: FileTarget, drafts: DraftStore = DraftStore(), wake: @escaping @Sendable () -> Void)
        throws(LoadError)
    {
        _ = try FileReader(naming: target.paths)
        self.wake = wake
        hasFolder = target.hasFolder
        watcher = FileWatcher(target: target, drafts: drafts, wake: wake)
        if hasFolder { PreviewChecker(target: target, watcher: watcher).start() }
    }

    deinit { watcher.stop() }

    package var isCompiling: Bool { watcher.status.withLock(\.isCompiling) }

    /// Whether there is a build, or a save that needs none, that the window has yet to take.
    package var hasWaitingSave: Bool {
        watcher.status.withLock { $0.module != nil || $0.hasShaderSaves || !$0.literalSaves.isEmpty }
    }

    /// The compiler's errors, or how the scene trapped or hung. The same text went to standard error.
    package var problem: LoadError? { watcher.status.withLock(\.error) ?? failure }

    /// Where the views that are known to fail are among the scenes last taken.
    package var failedScenes: Set<Int> {
        let verdicts: [String: Bool] = watcher.status.withLock(\.verdicts)
        return Set(
            scenes.indices.filter { verdicts[scenes[$0].entry.path] == false || crashed.contains(scenes[$0].entry) })
    }

    /// Where the chosen view is among the scenes last taken.
    package var selection: Int { scenes.map(\.entry).position(nearest: watcher.status.withLock(\.choice)) }

    package var chosenEntry: PreviewEntry? { scenes.isEmpty ? nil : scenes[selection].entry }

    /// Chooses one of the scenes last taken, and builds it unless the latest build was for its file and that device.
    package func choose(_ index: Int, on device: Device?) {
        let earlier: PreviewEntry = scenes[selection].entry
        let entry: PreviewEntry = scenes[index].entry
        watcher.status.withLock { status in
            if hasFolder && entry.path != earlier.path || device != status.device {
                status.requestCount += 1
                status.isCompiling = true
                status.error = nil
                failure = nil
            }
            status.choice = entry
            status.device = device
        }
    }

    /// The scenes of the latest good build, or nil if they were already taken. Until its first frame arrives, a new
    /// scene shows the last picture of the old scene of the same name. A folder's views come before any is compiled.
    package func takeNewScenes() -> [LoadedScene]? {
        guard let module: CompiledModule = watcher.status.withLock({ $0.module.take() }) else {
            guard scenes.isEmpty, hasFolder, let entries: [PreviewEntry] = watcher.status.withLock(\.entries) else {
                return nil
            }
            scenes = entries.map { LoadedScene(entry: $0, scene: BlankScene()) }
            return scenes
        }
        failure = nil
        let callbacks = RemoteScene.Callbacks(wake: wake) { [weak self] failure in
            self?.failure = failure
            if let failure { FileWatcher.report(failure) }
            guard let entry: PreviewEntry = self?.chosenEntry else { return }
            if failure == nil { self?.crashed.remove(entry) } else { self?.crashed.insert(entry) }
        }
        crashed.subtract(module.shownEntries)
        let views: [CompiledView] = module.views
        scenes = module.entries.map { entry in
            guard let view: CompiledView = views.first(where: { $0.name == entry.name }) else {
                return LoadedScene(entry: entry, scene: BlankScene())
            }
            let scene = RemoteScene(view, callbacks: callbacks)
            if let previous: SceneFrame = (scenes.first { $0.name == view.name }?.scene as? RemoteScene)?.lastFrame {
                scene.lastFrame.displayList = previous.displayList
                scene.lastFrame.report.contentFrame = previous.report.contentFrame
            }
            return LoadedScene(entry: entry, scene: scene)
        }
        return scenes
    }
}
