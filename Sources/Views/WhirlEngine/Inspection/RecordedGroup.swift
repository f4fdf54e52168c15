/// An `AnimationGroup` as the recorder keeps it, with the values that it moves.
@MainActor
final class RecordedGroup {
    /// How many views, and values of one type, are looked into for their names. Those of a stagger are all alike.
    private static let namedLimit: Int = 16

    var summary: AnimationGroup
    /// Each animation's position in the summary.
    var members: [Animation: Int] = [:]
    var endsAreStale: Bool = true {
        didSet { if endsAreStale, !oldValue { recorder.unreported.append(self) } }
    }
    private(set) var changes: [ValueHistory.Change] = []
    private unowned let recorder: AnimationRecorder
    private var counts: [ObjectIdentifier: Int] = [:]

    init(_ summary: AnimationGroup, recorder: AnimationRecorder) {
        self.summary = summary
        self.recorder = recorder
        recorder.unreported.append(self)
    }

    func add(_ change: ValueHistory.Change) {
        if changes.isEmpty { summary.viewSite = change.history.node?.site }
        if changes.count < Self.namedLimit, case let name = change.history.viewName, !summary.views.contains(name),
            !name.isEmpty
        {
            summary.views.append(name)
        }
        changes.append(change)
        endsAreStale = true
    }

    /// Adds the names of what the latest change moves.
    func nameValues(ofType type: Any.Type) {
        counts[ObjectIdentifier(type), default: 0] += 1
        guard counts[ObjectIdentifier(type), default: 0] <= Self.namedLimit, let change = changes.last else { return }
        let names: [String] = change.parts.map(\.from.shortName)
        for name in names.isEmpty ? [FieldLayout.of(type).typeName] : names where !summary.values.contains(name) {
            summary.values.append(name)
        }
    }

    /// An animation ends when the last of its values comes to rest.
    func takeSummary() -> AnimationGroup {
        summary.ends = summary.starts.map { _ in -.infinity }
        for change in changes { summary.ends[change.member] = max(summary.ends[change.member], change.end) }
        endsAreStale = false
        return summary
    }
}
