/// The user's live input, rewritten as script actions, so that a `whirl render` command can repeat it.
@MainActor
struct InputTranscript {
    /// What the pointer went down on: a button or toggle, a slider, or anything else, where its path is kept.
    private enum PressTarget {
        case control(AccessibilityElement)
        case slider
        case path([ScriptAction.Waypoint])
    }

    private(set) var actions: [ScriptAction] = []
    private var pressTarget: PressTarget?

    var isPressed: Bool { pressTarget != nil }

    /// Transcribes an event, given the accessibility elements from before and after the scene handled it.
    /// - Parameter missesControls: whether a press went to no control, as when the one there is disabled or covered.
    mutating func note(
        _ event: InputEvent, at time: Double, before: [AccessibilityElement], after: [AccessibilityElement],
        missesControls: Bool
    ) {
        switch (event, pressTarget) {
        case (.pointerDown(let point), _):
            let control: AccessibilityElement? =
                missesControls ? nil : before.last { $0.isControl && $0.isEnabled && $0.frame.contains(point) }
            pressTarget =
                control.map { $0.role == .slider ? .slider : .control($0) }
                ?? .path([ScriptAction.Waypoint(point: point, time: time)])
        case (.pointerMoved(let point), .path(let waypoints)):
            pressTarget = .path(waypoints + [ScriptAction.Waypoint(point: point, time: time)])
        case (.pointerUp(let point), .path(let waypoints)):
            let end = ScriptAction.Waypoint(point: point, time: time)
            actions.append(
                waypoints.count == 1 && point == waypoints[0].point && time - waypoints[0].time < 0.2
                    ? .tap(end) : .drag(waypoints + [end]))
        case (.pointerUp(let point), .control(let control)) where control.frame.contains(point):
            actions.append(Self.click(on: control, among: before, at: time))
        case (.key(let stroke), _) where before.contains(where: { $0.isFocused && $0.role == .textField }):
            noteTyping(
                stroke, before: before.filter { $0.role == .textField }, after: after.filter { $0.role == .textField },
                at: time)
        case (.key(let stroke), _) where stroke.key == .space || stroke.key == .enter:
            if let control: AccessibilityElement = before.first(where: { $0.isFocused && $0.role != .slider }) {
                actions.append(Self.click(on: control, among: before, at: time))
            }
        default: break
        }
        if case .key(let stroke) = event, stroke.key != .space, stroke.key != .enter {
            noteSliders(before: before, after: after, at: time)
        }
        if case .slider = pressTarget { noteSliders(before: before, after: after, at: time) }
        if case .pointerUp = event { pressTarget = nil }
    }

    private mutating func noteSlider(_ slider: AccessibilityElement, index: Int, isLabelUnique: Bool, at time: Double) {
        let name: String = isLabelUnique && !slider.label.isEmpty ? slider.label : "\(index + 1)"
        actions.append(.slide(label: name, value: slider.value ?? 0, time: time))
    }

    /// Forgets what was done after a time.
    mutating func erase(after time: Double) {
        actions = actions(upTo: time, releasingAt: time)
    }

    mutating func shift(by distance: CGSize) {
        actions = actions.map { $0.shifted(by: distance) }
    }

    /// The actions up to a time.
    /// - Parameter release: when to end a drag that is under way at `time`. The pointer stands still until then.
    func actions(upTo time: Double, releasingAt release: Double) -> [ScriptAction] {
        actions.filter { $0.time <= time }.map { action in
            guard case .drag(let waypoints) = action, let last = waypoints.last(where: { $0.time <= time }),
                last != waypoints.last
            else { return action }
            return .drag(
                waypoints.filter { $0.time <= time } + [ScriptAction.Waypoint(point: last.point, time: release)])
        }
    }

    /// The same input with only the ends of each drag, only the last of consecutive values for a slider, and
    /// consecutive typing in one field joined.
    static func abridging(_ actions: [ScriptAction]) -> [ScriptAction] {
        actions.reduce(into: []) { short, action in
            switch (short.last, action) {
            case (.slide(let last, _, _), .slide(let label, _, _)) where label == last: short[short.count - 1] = action
            case (.type(let last, let earlier, _), .type(let label, let text, let time))
            where label == last && !earlier.hasSuffix("\n"):
                short[short.count - 1] = .type(label: label, text: earlier + text, time: time)
            case (_, .drag(let waypoints)): short.append(.drag([waypoints[0], waypoints[waypoints.count - 1]]))
            default: short.append(action)
            }
        }
    }

    /// Writes down what a key did to the text, as deleting from the end and typing, since a script cannot move the
    /// caret. A secure field gives only its dots.
    private mutating func noteTyping(
        _ stroke: Keystroke, before: [AccessibilityElement], after: [AccessibilityElement], at time: Double
    ) {
        guard let index: Int = before.firstIndex(where: \.isFocused) else { return }
        let field: AccessibilityElement = before[index]
        let old: String = field.text ?? ""
        let new: String = after.count == before.count ? after[index].text ?? old : old
        let kept: Int = zip(old, new).prefix { $0 == $1 }.count
        let edit: String = String(repeating: "\u{8}", count: old.count - kept) + new.dropFirst(kept)
        let isSubmit: Bool = stroke.key == .enter && !edit.contains("\n")
        guard isSubmit || !edit.isEmpty else { return }
        let isNamed: Bool =
            !field.label.isEmpty && !field.label.contains("=") && before.count { $0.label == field.label } == 1
        actions.append(.type(label: isNamed ? field.label : "\(index + 1)", text: isSubmit ? "\n" : edit, time: time))
    }

    private mutating func noteSliders(before: [AccessibilityElement], after: [AccessibilityElement], at time: Double) {
        let now: [AccessibilityElement] = after.filter { $0.role == .slider }
        for (index, (old, new)) in zip(before.filter { $0.role == .slider }, now).enumerated()
        where old.value != new.value {
            noteSlider(new, index: index, isLabelUnique: now.count { $0.label == new.label } == 1, at: time)
        }
    }

    private static func click(
        on control: AccessibilityElement, among accessibilityElements: [AccessibilityElement], at time: Double
    ) -> ScriptAction {
        let isUnique: Bool =
            accessibilityElements.count { $0.label == control.label && $0.isClickable } == 1
        return isUnique && !control.label.isEmpty
            ? .click(label: control.label, time: time)
            : .tap(ScriptAction.Waypoint(point: control.frame.center, time: time))
    }
}
