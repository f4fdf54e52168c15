import WhirlSourceIndex

/// A `--set` option: another value for one of the numbers or colours in a file, as a drag in the window gives it.
package struct LiteralSetting {
    let path: String
    let line: Int
    /// Which of the line's literals it is, counted from 1. Unlike a column, this outlasts a change of their values.
    let position: Int
    let spelling: String

    var arguments: [String] { ["--set", "\(path):\(line):\(position)=\(spelling)"] }
}

extension LiteralSetting {
    package init(_ text: String) throws(UsageError) {
        guard let match = text.wholeMatch(of: /(.+):(\d+):(\d+)=([^=]+)/), let line = Int(match.2),
            let position = Int(match.3), position > 0
        else { throw UsageError("--set takes FILE:LINE:N=VALUE, not \(text.debugDescription)") }
        self.init(path: String(match.1), line: line, position: position, spelling: String(match.4))
    }
}

extension [LiteralSetting] {
    /// A draft of each file that the settings name.
    package func drafts(reading document: (_ path: String) throws -> SourceDocument) throws -> [Draft] {
        try Dictionary(grouping: self, by: \.path).map { path, settings in
            var draft = Draft(try document(path))
            for setting in settings { try draft.apply(setting) }
            return draft
        }
    }
}

extension Draft {
    /// The dragged literals, in the order of the file.
    var settings: [LiteralSetting] {
        spellings.sorted { $0.key < $1.key }.map { index, spelling in
            let line: Int = document.lines.line(at: document.outline.literals[index].range.lowerBound)
            let position: Int = literals(onLine: line).prefix { $0 != index }.count + 1
            return LiteralSetting(path: document.path, line: line, position: position, spelling: spelling)
        }
    }

    /// The dragged literals in words, so that a user can put them back by hand.
    var summary: String {
        zip(settings, spellings.keys.sorted()).map {
            "\($0.spelling) on line \($0.line) (it was \(document.spelling(ofLiteral: $1)))"
        }.joined(separator: ", ")
    }

    /// The numbers and colours come first, and then the presets.
    private func literals(onLine line: Int) -> [Int] {
        let all: [Literal] = document.outline.literals
        let own: [Int] = all.indices.filter { document.lines.line(at: all[$0].range.lowerBound) == line }
        return own.filter { all[$0].kind != .preset } + own.filter { all[$0].kind == .preset }
    }

    fileprivate mutating func apply(_ setting: LiteralSetting) throws(UsageError) {
        let onLine: [Int] = literals(onLine: setting.line)
        let place: String = "line \(setting.line) of \(setting.path)"
        guard let index: Int = onLine.dropFirst(setting.position - 1).first else {
            throw UsageError("--set wants number or colour \(setting.position) on \(place), which has \(onLine.count)")
        }
        guard document.outline.literals[index].value(of: setting.spelling) != nil else {
            throw UsageError(
                "\(setting.spelling.debugDescription) cannot stand for the \(document.spelling(ofLiteral: index)) on \(place)"
            )
        }
        respell(literal: index, as: setting.spelling)
    }
}

extension DraftStore {
    /// Writes the values that are about to be lost to standard error. Any thread may call it.
    func printUnsaved() {
        for draft in unsaved { printDiagnostic("not saved in \(draft.document.path): \(draft.summary)") }
    }
}
