/// The bars that one piece of code makes: an animation with its stagger and its repeats, a transition, the phases of an
/// animator, or a track of keyframes.
struct TimelineRow: Equatable, Identifiable {
    /// It outlasts a change of the row's numbers.
    struct ID: Hashable {
        let kind: AnimationGroup.Kind
        let name: String
        let sites: [Int]
    }

    /// More than this would be drawn on top of each other.
    private static let groupLimit: Int = 120

    let id: ID
    let title: String
    /// In the order in which they began.
    let groups: [AnimationGroup]
    /// Where the first group's curve was written.
    let line: SourceLine?

    /// The rows of the groups that reach into a stretch of time, in the order in which they first began.
    static func rows(of groups: [AnimationGroup], in range: ClosedRange<Double>, place: (_ site: Int) -> SourcePlace?)
        -> [TimelineRow]
    {
        var order: [ID] = []
        var members: [ID: [AnimationGroup]] = [:]
        for group in groups where group.trigger < range.upperBound && group.end > range.lowerBound {
            let id: ID = group.rowID
            if members[id] == nil { order.append(id) }
            members[id, default: []].append(group)
        }
        return order.compactMap { id in
            members[id].map { all in
                let step: Int = (all.count - 1) / groupLimit + 1
                return TimelineRow(
                    id: id, title: all[0].title, groups: stride(from: 0, to: all.count, by: step).map { all[$0] },
                    line: all[0].sites.first.flatMap(place).map(SourceLine.init))
            }
        }
    }
}

extension AnimationGroup {
    /// Of the first of its animations to start.
    var start: Double { starts.min() ?? trigger }

    /// Of the last to end.
    var end: Double { ends.max() ?? trigger }

    /// Where the bar's end can be grabbed. For an endless animation that is the end of its first cycle.
    var grip: Double { end.isFinite ? end : (starts.max() ?? trigger) + period }

    /// Where no site tells two animations apart, their curves and their views must.
    fileprivate var rowID: TimelineRow.ID {
        switch kind {
        case .animation, .transition:
            TimelineRow.ID(
                kind: kind, name: sites.isEmpty ? name + curve + views.joined() + (repeats ? period.brief : "") : name,
                sites: sites)
        case .phase: TimelineRow.ID(kind: kind, name: views.joined(), sites: viewSite.map { [$0] } ?? [])
        case .keyframe: TimelineRow.ID(kind: kind, name: name, sites: viewSite.map { [$0] } ?? [])
        }
    }

    fileprivate var title: String {
        let what: String =
            switch kind {
            case .animation: values.joined(separator: ", ")
            case .transition: name
            case .phase: "phases"
            case .keyframe: name + " keyframes"
            }
        let subject: String = views.prefix(2).joined(separator: ", ") + (views.count > 2 ? "…" : "")
        return subject.isEmpty ? what : "\(subject): \(what)"
    }

    /// The curve's name, without its numbers.
    var curveName: Substring { curve.prefix { $0 != "(" } }
}

extension AnimationGroup.Kind {
    var color: Color {
        let hex: UInt32 =
            switch self {
            case .animation: 0x9B8CFF
            case .transition: 0x4FD8B8
            case .phase: 0xFF8CBE
            case .keyframe: 0x6FB4FF
            }
        return Color(rgba: RGBA(hex: hex))
    }
}
