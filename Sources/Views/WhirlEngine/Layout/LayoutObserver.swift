/// A node whose content depends on where it is in the scene, which scrolling or a transform can change without laying
/// the node out. It lists itself in the graph's `layoutObservers`.
@MainActor
protocol LayoutObserver: AnyViewNode {
    /// Called after every update's layout. The node invalidates itself if it must.
    func layoutDidFinish()
}
