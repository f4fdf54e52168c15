import Foundation
import WhirlSourceIndex

/// A file with its index.
struct IndexedFile {
    let source: SourceFile
    let index: FileIndex
}

/// Indexes files, and remembers the answers, so that a save parses only the file that changed.
final class Indexer {
    private struct Key: Hashable {
        let path: String
        let isForDevice: Bool
    }

    /// Starting a parser costs as much as parsing a few files.
    private static let filesPerProcess: Int = 12

    /// Polled during a long parse, which is abandoned once this returns true.
    var isStale: () -> Bool = { false }
    /// Gives the file to index in place of a saved one, as with its dragged literals.
    var substitute: (SourceFile) -> SourceFile = { $0 }

    private let installation: Installation
    private var process: IndexerProcess?
    private var known: [Key: IndexedFile] = [:]
    private var latest: [String: SourceFile] = [:]
    private var documents: [String: SourceDocument] = [:]

    init(installation: Installation) {
        self.installation = installation
    }

    func index(_ saved: SourceFile, isForDevice: Bool) throws(LoadError) -> IndexedFile {
        let file: SourceFile = substitute(saved)
        latest[file.path] = file
        let key = Key(path: file.path, isForDevice: isForDevice)
        if let earlier: IndexedFile = known[key], earlier.source.text == file.text { return earlier }
        let indexed = IndexedFile(source: file, index: try ask(for: .index, of: file, isForDevice: isForDevice))
        known[key] = indexed
        return indexed
    }

    /// Indexes many files at once, with a parser on each core.
    func index(_ saved: [SourceFile], isForDevice: Bool) throws(LoadError) -> [IndexedFile] {
        func key(_ file: SourceFile) -> Key { Key(path: file.path, isForDevice: isForDevice) }
        let new: [SourceFile] = saved.map(substitute).filter { known[key($0)]?.source.text != $0.text }
        let count: Int = min(ProcessInfo.processInfo.activeProcessorCount, new.count / Self.filesPerProcess)
        if count > 1 {
            let parsers: [IndexerProcess] = try (0..<count).map { _ throws(LoadError) in try startProcess() }
            for (parser, file) in zip(parsers, new) { parser.send(.index, of: file, isForDevice: isForDevice) }
            for (position, file) in new.enumerated() {
                let parser: IndexerProcess = parsers[position % count]
                known[key(file)] = IndexedFile(source: file, index: try parser.answer(about: file))
                if position + count < new.count {
                    parser.send(.index, of: new[position + count], isForDevice: isForDevice)
                }
            }
            process = parsers[0]
        }
        return try saved.map { file throws(LoadError) in try index(file, isForDevice: isForDevice) }
    }

    /// The literals of the file that was last indexed at a copy's path. There are none if it is too long.
    func literals(in copy: SourceFile) -> SourceDocument {
        let file: SourceFile = latest[copy.path] ?? copy
        if let earlier: SourceDocument = documents[file.path], earlier.text.utf8.elementsEqual(file.text.utf8) {
            return earlier
        }
        let outline: SourceOutline? =
            file.text.utf8.count > SourceOutline.byteLimit ? nil : try? ask(for: .literals, of: file)
        let document = SourceDocument(path: file.path, text: file.text, outline: outline ?? SourceOutline())
        if outline != nil { documents[file.path] = document }
        return document
    }

    private func ask<Answer: Decodable>(
        for subject: IndexRequest.Subject, of file: SourceFile, isForDevice: Bool = false
    ) throws(LoadError) -> Answer {
        // A process that fails is dropped, and the next file gets a new one.
        let running: IndexerProcess =
            if let idle: IndexerProcess = process.take() { idle } else { try startProcess() }
        let answer: Answer = try running.ask(for: subject, of: file, isForDevice: isForDevice)
        process = running
        return answer
    }

    private func startProcess() throws(LoadError) -> IndexerProcess {
        try IndexerProcess(installation: installation) { [unowned self] in isStale() }
    }

    /// Ends the parser's process, which the next file starts again.
    func rest() { process = nil }
}
