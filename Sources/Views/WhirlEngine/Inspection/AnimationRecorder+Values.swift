/// Works out the animated values that the timeline, the card of a picked view and the plot show.
extension AnimationRecorder {
    private static let readingLimit: Int = 12
    private static let seriesLimit: Int = 6
    private static let samplesPerSecond: Double = 60

    /// The changes of some groups, with one for each value: the latest that has begun, or else the first.
    func changes(inGroups identifiers: [Int], at time: Double, limit: Int) -> [ValueHistory.Change] {
        let wanted = Set(identifiers)
        var positions: [ObjectIdentifier: Int] = [:]
        var chosen: [ValueHistory.Change] = []
        for group in identifiers.isEmpty ? [] : groups where wanted.contains(group.summary.id) {
            for change in group.changes.prefix(limit) {
                if let position: Int = positions[ObjectIdentifier(change.history)] {
                    if change.start <= time { chosen[position] = change }
                } else if chosen.count < limit {
                    positions[ObjectIdentifier(change.history)] = chosen.count
                    chosen.append(change)
                }
            }
        }
        return chosen
    }

    /// The changes that are moving their values, or waiting to, with the latest for each value.
    func changes(underWayAt time: Double) -> [ValueHistory.Change] {
        var seen: Set<ObjectIdentifier> = []
        return groups.reversed().flatMap(\.changes).filter {
            $0.start <= time && time < $0.end && seen.insert(ObjectIdentifier($0.history)).inserted
        }
    }

    func readings(of changes: some Sequence<ValueHistory.Change>, at time: Double) -> [ValueReading] {
        var readings: [ValueReading] = []
        for change in changes where readings.count < Self.readingLimit {
            let now: [NamedValue] = change.history.value(at: time).map { NamedValue.all(in: $0) } ?? []
            let own: [ValueReading] = change.parts.filter { now.indices.contains($0.index) }.map {
                ValueReading(
                    group: change.group.summary.id, view: change.history.viewName, viewSite: change.history.node?.site,
                    name: $0.from.name,
                    from: $0.from.quantity,
                    to: $0.to.quantity, value: now[$0.index].quantity)
            }
            readings += Self.mergingUniformScales(in: own, name: \.name) { $0.from == $1.from && $0.to == $1.to }
        }
        return Array(readings.prefix(Self.readingLimit))
    }

    /// The numbers that moved between two times. Where there are too many, those that moved last, in their own order.
    func series(from start: Double, to end: Double) -> [ValueSeries] {
        let moved: [ValueHistory.Change] = groups.flatMap(\.changes).filter { $0.start < end && $0.end > start }
        let byRecency: [Int] = moved.indices.sorted { (min(moved[$1].end, end), $0) < (min(moved[$0].end, end), $1) }
        let first: Double = (start * Self.samplesPerSecond).rounded(.up)
        let times: [Double] = (0...Int(((end - start) * Self.samplesPerSecond).rounded(.up))).map {
            min((first + Double($0)) / Self.samplesPerSecond, end)
        }
        var seen: Set<ObjectIdentifier> = []
        var found: [(order: Int, series: ValueSeries)] = []
        for index in byRecency where found.count < Self.seriesLimit {
            let history: ValueHistory = moved[index].history
            guard moved[index].parts.contains(where: { $0.from.number != nil }),
                seen.insert(ObjectIdentifier(history)).inserted
            else { continue }
            let poses: [[NamedValue]] = times.map { history.value(at: $0).map { NamedValue.all(in: $0) } ?? [] }
            let all: [ValueSeries] = poses[0].indices.compactMap { part in
                let samples: [CGPoint] = zip(times, poses).compactMap { time, pose in
                    pose.dropFirst(part).first?.number.flatMap { $0.isFinite ? CGPoint(x: time, y: $0) : nil }
                }
                return samples.contains { $0.y != samples[0].y }
                    ? ValueSeries(name: poses[0][part].name, samples: samples) : nil
            }
            found += Self.mergingUniformScales(in: all, name: \.name) { $0.samples == $1.samples }.map { (index, $0) }
        }
        return found.prefix(Self.seriesLimit).sorted { $0.order < $1.order }.map(\.series)
    }

    /// A scale that is the same along both axes is written as one number.
    private static func mergingUniformScales<Value>(
        in values: [Value], name: WritableKeyPath<Value, String>, areAlike: (Value, Value) -> Bool
    ) -> [Value] {
        values.reduce(into: []) { merged, next in
            let title: String = next[keyPath: name]
            if title.hasPrefix("scale"), title.hasSuffix(".y"), let last: Value = merged.last, areAlike(last, next) {
                merged[merged.count - 1][keyPath: name] = String(title.dropLast(2))
            } else {
                merged.append(next)
            }
        }
    }
}
