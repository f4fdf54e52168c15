/// What a scene's own process can do beneath the scene's code. A scene that shares its process with the window has none.
@MainActor
package protocol SceneRuntime: AnyObject {
    /// Whether a task or a block on the main queue is ready to run.
    var hasWaitingWork: Bool { get }
    /// Whether the clock has gone on without some work that is still to finish.
    var isBehind: Bool { get }

    /// Runs the background work until it sleeps or ends, and then what is waiting on the main queue.
    /// - Returns: whether the main queue had anything.
    func runWaitingWork() -> Bool

    /// Runs part of a frame, and tells whether the scene's code read or changed its objects and global variables.
    func watchMemory(during work: () -> Void) -> FrameEffect
}
