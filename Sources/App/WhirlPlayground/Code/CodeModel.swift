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
    /// The file on show, with its dragged literals.
    private(set) var draft: Draft?
    private(set) var messages: [Diagnostic] = []
    private(set) var target: Target = Target(line: 1, serial: 0)
    private(set) var isEditable: Bool = false
    private(set) var canOpenCopy: Bool = false
    /// By path, the scene's files that have dragged literals.
    private(set) var drafts: [String: Draft] = [:]
    /// Starts the scene again, and brings it back to the same moment.
    @ObservationIgnored var replay: (_ isSave: Bool) -> Void = { _ in }

    private let provider: (any SourceProvider)?
    private let statusLine: StatusLine
    private let exporter: Exporter
    @ObservationIgnored private var sources: SceneSources = SceneSources()
    /// Nil until the file of the scene's view is found.
    @ObservationIgnored private var chosenPath: String?

    init(provider: (any SourceProvider)?, statusLine: StatusLine, exporter: Exporter) {
        self.provider = provider
        self.statusLine = statusLine
        self.exporter = exporter
    }

    var isAvailable: Bool { provider != nil }
    var showsErrors: Bool { isOpen && messages.contains { $0.isError && $0.place?.path == draft?.document.path } }
    var editor: (any LiteralEditor)? { provider?.editor }
    var changeCount: Int { ownDrafts.map(\.spellings.count).reduce(0, +) }

    /// The drafts of other scenes' files wait until those are shown again.
    private var ownDrafts: [Draft] { paths.compactMap { drafts[$0] } }

    func toggle() {
        guard isAvailable else { return statusLine.show("The source of a view from another program cannot be shown") }
        isOpen.toggle()
        refresh()
    }

    /// Catches up with the provider. Only what differs is set, so that the panel's bodies are not evaluated again.
    func refresh() {
        guard let provider, !exporter.isBusy else { return }
        if editor?.takeLiteralSaves() == true { replay(true) }
        guard isOpen || !drafts.isEmpty else { return }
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
        if let document: SourceDocument = chosenPath.flatMap(provider.document), document !== draft?.document {
            draft = drafts[document.path] ?? Draft(document)
        }
    }

    func choose(_ path: String) {
        reveal(line: messages.compactMap(\.place).first { $0.path == path }?.line ?? 1, of: path)
        refresh()
    }

    /// Shows new literals in the file on show.
    /// - Parameter isFinal: whether the drag has ended, so that it is worth a compilation if it takes one.
    func change(to new: Draft, isFinal: Bool) {
        guard new.document === draft?.document, !exporter.isBusy else { return }
        guard isFinal || new.spellings != draft?.spellings else { return }
        draft = new
        drafts[new.document.path] = new.spellings.isEmpty ? nil : new
        if editor?.show(Array(drafts.values), mayCompile: isFinal) == true { replay(false) }
    }

    func reset() {
        guard !exporter.isBusy else { return }
        for path in paths { drafts[path] = nil }
        draft = draft.map { Draft($0.document) }
        if editor?.show(Array(drafts.values), mayCompile: true) == true { replay(false) }
    }

    func save() {
        do {
            for draft in ownDrafts { try editor?.save(draft) }
            statusLine.show("Saved " + ownDrafts.map(\.document.name).joined(separator: ", "))
        } catch {
            statusLine.showError("not saved: \(error)")
        }
        refresh()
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
            let lines: [Substring] = document.text.split(separator: "\n", omittingEmptySubsequences: false)
            if let line: Int = lines.firstIndex(where: { $0.contains("struct \(sources.viewName):") }) {
                return reveal(line: line + 1, of: document.path)
            }
        }
        reveal(line: 1, of: first.path)
    }

    /// A save from an editor wins. The values that it displaces go to standard error, where they can be found again.
    private func dropOutdatedDrafts(_ provider: any SourceProvider) {
        for old in ownDrafts {
            guard let new: SourceDocument = provider.document(at: old.document.path), new !== old.document else {
                continue
            }
            drafts[new.path] = nil
            guard new.text != old.text else { continue }
            let lines = LineTable(old.document.text)
            let values: [String] = old.spellings.sorted { $0.key < $1.key }.map {
                "\($1) on line \(lines.line(at: old.document.outline.literals[$0].range.lowerBound))"
            }
            statusLine.showError(
                "\(new.name) has changed, so its dragged values are gone: " + values.joined(separator: ", "))
        }
    }
}

extension SourceDocument {
    var name: String { URL(filePath: path).lastPathComponent }
}
