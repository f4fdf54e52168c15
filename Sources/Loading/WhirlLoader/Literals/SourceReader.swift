import Dispatch
import Synchronization
import WhirlSourceIndex

/// Reads and parses files for the code panel, in the background. It needs no compiler.
package final class SourceReader: Sendable {
    private let installation: Installation
    private let wake: @Sendable () -> Void
    private let queue: DispatchQueue = DispatchQueue(label: "source reader")
    private let known: Mutex<[String: (stamp: FileStamp, document: SourceDocument?)]> = Mutex([:])

    /// - Parameter wake: called on any thread when a file has been read.
    package init(installation: Installation = .current, wake: @escaping @Sendable () -> Void) {
        self.installation = installation
        self.wake = wake
    }

    /// The file as it was last read, if it has been. If it has changed since, it is read again.
    package func document(at path: String) -> SourceDocument? {
        let stamp = FileStamp(path)
        return known.withLock { known in
            if known[path]?.stamp != stamp {
                known[path] = (stamp, known[path]?.document)
                queue.async { self.read(path) }
            }
            return known[path]?.document
        }
    }

    /// Writes a draft into its file, and reads that again, so that the next drag starts from it.
    package func save(_ draft: Draft) throws(LoadError) {
        try draft.save()
        refresh(draft.document.path)
    }

    /// Reads a file and waits for it, which takes some hundredths of a second.
    package func currentDocument(at path: String) throws(LoadError) -> SourceDocument {
        let file: SourceFile = try SourceFile.read(file: path)
        refresh(path)
        return document(at: path) ?? SourceDocument(path: path, text: file.text, outline: SourceOutline())
    }

    private func refresh(_ path: String) {
        let stamp = FileStamp(path)
        known.withLock { $0[path] = (stamp, $0[path]?.document) }
        queue.sync { read(path) }
    }

    private func read(_ path: String) {
        // Half way through a save a file may be missing or empty.
        guard let file = try? SourceFile.read(file: path), !file.text.isEmpty,
            file.text != known.withLock({ $0[path]?.document?.text })
        else { return }
        let document = SourceDocument(path: path, text: file.text, outline: outline(of: file) ?? SourceOutline())
        known.withLock { $0[path]?.document = document }
        wake()
    }

    private func outline(of file: SourceFile) -> SourceOutline? {
        guard file.text.utf8.count <= SourceOutline.byteLimit else { return nil }
        return MetalLibrary.isSource(file.path)
            ? SourceOutline(metal: file.text)
            : try? Indexer(installation: installation, isCached: false).ask(for: .outline, of: file)
    }
}
