/// Closes the window, after asking what is to become of any dragged values.
extension PlaygroundModel {
    enum Closing: Equatable {
        case no
        /// The question is on screen. A failure says why Save did not work.
        case asking(failure: String?)
        case yes
    }

    func requestClose() {
        guard closing == .no else { return }
        closing = code.unsaved.isEmpty ? .yes : .asking(failure: nil)
    }

    func saveAndClose() { closing = code.save(code.unsaved) ? .yes : .asking(failure: statusLine.text) }

    func answerClosing(with stroke: Keystroke) {
        guard closing != .yes, !stroke.isRepeat else { return }
        if stroke.key == .enter { saveAndClose() }
        if stroke.key == .escape { closing = .no }
    }
}
