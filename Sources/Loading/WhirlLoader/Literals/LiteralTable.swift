import Synchronization
import WhirlSourceIndex

/// The values that a live build's look-ups are to have. A scene's process is sent them whenever it starts again.
final class LiteralTable: Sendable {
    /// What a file's slots hold, and how the text that has those values differs from the one that was compiled.
    private struct Filling {
        let values: [Double]
        let edits: TextEdits

        init(_ file: LiveFile, with draft: Draft) {
            values = file.values(in: draft)
            edits = draft.edits
        }
    }

    /// Comes before a `NumberType`, in the warning by which `WhirlLookUps` tells a look-up's type.
    private static let typeMark: String = "whirl-type-"

    /// In the order of the module's files.
    let files: [LiveFile]
    /// The compiler's, at lines of the user's files.
    let warnings: [Diagnostic]
    /// One for each file.
    private let fillings: Mutex<[Filling]>

    /// - Parameter diagnostics: what the compiler said of the files.
    init(files: [LiveFile], diagnostics: [Diagnostic]) {
        var files: [LiveFile] = files
        var warnings: [Diagnostic] = []
        for diagnostic in diagnostics {
            guard let place: Diagnostic.Place = diagnostic.place,
                let position: Int = files.firstIndex(where: { $0.document.path == place.path })
            else { continue }
            let file: LiveFile = files[position]
            if !diagnostic.message.contains(Self.typeMark) {
                var warning: Diagnostic = diagnostic
                warning.place?.column = nil
                if !warning.message.contains("_whirl"), !warnings.contains(warning) { warnings.append(warning) }
            } else if let offset: Int = file.offset(of: place),
                let index: Int = file.document.outline.literals.firstIndex(where: { $0.range.lowerBound == offset })
            {
                files[position].types[index] = NumberType.allCases.first {
                    diagnostic.message.contains(Self.typeMark + $0.rawValue)
                }
            }
        }
        self.files = files
        self.warnings = warnings
        fillings = Mutex(files.map { Filling($0, with: Draft($0.document)) })
    }

    /// By slot.
    var values: [Double] { values(of: fillings.withLock(\.self)) }

    /// The values that the table would have if it adopted some files; nil if it does not accept them.
    func values(in texts: [String: String]) -> [Double]? {
        var all: [Filling] = fillings.withLock(\.self)
        for (path, text) in texts {
            guard let position: Int = files.firstIndex(where: { $0.document.path == path }),
                let draft: Draft = files[position].draft(matching: text)
            else { return nil }
            all[position] = Filling(files[position], with: draft)
        }
        return values(of: all)
    }

    private func values(of fillings: [Filling]) -> [Double] {
        var values: [Double] = []
        for (file, filling) in zip(files, fillings) {
            guard let first: Int = file.slots.values.min() else { continue }
            values += repeatElement(0, count: max(0, first + filling.values.count - values.count))
            values.replaceSubrange(first..<first + filling.values.count, with: filling.values)
        }
        return values
    }

    func file(at path: String) -> LiveFile? { files.first { $0.document.path == path } }

    /// Whether some files, by their paths, differ from those compiled in nothing but the values of look-ups.
    func accepts(_ texts: [String: String]) -> Bool { texts.allSatisfy { file(at: $0)?.draft(matching: $1) != nil } }

    /// Takes the values from those files, if it accepts all that are among its own.
    func adopt(_ texts: [String: String]) -> Bool {
        var changes: [Int: Filling] = [:]
        for (position, file) in files.enumerated() {
            guard let text: String = texts[file.document.path] else { continue }
            guard let draft: Draft = file.draft(matching: text) else { return false }
            changes[position] = Filling(file, with: draft)
        }
        fillings.withLock { all in
            for (position, filling) in changes { all[position] = filling }
        }
        return true
    }

    /// Changes a column of a file as it was compiled to that of the text which the user sees.
    func restoringColumn(of place: Diagnostic.Place) -> Diagnostic.Place {
        guard let index: Int = files.firstIndex(where: { $0.document.path == place.path }),
            let offset: Int = files[index].offset(of: place)
        else { return place }
        let edits: TextEdits = fillings.withLock { $0[index].edits }
        let column: Int = LineTable(edits.applied(to: files[index].document.text)).column(
            at: edits.newOffset(of: offset))
        return Diagnostic.Place(path: place.path, line: place.line, column: column)
    }
}

extension LiveFile {
    fileprivate func offset(of place: Diagnostic.Place) -> Int? {
        place.column.flatMap { LineTable(document.text).offset(line: place.line, column: $0) }
    }
}
