import WhirlSourceIndex

/// The changes that can be undone and redone. They name literals by position, and so outlast a Save.
struct EditHistory {
    /// One literal's part in a drag, a typed value or a Reset.
    struct Change {
        let path: String
        let literal: Int
        let old: String
        let new: String

        var reversed: Change { Change(path: path, literal: literal, old: new, new: old) }
    }

    private var done: [[Change]] = []
    private var undone: [[Change]] = []

    /// - Parameter pairs: each file before and after one step.
    mutating func record(_ pairs: [(old: Draft, new: Draft)]) {
        let step: [Change] = pairs.flatMap { old, new in
            Set(old.spellings.keys).union(new.spellings.keys).sorted().map {
                Change(
                    path: old.document.path, literal: $0, old: old.spelling(ofLiteral: $0),
                    new: new.spelling(ofLiteral: $0))
            }
        }.filter { $0.old != $0.new }
        guard !step.isEmpty else { return }
        done.append(step)
        undone = []
    }

    /// - Returns: the changes to make; none if there is nothing to undo.
    mutating func undo() -> [Change] {
        guard let step: [Change] = done.popLast() else { return [] }
        undone.append(step)
        return step.map(\.reversed)
    }

    mutating func redo() -> [Change] {
        guard let step: [Change] = undone.popLast() else { return [] }
        done.append(step)
        return step
    }

    /// Call this when an editor has changed a file, whose literals may then be others.
    mutating func forget(_ path: String) {
        if (done + undone).joined().contains(where: { $0.path == path }) { self = EditHistory() }
    }
}
