extension InputRecording {
    /// Actions that were transcribed from this input, changed to suit the version of the scene that last replayed it:
    /// they name or point at their controls as those are now, and are left out if those are gone.
    func retargeting(_ actions: [ScriptAction]) -> [ScriptAction] {
        let aimed: [(input: TimedInput, old: InputTarget, now: InputReceipt)] = inputs.indices.compactMap { index in
            guard let old: InputTarget = inputs[index].original?.target, let now: InputReceipt = receipts[index] else {
                return nil
            }
            return (inputs[index], old, now)
        }
        return actions.compactMap { action in
            let source = aimed.last { $0.input.time <= action.time && action.comes(from: $0.input.event, on: $0.old) }
            guard let source else { return action }
            guard let target: InputTarget = source.now.target else { return source.old.role == nil ? action : nil }
            switch action {
            case .click(_, let time) where target.isAmbiguous:
                return .tap(ScriptAction.Waypoint(point: target.frame.center, time: time))
            case .click(_, let time): return .click(label: target.label, time: time)
            case .slide(let label, let value, let time):
                let name: String = target.scriptName == source.old.scriptName ? label : target.scriptName
                return .slide(
                    label: name, value: target.range.map { min(max(value, $0.lowerBound), $0.upperBound) } ?? value,
                    time: time)
            case .type(_, let text, let time): return .type(label: target.scriptName, text: text, time: time)
            case .tap(let waypoint) where target.role != nil:
                return .tap(ScriptAction.Waypoint(point: target.frame.center, time: waypoint.time))
            case .tap, .drag, .choose: return action.shifted(by: source.now.shift)
            }
        }
    }
}

extension InputTarget {
    /// What `--slide` or `--type` knows the control as.
    fileprivate var scriptName: String {
        isAmbiguous || label.isEmpty || role == .textField && label.contains("=") ? "\(index + 1)" : label
    }
}

extension ScriptAction {
    fileprivate func comes(from event: InputEvent, on target: InputTarget) -> Bool {
        switch self {
        case .click(let label, _): target.role != nil && target.label == label
        // A slider's label may show its value, and so change during a drag.
        case .slide(let label, _, _):
            target.role == .slider
                && (Int(label) == nil
                    ? target.label.filter(\.isLetter) == label.filter(\.isLetter) : target.scriptName == label)
        case .type(let label, _, _): target.role == .textField && target.scriptName == label
        case .choose: false
        case .tap(let waypoint):
            target.role == nil ? event.location == waypoint.point : target.frame.contains(waypoint.point)
        case .drag(let waypoints): event.location == waypoints[0].point
        }
    }
}
