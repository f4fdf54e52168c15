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
    var hasFocus: Bool = false { didSet { if !hasFocus { prompt = nil } } }
    /// What the keys go to while the code has the focus.
    var prompt: Prompt?
    /// That of the list of presets, in the window's coordinates.
    @ObservationIgnored var menuFrame: CGRect = .zero
    /// Those of the chosen bar, view or match.
    private(set) var litLines: [SourceLine] = []
    @ObservationIgnored var hoveredLine: SourceLine?
    /// The one that was last clicked or lit, at which the user's editor opens.
    @ObservationIgnored var currentLine: SourceLine?
    /// The literal that was last clicked or dragged.
    @ObservationIgnored var chosenLiteral: (path: String, index: Int)?
    /// Starts the scene again, and brings it back to the same moment.
    @ObservationIgnored var replay: (_ isSave: Bool) -> Void = { _ in }

    /// The file on show.
    private var document: SourceDocument?
    private let store: DraftStore
    private let provider: (any SourceProvider)?
    let statusLine: StatusLine
    private let exporter: Exporter
    @ObservationIgnored private var sources: SceneSources = SceneSources()
    /// Nil until the file of the scene's view is found.
    @ObservationIgnored private var chosenPath: String?
    @ObservationIgnored private var history: EditHistory = EditHistory()
    /// The file that is being dragged in, as it was when the drag began.
    @ObservationIgnored private var dragStart: Draft?
    /// By path, the version of each file that the history is about.
    @ObservationIgnored private var editedDocuments: [String: SourceDocument] = [:]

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
    var draft: Draft? { document.map(draft) }

    /// Any file of the scene, with its dragged literals; nil until it has been read.
    func draft(at path: String) -> Draft? { provider?.document(at: path).map(draft) }

    private func draft(of document: SourceDocument) -> Draft {
        unsaved.first { $0.document === document } ?? Draft(document)
    }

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
        hoveredLine = nil
        refresh()
        light(litLines)
    }

    /// Lights some lines, and brings the first into view.
    func light(_ lines: [SourceLine]) {
        litLines = lines
        guard let first: SourceLine = lines.first else { return }
        currentLine = first
        reveal(line: first.number, of: first.path)
        refresh()
    }

    /// Where the first of some types is declared that the scene's files have, as far as they have been read.
    func declaration(ofAny names: [String]) -> SourceLine? {
        let documents: [SourceDocument] = provider?.sources.paths.compactMap { provider?.document(at: $0) } ?? []
        for name in names {
            for document in documents {
                if let offset: Int = document.outline.typeOffsets[name] { return Draft(document).line(at: offset) }
            }
        }
        return nil
    }

    /// Lights a line, and opens the panel if it is closed.
    func open(at line: SourceLine) {
        if !isOpen { toggle() }
        light([line])
    }

    func openEditor() {
        guard editor != nil, let path: String = chosenPath ?? provider?.sources.paths.first else {
            return statusLine.show("Only your own files can be edited. Click Edit a copy first")
        }
        do {
            try ExternalEditor.open(
                currentLine.flatMap { $0.path == path ? $0 : nil } ?? SourceLine(path: path, number: target.line)
            ) { [statusLine] in
                statusLine.showError("your editor ended with status \($0); set VISUAL to its command")
            }
        } catch {
            statusLine.showError("cannot start your editor: \(error.localizedDescription)")
        }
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
            // Its literals may be others now.
            if query.isEmpty { prompt = nil }
        }
    }

    func choose(_ path: String) {
        reveal(line: messages.compactMap(\.place).first { $0.path == path }?.line ?? 1, of: path)
        refresh()
    }

    /// Shows new literals in one of the scene's files.
    /// - Parameter isFinal: whether the drag has ended, so that it is worth a compilation if it takes one.
    func change(to new: Draft, isFinal: Bool) {
        let old: Draft? = draft(at: new.document.path)
        defer { if isFinal { dragStart = nil } }
        guard let old, new.document === old.document, !exporter.isBusy else { return }
        let start: Draft = dragStart ?? old
        dragStart = start
        let changed: Int? = (new.spellings.keys + Array(old.spellings.keys)).first {
            new.spellings[$0] != old.spellings[$0]
        }
        if let changed { chosenLiteral = (new.document.path, changed) }
        if isFinal { record([(start, new)]) }
        if isFinal || new.spellings != old.spellings { keep([new], mayCompile: isFinal) }
    }

    func reset() {
        guard !exporter.isBusy else { return }
        record(ownDrafts.map { ($0, Draft($0.document)) })
        keep(ownDrafts.map { Draft($0.document) }, mayCompile: true)
    }

    func undo() { retrace("undo") { $0.undo() } }

    func redo() { retrace("redo") { $0.redo() } }

    private func record(_ pairs: [(old: Draft, new: Draft)]) {
        forgetEditsOfChangedFiles()
        history.record(pairs)
        for (old, _) in pairs { editedDocuments[old.document.path] = old.document }
    }

    private func forgetEditsOfChangedFiles() {
        for (path, document) in editedDocuments where provider?.document(at: path) !== document {
            history.forget(path)
            editedDocuments[path] = nil
        }
    }

    private func retrace(_ verb: String, step: (inout EditHistory) -> [EditHistory.Change]) {
        guard dragStart == nil, !exporter.isBusy else { return }
        forgetEditsOfChangedFiles()
        var drafts: [String: Draft] = [:]
        for change in step(&history) {
            guard var draft: Draft = drafts[change.path] ?? draft(at: change.path) else { continue }
            draft.respell(literal: change.literal, as: change.new)
            drafts[change.path] = draft
            let line: SourceLine = draft.line(at: draft.document.outline.literals[change.literal].range.lowerBound)
            statusLine.show("\(line.text) has \(change.new) again, in place of \(change.old)")
        }
        guard !drafts.isEmpty else { return statusLine.show("There is nothing to " + verb) }
        keep(Array(drafts.values), mayCompile: true)
    }

    func saveOwnDrafts() {
        guard dragStart == nil else { return }
        if ownDrafts.isEmpty { statusLine.show("There is nothing to save") } else { save(ownDrafts) }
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
                // The saved file has the same literals, so its edits can still be undone.
                let saved: SourceDocument? = provider?.document(at: draft.document.path)
                if saved?.outline.literals.count == draft.document.outline.literals.count {
                    editedDocuments[draft.document.path] = saved
                }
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
            return reveal(line: document.lines.line(at: offset), of: document.path)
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
