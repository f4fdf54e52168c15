import Foundation
import Synchronization
import WhirlGraphics

/// Files in a window: compiled in the background, and again whenever they are saved.
@MainActor
package final class LiveFiles {
    private let watcher: Watcher
    private let wake: @Sendable () -> Void
    private var scenes: [(name: String, scene: ChildScene)] = []
    private var failure: String?

    /// Throws only if the files cannot be read at all.
    /// - Parameter wake: called on any thread when there is something new to show.
    package init(_ target: FileTarget, wake: @escaping @Sendable () -> Void) throws(LoadError) {
        _ = try SourceFile.read(target.paths)
        self.wake = wake
        watcher = Watcher(target: target, wake: wake)
    }

    deinit { watcher.stop() }

    package var isCompiling: Bool { watcher.status.withLock(\.isCompiling) }

    /// The compiler's errors, or how the scene trapped or hung. It has been written to standard error too.
    package var problem: String? { watcher.status.withLock(\.error) ?? failure }

    /// The scenes of the latest good save, once. Each shows its forerunner's picture until it has its own.
    package func takeNewScenes() -> [LoadedScene]? {
        guard let build: Build = watcher.status.withLock({ $0.build.take() }) else { return nil }
        failure = nil
        let listener: ChildScene.Listener = ChildScene.Listener(wake: wake) { [weak self] message in
            self?.failure = message
            if let message { Watcher.tell(message) }
        }
        scenes = build.launches.map { launch in
            let scene: ChildScene = ChildScene(launch, listener: listener)
            if let forerunner: SceneFrame = scenes.first(where: { $0.name == launch.name })?.scene.lastFrame {
                scene.lastFrame.displayList = forerunner.displayList
                scene.lastFrame.report.contentFrame = forerunner.report.contentFrame
            }
            return (launch.name, scene)
        }
        return scenes.map { LoadedScene(name: $0.name, scene: $0.scene) }
    }
}
