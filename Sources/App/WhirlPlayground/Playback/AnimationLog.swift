/// The animations that a scene has reported. A replay reports them all again, and until it reaches the later ones those
/// of the run before stand in for them, so that going back in time leaves the timeline as it is.
struct AnimationLog {
    /// A drag can start a group in every frame. The oldest are dropped beyond this many.
    private static let limit: Int = 10_000

    /// In the order in which they began.
    private(set) var groups: [AnimationGroup] = []
    /// Grows whenever the groups change.
    private(set) var revision: Int = 0
    /// How many of the groups are those of the present run.
    private var currentCount: Int = 0
    /// By identifier, what the present run has reported of the groups that are listed with the ends of an earlier one.
    private var uninterrupted: [Int: AnimationGroup] = [:]

    mutating func beginRun() {
        currentCount = 0
        uninterrupted = [:]
    }

    /// - Parameter time: that of the frame which reported them.
    mutating func add(_ reported: [AnimationGroup], at time: Double) {
        for group in reported {
            if let index: Int = position(ofCurrent: group.id) {
                replace(index..<index + 1, with: [group])
                uninterrupted[group.id] = nil
            } else if currentCount == 0 || group.id > groups[currentCount - 1].id {
                // An interruption that is yet to come again stays as it was known.
                let earlier: AnimationGroup? = groups.dropFirst(currentCount).first
                let isKnown: Bool = earlier.map { Self.continues($0, as: group, at: time) } ?? false
                if !isKnown { replace(currentCount..<currentCount, with: [group]) }
                if isKnown, earlier?.ends != group.ends { uninterrupted[group.id] = group }
                currentCount += 1
            }
        }
        replace(currentCount..<currentCount + groups[currentCount...].prefix { $0.trigger <= time }.count, with: [])
        if currentCount > Self.limit {
            replace(0..<Self.limit / 2, with: [])
            currentCount -= Self.limit / 2
        }
    }

    /// Forgets what earlier runs did, when the code or the input has changed.
    mutating func forgetEarlierRuns() {
        replace(currentCount..<groups.count, with: [])
        add(Array(uninterrupted.values), at: -.infinity)
    }

    subscript(id: Int) -> AnimationGroup? { position(ofCurrent: id).map { groups[$0] } }

    /// A run counts its groups one by one.
    private func position(ofCurrent id: Int) -> Int? {
        guard currentCount > 0, case let index = id - groups[0].id, (0..<currentCount).contains(index) else {
            return nil
        }
        return index
    }

    private mutating func replace(_ range: Range<Int>, with new: [AnimationGroup]) {
        guard !groups[range].elementsEqual(new) else { return }
        groups.replaceSubrange(range, with: new)
        revision += 1
    }

    /// Whether two groups differ only in ends that are still to come.
    private static func continues(_ earlier: AnimationGroup, as group: AnimationGroup, at time: Double) -> Bool {
        var same: AnimationGroup = group
        same.ends = earlier.ends
        return same == earlier && zip(earlier.ends, group.ends).allSatisfy { $0 == $1 || $0 > time && $0 < $1 }
    }
}
