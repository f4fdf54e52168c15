/// Turns script actions into input events for a player, ahead of each frame. A control is looked up when its action is
/// due, so it is found wherever it has moved.
@MainActor
package struct ScriptRunner {
    private enum PendingInput {
        case event(InputEvent)
        case click(label: String)
        case slide(label: String, value: String)
        case focusField(label: String)
    }

    private static let movesPerSecond: Double = 60
    private static let movesPerStretchLimit: Double = 36_000

    package let player: Player
    private var steps: ArraySlice<(time: Double, step: PendingInput)>

    package init(_ actions: [ScriptAction], player: Player) {
        self.player = player
        steps = actions.flatMap(Self.steps).sorted { $0.time < $1.time }[...]
    }

    /// When the next input that has not been recorded is due.
    var nextInputTime: Double? { steps.first?.time }

    /// Records the input that is due by `time`, and shows the scene then. The time must not go back between calls.
    @discardableResult
    package mutating func show(_ time: Double, withAccessibility: Bool = false) throws -> SceneFrame {
        try prepare(for: time)
        player.show(time, withAccessibility: withAccessibility)
        try player.throwIfFailed()
        return player.frame
    }

    /// Records the input that is due by `time`, without showing that time's frame.
    package mutating func prepare(for time: Double) throws {
        while let (due, step) = steps.first, due <= time {
            steps.removeFirst()
            for event in try events(for: step, at: due) { player.record(event, at: due) }
        }
    }

    /// The events of a click. The pointer leaves afterwards, so that a picture shows no hover.
    package static func click(at point: CGPoint) -> [InputEvent] {
        [.pointerDown(point), .pointerUp(point), .pointerLeft]
    }

    private func events(for step: PendingInput, at time: Double) throws -> [InputEvent] {
        switch step {
        case .event(let event): return [event]
        case .click(let label): return Self.click(at: try point(toClick: label, at: time))
        case .slide(let label, let value):
            let settable: [AccessibilityElement] = try controls(to: "set", label, at: time) {
                $0.role == .slider || $0.isAdjustable
            }
            return [try settable.event(setting: label, to: value)]
        case .focusField(let label):
            let fields: [AccessibilityElement] = try controls(to: "type into", label, at: time) {
                $0.role == .textField
            }
            return [.focusField(index: try fields.index(namedOrNumbered: label, kind: "text field"))]
        }
    }

    private func point(toClick name: String, at time: Double) throws -> CGPoint {
        _ = try controls(to: "click", name, at: time, where: \.isClickable).index(named: name, kind: "button or toggle")
        let obstacle: String
        switch player.frame.report.reach {
        case .at(let point): return point
        case .scrolledAway: obstacle = "it is scrolled out of sight; scroll to it with --drag"
        case .covered, nil: obstacle = "another view covers it, or it takes no clicks"
        }
        throw UsageError(cannot: "click", name, at: time, because: obstacle)
    }

    /// The controls of one kind that can be used at a time. Throws if the name means one that a presentation covers.
    private func controls(
        to verb: String, _ name: String, at time: Double, where isOfKind: (AccessibilityElement) -> Bool
    ) throws -> [AccessibilityElement] {
        player.scriptTarget = name
        defer { player.scriptTarget = nil }
        let report: SceneFrame.Report = player.show(time, withAccessibility: true).report
        try player.throwIfFailed()
        let usable: [AccessibilityElement] = report.accessibilityElements.filter(isOfKind)
        if !usable.answers(to: name), report.controlsInAllLayers.filter(isOfKind).answers(to: name) {
            throw UsageError(cannot: verb, name, at: time, because: "it is covered, behind a sheet, an alert or a menu")
        }
        return usable
    }

    private static func steps(of action: ScriptAction) -> [(time: Double, step: PendingInput)] {
        switch action {
        case .click(let label, let time): return [(time, .click(label: label))]
        case .slide(let label, let value, let time): return [(time, .slide(label: label, value: value.brief))]
        case .choose(let label, let choice, let time): return [(time, .slide(label: label, value: choice))]
        case .type(let label, let text, let time):
            return [(time, .focusField(label: label))] + text.map { (time, .event(.key(Keystroke(typing: $0)))) }
        case .tap(let waypoint): return click(at: waypoint.point).map { (waypoint.time, .event($0)) }
        case .drag(let waypoints):
            var events: [(Double, InputEvent)] = [(waypoints[0].time, .pointerDown(waypoints[0].point))]
            for (from, to) in zip(waypoints, waypoints.dropFirst()) {
                let count: Double = min(((to.time - from.time) * movesPerSecond).rounded(), movesPerStretchLimit)
                for index in stride(from: 1, to: count, by: 1) {
                    let time: Double = from.time + (to.time - from.time) * index / count
                    events.append((time, .pointerMoved(point(from: from, to: to, at: time))))
                }
                events.append((to.time, .pointerMoved(to.point)))
            }
            let end: ScriptAction.Waypoint = waypoints[waypoints.count - 1]
            return (events + [(end.time, .pointerUp(end.point)), (end.time, .pointerLeft)]).map { ($0, .event($1)) }
        }
    }

    private static func point(from: ScriptAction.Waypoint, to: ScriptAction.Waypoint, at time: Double) -> CGPoint {
        let share: Double = (time - from.time) / (to.time - from.time)
        return CGPoint(
            x: from.point.x + (to.point.x - from.point.x) * share, y: from.point.y + (to.point.y - from.point.y) * share
        )
    }
}

extension UsageError {
    fileprivate init(cannot verb: String, _ name: String, at time: Double, because obstacle: String) {
        self.init("cannot \(verb) \(name.debugDescription) at \(time.brief) s: \(obstacle)")
    }
}

extension Keystroke {
    fileprivate init(typing character: Character) {
        let named: [Character: Key] = [" ": .space, "\t": .tab, "\u{8}": .backspace]
        self.init(character.isNewline ? .enter : named[character] ?? .character(String(character)))
    }
}
