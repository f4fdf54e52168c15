/// Tracks the state that a scene's closure reads during layout, outside any body.
final class StateReader: AnyViewNode {
    /// Called just before some of that state changes.
    var onChange: (() -> Void)?

    override func setNeedsVisit() { onChange?() }
}
