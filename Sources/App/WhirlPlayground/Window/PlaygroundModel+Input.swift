/// Routes the window's input: to the scene, to the stage's zoom, or to a command.
extension PlaygroundModel {
    /// - Parameter event: in the window's coordinates.
    func sendToScene(_ event: InputEvent) {
        guard !exporter.isBusy else { return }
        if case .pointerDown = event { panels.remove(.help) }
        guard comparison == nil else { return sendToComparison(event) }
        if case .scroll(_, let distance) = event, stage.zoom.factor > 1 {
            return stage.pan(by: CGSize(width: -distance.width, height: -distance.height))
        }
        let sceneEvent: InputEvent = stage.sceneEvent(for: event)
        // A press that began before the tool was chosen must still end.
        guard picker.isToolChosen, session?.timeline.transcript.isPressed != true else {
            return session?.send(sceneEvent) ?? ()
        }
        if case .scroll = event { session?.send(sceneEvent) } else { picker.receive(sceneEvent) }
    }

    /// - Parameter point: in the window's coordinates.
    func pick(at point: CGPoint) {
        guard stage.layout.frame.contains(point), closing == .no, !exporter.isBusy, comparison == nil else { return }
        picker.receive(stage.sceneEvent(for: .pointerDown(point)))
    }

    /// - Parameter stroke: a letter that was pressed with Ctrl.
    func pressShortcut(_ stroke: Keystroke) {
        if closing == .no, session != nil, let command = PlaygroundCommand(shortcut: stroke) { perform(command) }
    }

    /// Sends a key to the scene if its focused control can use the key. Otherwise the key is a command.
    func press(_ stroke: Keystroke) {
        guard closing == .no else { return answerClosing(with: stroke) }
        guard !code.hasFocus else { return pressInCode(stroke) }
        if let gallery, selection == nil, panels.isEmpty, gallery.respond(to: stroke, open: select) { return }
        let focus: AccessibilityElement.Role? = comparison == nil ? session?.player.frame.report.focus : nil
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
        guard !code.type(stroke) else { return }
        if stroke.key == .escape {
            code.hasFocus = false
            perform(.dismiss)
        } else {
            statusLine.show(
                "Click a number to type it, or press Ctrl-E for your editor. Esc gives the keys back to the window")
        }
    }
}
