/// Routes the window's input: to the scene, to the stage's zoom, or to a command.
extension PlaygroundModel {
    /// - Parameter event: in the window's coordinates.
    func sendToScene(_ event: InputEvent) {
        guard !exporter.isBusy else { return }
        if case .pointerDown = event { panels.subtract([.export, .help]) }
        if case .scroll(_, let distance) = event, stage.zoom.factor > 1 {
            return stage.pan(by: CGSize(width: -distance.width, height: -distance.height))
        }
        session?.send(stage.sceneEvent(for: event))
    }

    /// Sends a key to the scene if its focused control can use the key. Otherwise the key is a command.
    func press(_ stroke: Keystroke) {
        guard closing == .no else { return answerClosing(with: stroke) }
        guard !code.hasFocus else { return pressInCode(stroke) }
        if let gallery, selection == nil, panels.isEmpty, gallery.respond(to: stroke, open: select) { return }
        let focus: AccessibilityElement.Role? = session?.player.frame.report.focus
        let isForScene: Bool =
            switch stroke.key {
            case .tab: true
            case .escape: focus != nil && panels.isEmpty && !exporter.isBusy && session?.replayProgress == nil
            case .space, .enter: focus == .button || focus == .toggle || focus == .textField
            case .left, .right, .up, .down, .home, .end: focus == .slider || focus == .textField
            case .character, .backspace, .delete: focus == .textField
            case .pageUp, .pageDown: false
            }
        if isForScene {
            let repeats: Bool = stroke.key.isArrow || focus == .textField && stroke.key != .tab
            if !stroke.isRepeat || repeats { sendToScene(.key(stroke)) }
        } else if let command = PlaygroundCommand(stroke) {
            perform(command)
        }
    }

    private func pressInCode(_ stroke: Keystroke) {
        if stroke.key == .escape {
            code.hasFocus = false
            perform(.dismiss)
        } else {
            statusLine.show("To type in the code, use your editor. Esc gives the keys back to the window")
        }
    }
}
