import Synchronization
import WhirlSourceIndex

/// The values that a live build's look-ups are to have. A scene's process is sent them whenever it starts again.
final class LiteralTable: Sendable {
    /// In the warning by which `WhirlLookUps` tells that a look-up has a floating-point type.
    private static let fractionMark: String = "whirl-fraction"

    /// In the order of the module's files.
    let files: [LiveFile]
    /// The compiler's, at lines of the user's files.
    let warnings: [Diagnostic]
    private let drafts: Mutex<[Draft]>
    private let slots: Mutex<[Double]> = Mutex([])

    /// - Parameter diagnostics: what the compiler said of the files, with the columns of their copies.
    init(files: [LiveFile], diagnostics: [Diagnostic]) {
        var files: [LiveFile] = files
        var warnings: [Diagnostic] = []
        for diagnostic in diagnostics {
            guard let place: Diagnostic.Place = diagnostic.place,
                let position: Int = files.firstIndex(where: { $0.document.path == place.path })
            else { continue }
            let file: LiveFile = files[position]
            if !diagnostic.message.contains(Self.fractionMark) {
                var warning: Diagnostic = diagnostic
                warning.place?.column = nil
                if !warning.message.contains("_whirl"), !warnings.contains(warning) { warnings.append(warning) }
            } else if let offset: Int = file.offset(of: place),
                let index: Int = file.document.outline.literals.firstIndex(where: { $0.range.lowerBound == offset })
            {
                files[position].fractional.insert(index)
            }
        }
        self.files = files
        self.warnings = warnings
        drafts = Mutex(files.map { Draft($0.document) })
        fillSlots()
    }

    /// By slot.
    var values: [Double] { slots.withLock(\.self) }

    func file(at path: String) -> LiveFile? { files.first { $0.document.path == path } }

    /// Whether some files, by their paths, differ from those compiled in nothing but the values of look-ups.
    func accepts(_ texts: [String: String]) -> Bool { texts.allSatisfy { file(at: $0)?.draft(matching: $1) != nil } }

    /// Takes the values from those files, if it accepts them all.
    func adopt(_ texts: [String: String]) -> Bool {
        let matches: [Draft] = texts.compactMap { file(at: $0)?.draft(matching: $1) }
        guard matches.count == texts.count else { return false }
        drafts.withLock { all in all = all.map { draft in matches.first { $0.document === draft.document } ?? draft } }
        fillSlots()
        return true
    }

    private func fillSlots() {
        let values: [Double] = zip(files, drafts.withLock(\.self)).flatMap { file, draft in
            file.slots.keys.sorted().map(draft.value)
        }
        slots.withLock { $0 = values }
    }

    /// Changes a column of a file's copy to that of the text which the user sees.
    func restoringColumn(of place: Diagnostic.Place) -> Diagnostic.Place {
        guard let index: Int = files.firstIndex(where: { $0.document.path == place.path }),
            let offset: Int = files[index].offset(of: place)
        else { return place }
        let draft: Draft = drafts.withLock { $0[index] }
        let column: Int = LineTable(draft.text).column(at: draft.edits.newOffset(of: offset))
        return Diagnostic.Place(path: place.path, line: place.line, column: column)
    }
}

extension LiveFile {
    /// Where a place in the copy is in the user's text.
    func offset(of place: Diagnostic.Place) -> Int? { place.column.flatMap { offset(line: place.line, column: $0) } }
}
