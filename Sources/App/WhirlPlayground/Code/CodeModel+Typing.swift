import WhirlSourceIndex

/// What can be typed in the code panel: one exact value, or something to find.
extension CodeModel {
    enum Prompt: Equatable {
        /// Until the first key the text is the literal's own, and that key replaces it.
        case value(literal: Int, text: String, isFresh: Bool)
        /// A list of the presets that can stand in a literal's place.
        case presets(literal: Int)
        /// The position counts the matching lines, and goes round.
        case search(String, position: Int)
    }

    /// The text to find; empty if there is none.
    var query: String { if case .search(let text, _) = prompt { text } else { "" } }

    /// The lines of the file on show that have the query, in any case.
    var matchingLines: [Int] {
        guard !query.isEmpty, let text: String = draft?.text.lowercased() else { return [] }
        return text.split(separator: "\n", omittingEmptySubsequences: false).enumerated().filter {
            $1.contains(query.lowercased())
        }.map { $0.offset + 1 }
    }

    /// Call this before a press is delivered. The code takes the focus back if the press is on it.
    func giveUpFocus(toPressAt point: CGPoint) {
        if case .presets = prompt, menuFrame.contains(point) { return }
        hasFocus = false
    }

    func beginSearch() {
        if !isOpen { toggle() }
        guard isOpen else { return }
        hasFocus = true
        prompt = .search("", position: 0)
    }

    /// Call this after a click on a literal that was not dragged.
    func beginEntry(ofLiteral index: Int, in draft: Draft) {
        chosenLiteral = (draft.document.path, index)
        switch draft.document.outline.literals[index].kind {
        case .preset: prompt = .presets(literal: index)
        case .integer, .decimal, .hexColor, .hexString, .colorName:
            prompt = .value(literal: index, text: draft.spelling(ofLiteral: index), isFresh: true)
        }
    }

    /// Gives a literal a value, which closes the prompt and gives the keys back to the window.
    func set(literal index: Int, to value: Double) {
        guard var new: Draft = draft else { return }
        new.set(literal: index, to: value)
        hasFocus = false
        change(to: new, isFinal: true)
    }

    /// - Returns: whether a prompt took the key.
    func type(_ stroke: Keystroke) -> Bool {
        switch prompt {
        case nil: return false
        case _ where stroke.key == .escape: hasFocus = false
        case .value(let literal, let text, _) where stroke.key == .enter: enter(text, forLiteral: literal)
        case .value(let literal, let text, let isFresh):
            if let edited: String = (isFresh ? "" : text).edited(by: stroke) {
                prompt = .value(literal: literal, text: edited, isFresh: false)
            }
        case .search(let text, let position) where [.enter, .down, .up].contains(stroke.key):
            search(for: text, position: position + (stroke.isShifted || stroke.key == .up ? -1 : 1))
        case .search(let text, _): if let edited: String = text.edited(by: stroke) { search(for: edited, position: 0) }
        case .presets: break
        }
        return true
    }

    private func search(for text: String, position: Int) {
        prompt = .search(text, position: 0)
        let lines: [Int] = matchingLines
        guard !lines.isEmpty, let path: String = draft?.document.path else { return light([]) }
        let wrapped: Int = (position + lines.count) % lines.count
        prompt = .search(text, position: wrapped)
        light([SourceLine(path: path, number: lines[wrapped])])
    }

    /// A value that the literal's type cannot hold is refused, and the prompt stays.
    private func enter(_ text: String, forLiteral index: Int) {
        guard let document: SourceDocument = draft?.document else { return }
        let literal: Literal = document.outline.literals[index]
        let isNumber: Bool = literal.kind == .integer || literal.kind == .decimal
        guard let value: Double = literal.value(of: text) ?? (isNumber ? Double(finite: text) : nil) else {
            return statusLine.show(
                "\(text.debugDescription) is not a " + (isNumber ? "number" : "colour like the one in the code"))
        }
        let type: NumberType? = editor?.type(ofLiteral: index, at: document.path)
        let isWhole: Bool =
            [.integer, .hexColor].contains(literal.kind) && type != .fraction
            && editor?.isLookedUp(literal: index, at: document.path) == true
        guard !isWhole || value == value.rounded() && abs(value) < 0x1p53 && type?.bounds.contains(value) != false
        else {
            return statusLine.show("\(text) does not fit the type of this whole number")
        }
        set(literal: index, to: value)
    }
}

extension String {
    /// Nil if the key types nothing.
    fileprivate func edited(by stroke: Keystroke) -> String? {
        switch stroke.key {
        case .character(let text): self + text
        case .space: self + " "
        case .backspace: String(dropLast())
        default: nil
        }
    }
}
