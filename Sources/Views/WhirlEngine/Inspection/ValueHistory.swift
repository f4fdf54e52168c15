/// One animated value as a function of time, with the animations that have moved it. Nothing is sampled as frames are
/// drawn: the value is worked out only for the times that are asked about.
@MainActor
package final class ValueHistory {
    typealias Function = (_ time: Double) -> Any

    /// The part that one animation or keyframe plays in the value.
    @MainActor
    final class Change {
        let history: ValueHistory
        unowned let group: RecordedGroup
        /// The animation's position in its group.
        let member: Int
        /// From the change until the next.
        let function: Function
        let start: Double
        /// If nothing interrupts it.
        fileprivate let plannedEnd: Double
        fileprivate(set) var end: Double {
            didSet { if end != oldValue { group.endsAreStale = true } }
        }

        fileprivate init(
            of history: ValueHistory, in group: RecordedGroup, member: Int, times: (start: Double, end: Double),
            function: @escaping Function
        ) {
            self.history = history
            self.group = group
            self.member = member
            self.function = function
            start = times.start
            plannedEnd = times.end
            end = times.end
        }

        /// The parts of the value that this moves, as they are at its start and its end.
        private(set) lazy var parts: [(index: Int, from: NamedValue, to: NamedValue)] = {
            let from: [NamedValue] = NamedValue.all(in: function(start))
            let to: [NamedValue] = NamedValue.all(in: function(plannedEnd))
            let indices: Range<Int> = 0..<min(from.count, to.count)
            let moved: [Int] = history.movedParts ?? indices.filter { from[$0].differs(from: to[$0]) }
            return (moved.isEmpty ? Array(indices.prefix(1)) : moved.filter(indices.contains)).map {
                ($0, from[$0], to[$0])
            }
        }()
    }

    /// The most functions that are kept, since a drag adds one in every frame.
    private static let pieceLimit: Int = 300

    /// Whose value it is; nil once the view has gone.
    private(set) var node: AnyViewNode?
    /// Each holds from its time until the next one's.
    private(set) var pieces: [(time: Double, function: Function)] = []
    /// The positions of the named values that a track of keyframes changes, even while one of them holds still.
    var movedParts: [Int]?
    private(set) lazy var viewName: String = node?.viewName ?? ""
    /// Those that had not ended when the value was last set. Their groups own them.
    private var running: [Weak<Change>] = []

    init(of node: AnyViewNode?) {
        self.node = node
        node?.traceForWriting.add(self)
    }

    func value(at time: Double) -> Any? {
        (pieces.last { $0.time <= time } ?? pieces.first).map { $0.function(max(time, $0.time)) }
    }

    func follow(_ function: @escaping Function, from time: Double) {
        if pieces.count == Self.pieceLimit { pieces.removeFirst() }
        pieces.append((time, function))
    }

    func addChange(
        in group: RecordedGroup, member: Int, times: (start: Double, end: Double), function: @escaping Function
    ) {
        let change = Change(of: self, in: group, member: member, times: times, function: function)
        running.append(Weak(object: change))
        group.add(change)
    }

    /// Has the changes that are under way end by a time.
    func end(by limit: Double, at time: Double) {
        running.removeAll { ($0.object?.end ?? time) <= time }
        for case let change? in running.map(\.object) { change.end = min(change.plannedEnd, limit) }
    }

    /// Call this when the view is removed.
    func close(at time: Double) {
        end(by: time, at: time)
        node = nil
    }
}
