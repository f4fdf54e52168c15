/// Why a transaction has its animation, if that is not a plain change of state.
package struct AnimationCause: Hashable {
    let kind: AnimationGroup.Kind
    let name: String

    package init(_ kind: AnimationGroup.Kind, name: String) {
        self.kind = kind
        self.name = name
    }
}

/// Keeps the animations of a run that is inspected. It hears of each as it begins, and does nothing in other frames.
@MainActor
package final class AnimationRecorder {
    private struct Key: Hashable {
        let cause: AnimationCause
        let sites: [Int]
        var form: Animation.Form?
        /// A keyframe's position in its track, and its curve.
        var keyframe: [String] = []
    }

    private static let sampleCount: Int = 41
    /// Past so many changes, the groups that have ended are forgotten. The playground keeps their summaries.
    private static let changeLimit: Int = 30_000

    /// In order of their identifiers.
    private(set) var groups: [RecordedGroup] = []
    var unreported: [RecordedGroup] = []
    private unowned let graph: ViewGraph
    /// The groups that began at the present time.
    private var current: (time: Double, groups: [Key: RecordedGroup]) = (0, [:])
    private var groupCount: Int = 0
    private var changesSincePruning: Int = 0

    init(graph: ViewGraph) {
        self.graph = graph
    }

    /// Notes that a value has been set, and is now moving.
    /// - Parameter hasBegun: false if the value only jumped, while its earlier animations go on.
    func record<Value: Animatable>(
        _ value: Value, in animated: AnimatedValue<Value.AnimatableData>, hasBegun: Bool, cause: AnimationCause?,
        node: AnyViewNode?
    ) {
        guard let running: AnyRunningAnimation = animated.newest, hasBegun || animated.history != nil else { return }
        guard (value as? Opacity)?.isListed != false else { return }
        guard !running.animation.sites.isEmpty || animated.history != nil || node?.isInSystemControl != true else {
            return
        }
        let time: Double = graph.time
        let history: ValueHistory = animated.history as? ValueHistory ?? ValueHistory(of: node)
        animated.history = history
        let function: ValueHistory.Function = Self.function(of: value, in: animated)
        history.follow(function, from: time)
        guard hasBegun else { return }
        history.end(by: animated.hasOneAnimation ? time : running.end, at: time)
        guard running.end > time else { return }
        if running.takesSteps { followEnd(of: running, in: history) }

        let animation: Animation = running.animation
        let key = Key(
            cause: cause ?? AnimationCause(.animation, name: ""), sites: animation.sites, form: animation.form)
        let group: RecordedGroup = group(for: key) { summary in
            summary.curve = animation.form.name
            summary.repeats = animation.form.repeats
            (summary.progress, summary.period) = running.sampledProgress(count: Self.sampleCount)
        }
        let member: Int = group.members[animation] ?? group.summary.starts.count
        if member == group.summary.starts.count {
            group.members[animation] = member
            group.summary.starts.append(max(time, running.delayedStart))
        }
        history.addChange(in: group, member: member, times: (time, running.end), function: function)
        group.nameValues(ofType: Value.self)
    }

    /// Notes the keyframes of the node that is being updated.
    /// - Parameters:
    ///   - start: when they began, which for a loop may be before now.
    ///   - histories: those of the tracks that they replace, and on return their own.
    package func record<Value>(
        _ timeline: KeyframeTimeline<Value>?, from start: Double, in histories: inout [ValueHistory]
    ) {
        for history in histories { history.end(by: start, at: start) }
        for (number, track) in (timeline?.separateTracks ?? []).enumerated() {
            if number == histories.count { histories.append(ValueHistory(of: graph.updatingNode)) }
            let history: ValueHistory = histories[number]
            let function: ValueHistory.Function = { track.value($0 - start) }
            history.follow(function, from: start)
            let times: [Double] = track.keyframes.reduce(into: [start]) { $0.append($0[$0.count - 1] + $1.duration) }
            let poses: [[NamedValue]] = times.map { NamedValue.all(in: function($0)) }
            let moved: [Int] = poses[0].indices.filter { part in
                poses.contains { $0.dropFirst(part).first != poses[0][part] }
            }
            guard let part: Int = moved.first else { continue }
            history.movedParts = moved
            // "Pose.scale" is the track of `\.scale`.
            let name = String(poses[0][part].name.split(separator: ".").prefix(2).last ?? "")
            let numbers: [Double] = poses.compactMap { $0.dropFirst(part).first?.number }
            for (index, keyframe) in track.keyframes.enumerated() where keyframe.duration > 0 {
                let key = Key(
                    cause: AnimationCause(.keyframe, name: name), sites: keyframe.site.map { [$0] } ?? [],
                    keyframe: ["\(index)", keyframe.curve])
                let group: RecordedGroup = group(for: key) { summary in
                    summary.trigger = start
                    summary.curve = keyframe.curve
                    summary.values = [name]
                    summary.period = keyframe.duration
                    guard let low: Double = numbers.min(), let high: Double = numbers.max(), low < high else { return }
                    summary.progress = (0..<Self.sampleCount).compactMap { step in
                        let time: Double =
                            times[index] + keyframe.duration * Double(step) / Double(Self.sampleCount - 1)
                        return NamedValue.all(in: function(time)).dropFirst(part).first?.number.map {
                            Float(($0 - low) / (high - low))
                        }
                    }
                }
                if group.summary.starts.last != times[index] { group.summary.starts.append(times[index]) }
                history.addChange(
                    in: group, member: group.summary.starts.count - 1, times: (times[index], times[index + 1]),
                    function: function)
            }
        }
    }

    /// The groups that have begun or changed since the last call.
    func takeSummaries() -> [AnimationGroup] {
        defer { unreported = [] }
        return unreported.map { $0.takeSummary() }
    }

    private func group(for key: Key, describe: (inout AnimationGroup) -> Void) -> RecordedGroup {
        changesSincePruning += 1
        if current.time != graph.time {
            current = (graph.time, [:])
            if changesSincePruning > Self.changeLimit { forgetOldGroups() }
        }
        if let known: RecordedGroup = current.groups[key] { return known }
        groupCount += 1
        var summary = AnimationGroup(
            id: groupCount, kind: key.cause.kind, name: key.cause.name, curve: "", sites: key.sites, trigger: graph.time
        )
        describe(&summary)
        let group = RecordedGroup(summary, recorder: self)
        current.groups[key] = group
        groups.append(group)
        return group
    }

    private func forgetOldGroups() {
        changesSincePruning = 0
        let time: Double = graph.time
        groups.removeAll { $0.changes.allSatisfy { $0.end < time - 5 } }
    }

    /// A `CustomAnimation` tells its end only when that comes.
    private func followEnd(of running: AnyRunningAnimation, in history: ValueHistory) {
        let start: Double = graph.time
        running.observeEnd { [weak history] end in
            history?.end(by: end, at: start)
            return end == .infinity
        }
    }

    /// The value at any time, until it is next set.
    private static func function<Value: Animatable>(of value: Value, in animated: AnimatedValue<Value.AnimatableData>)
        -> ValueHistory.Function
    {
        let snapshot: AnimatedValue<Value.AnimatableData> = animated.copy()
        // A custom animation must end with its view, so the record may not keep it alive.
        let kept: AnimatedValue<Value.AnimatableData>? = animated.newest?.takesSteps == true ? nil : snapshot
        return { [weak animated] time in
            guard let source = kept ?? animated, source.isMoving(at: time) else { return value }
            var shown: Value = value
            shown.animatableData = source.value(at: time)
            return shown
        }
    }
}
