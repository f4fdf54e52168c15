import Synchronization

/// The one place where a window's dragged literals are kept. The code panel changes them, and the stage, Save and the
/// copied command all follow from them. Any thread may read them.
package final class DraftStore: Sendable {
    private let drafts: Mutex<[String: Draft]> = Mutex([:])

    package init() {}

    /// By path. A file keeps its draft after a reset, with no spellings, until the file changes.
    package subscript(path: String) -> Draft? {
        get { drafts.withLock { $0[path] } }
        set { drafts.withLock { $0[path] = newValue } }
    }

    /// In order of path.
    package var all: [Draft] { drafts.withLock(\.values).sorted { $0.document.path < $1.document.path } }

    /// Those that differ from their files.
    package var unsaved: [Draft] { all.filter { !$0.spellings.isEmpty } }
}
