import Synchronization
import WhirlSourceIndex

/// The values that a live build's look-ups are to have. A scene's process is sent them whenever it starts again.
final class LiteralTable: Sendable {
    /// In the warning by which `WhirlLookUps` tells that a look-up has a floating-point type.
    private static let fractionMark: String = "whirl-fraction"

    /// In the order of the module's files.
    let files: [LiveFile]
    /// The compiler's, each a line that starts with the user's path and line.
    let warnings: [String]
    private let drafts: Mutex<[Draft]>
    private let slots: Mutex<[Double]> = Mutex([])

    /// - Parameter log: what the compiler said of the files' copies.
    init(files: [LiveFile], log: String) {
        var files: [LiveFile] = files
        var warnings: [String] = []
        for message in CopyMessage.all(in: log) where files.indices.contains(message.file) {
            let file: LiveFile = files[message.file]
            if !message.text.contains(Self.fractionMark) {
                let warning = "\(file.document.path):\(message.line): warning: \(message.text)"
                if !message.text.contains("_whirl"), !warnings.contains(warning) { warnings.append(warning) }
            } else if let offset: Int = file.offset(line: message.line, column: message.column),
                let index: Int = file.document.outline.literals.firstIndex(where: { $0.range.lowerBound == offset })
            {
                files[message.file].fractional.insert(index)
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

    /// Changes the columns of the copies to the user's, in a line of a backtrace.
    func restoringColumns(in line: String) -> String {
        line.replacing(/whirl-source-(\d+)\.swift:(\d+):([1-9]\d*)/) { match in
            guard let index = Int(match.1), files.indices.contains(index), let row = Int(match.2),
                let offset: Int = Int(match.3).flatMap({ files[index].offset(line: row, column: $0) })
            else { return String(match.0) }
            let draft: Draft = drafts.withLock { $0[index] }
            let column: Int = LineTable(draft.text).column(at: draft.edits.newOffset(of: offset))
            return "\(GeneratedModule.name(ofCopy: index)):\(row):\(column)"
        }
    }
}

/// An error or a warning about a copy in a `GeneratedModule`.
struct CopyMessage {
    let file: Int
    let line: Int
    let column: Int
    let text: Substring

    static func all(in log: String) -> [CopyMessage] {
        log.utf8.split(separator: UInt8(ascii: "\n")).compactMap { line in
            let fields: [Substring] = line.split(separator: UInt8(ascii: ":"), maxSplits: 4).map(Substring.init)
            guard fields.count == 5, fields[0].hasPrefix("whirl-source-"), fields[3] != " note",
                let file = Int(fields[0].filter(\.isNumber)), let row = Int(fields[1]), let column = Int(fields[2])
            else { return nil }
            return CopyMessage(file: file, line: row, column: column, text: fields[4].dropFirst())
        }
    }
}
