import Observation
import WhirlSourceIndex

/// The state of the code panel: the chosen scene's files, the messages about them, and the literals that were dragged.
@MainActor @Observable
final class CodeModel {
    /// A line to bring into view. Each request is another, so that the same line can be asked for twice.
    struct Target: Equatable {
        let line: Int
        let serial: Int
    }

    private(set) var isOpen: Bool = false
    private(set) var paths: [String] = []
    private(set) var messages: [Diagnostic] = []
    private(set) var target: Target = Target(line: 1, serial: 0)
    private(set) var isEditable: Bool = false
    private(set) var canOpenCopy: Bool = false
    /// Whether the code was the last thing clicked. Whoever types then means to edit it, so the keys run no commands.
    var hasFocus: Bool = false
    /// Starts the scene again, and brings it back to the same moment.
    @ObservationIgnored var replay: (_ isSave: Bool) -> Void = { _ in }

    /// The file on show.
    private var document: SourceDocument?
    private let store: DraftStore
    private let provider: (any SourceProvider)?
    private let statusLine: StatusLine
    private let exporter: Exporter
    @ObservationIgnored private var sources: SceneSources = SceneSources()
    /// Nil until the file of the scene's view is found.
    @ObservationIgnored private var chosenPath: String?

    init(provider: (any SourceProvider)?, statusLine: StatusLine, exporter: Exporter) {
        self.provider = provider
        store = provider?.drafts ?? DraftStore()
        self.statusLine = statusLine
        self.exporter = exporter
    }

    var isAvailable: Bool { provider != nil }
    var editor: (any LiteralEditor)? { provider?.editor }
    var changeCount: Int { ownDrafts.map(\.spellings.count).reduce(0, +) }

    /// The file on show, with its dragged literals.
    var draft: Draft? { document.map { document in unsaved.first { $0.document === document } ?? Draft(document) } }

    /// The files of any scene that have dragged literals. A view that reads them follows their changes.
    var unsaved: [Draft] {
        access(keyPath: \.unsaved)
        return store.unsaved
    }

    /// The drafts of other scenes' files wait until those are shown again.
    var ownDrafts: [Draft] { unsaved.filter { paths.contains($0.document.path) } }

    func toggle() {
        guard isAvailable else { return statusLine.show("The source of a view from another program cannot be shown") }
        isOpen.toggle()
        hasFocus = false
        refresh()
    }

    /// Catches up with the provider. Only what differs is set, so that the panel's bodies are not evaluated again.
    func refresh() {
        guard let provider, !exporter.isBusy else { return }
        if editor?.takeLiteralSaves() == true { replay(true) }
        guard isOpen || !store.all.isEmpty else { return }
        let latest: SceneSources = provider.sources
        let isAnother: Bool = latest.viewName != sources.viewName || latest.paths.first != sources.paths.first
        sources = latest
        if isAnother { chosenPath = nil }
        if isEditable != (editor != nil) { isEditable.toggle() }
        if canOpenCopy != (sources.openCopy != nil) { canOpenCopy.toggle() }
        show(provider.errors + (editor?.warnings ?? []))
        // A file that has never compiled is known only by its errors.
        var all: [String] = sources.paths
        for path in messages.compactMap(\.place?.path) where !all.contains(path) && path != "--view" {
            all.append(path)
        }
        if paths != all { paths = all }
        dropOutdatedDrafts(provider)
        if chosenPath.map(paths.contains) != true { findView(provider) }
        if let document: SourceDocument = chosenPath.flatMap(provider.document), document !== self.document {
            self.document = document
        }
    }

    func choose(_ path: String) {
        reveal(line: messages.compactMap(\.place).first { $0.path == path }?.line ?? 1, of: path)
        refresh()
    }

    /// Shows new literals in the file on show.
    /// - Parameter isFinal: whether the drag has ended, so that it is worth a compilation if it takes one.
    func change(to new: Draft, isFinal: Bool) {
        guard new.document === document, !exporter.isBusy else { return }
        guard isFinal || new.spellings != draft?.spellings else { return }
        keep([new], mayCompile: isFinal)
    }

    func reset() {
        if !exporter.isBusy { keep(ownDrafts.map { Draft($0.document) }, mayCompile: true) }
    }

    /// Every change to the drafts goes through here, and so reaches the stage.
    private func keep(_ drafts: [Draft], mayCompile: Bool) {
        withMutation(keyPath: \.unsaved) {
            for draft in drafts { store[draft.document.path] = draft }
        }
        if editor?.showDrafts(mayCompile: mayCompile) == true { replay(false) }
    }

    /// - Returns: whether every one was saved.
    @discardableResult
    func save(_ drafts: [Draft]) -> Bool {
        defer { refresh() }
        do {
            for draft in drafts {
                try provider?.save(draft)
                withMutation(keyPath: \.unsaved) { store[draft.document.path] = nil }
            }
            statusLine.show("Saved " + drafts.map(\.document.name).joined(separator: ", "))
            return true
        } catch {
            statusLine.showError("not saved: \(error)")
            return false
        }
    }

    func openCopy() {
        do {
            guard let place: String = try sources.openCopy?() else { return }
            statusLine.show("Copied to " + place)
            try? printOutput("Wrote \(place). Open it again with: whirl \(place.quotedForShell)")
        } catch {
            statusLine.showError("\(error)")
        }
        refresh()
    }

    private func reveal(line: Int, of path: String) {
        chosenPath = path
        target = Target(line: line, serial: target.serial + 1)
    }

    private func show(_ diagnostics: [Diagnostic]) {
        let placed: [Diagnostic] = diagnostics.filter { $0.place != nil }
        guard placed != messages else { return }
        messages = placed
        if let place: Diagnostic.Place = messages.first(where: \.isError)?.place {
            reveal(line: place.line, of: place.path)
        }
    }

    /// Goes to the declaration of the scene's view, once every file has been read.
    private func findView(_ provider: any SourceProvider) {
        let documents: [SourceDocument] = paths.prefix(12).compactMap(provider.document)
        guard documents.count == min(paths.count, 12), let first: SourceDocument = documents.first else { return }
        for document in documents {
            guard let offset: Int = document.outline.typeOffsets[sources.viewName] else { continue }
            return reveal(line: LineTable(document.text).line(at: offset), of: document.path)
        }
        reveal(line: 1, of: first.path)
    }

    /// A save from an editor wins. The values that it displaces go to standard error, where they can be found again.
    private func dropOutdatedDrafts(_ provider: any SourceProvider) {
        for old in store.all {
            guard let new: SourceDocument = provider.document(at: old.document.path), new !== old.document else {
                continue
            }
            guard !old.spellings.isEmpty, new.text != old.text else {
                withMutation(keyPath: \.unsaved) { store[new.path] = nil }
                continue
            }
            keep([Draft(new)], mayCompile: true)
            statusLine.showError("\(new.name) has changed, so its dragged values are gone: \(old.summary)")
        }
    }
}

extension SourceDocument {
    var name: String { URL(filePath: path).lastPathComponent }
}
