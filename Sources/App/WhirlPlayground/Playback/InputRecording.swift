/// A scene's input in order of time, with what became of each event that the user gave in the window.
struct InputRecording {
    private(set) var inputs: [TimedInput] = []
    /// What became of those events in the latest run, by their positions.
    private(set) var receipts: [Int: InputReceipt] = [:]
    private var endsInHover: Bool = false

    var lastTime: Double { inputs.last?.time ?? 0 }
    /// The time of the last input that is more than a hover.
    var lastActionTime: Double? { inputs.dropLast(endsInHover ? 1 : 0).last?.time }

    /// The time of the first input at or after a time.
    func firstTime(from start: Double) -> Double? { inputs.reversed().prefix { $0.time >= start }.last?.time }

    /// The times at which a press began or a key was struck.
    var onsets: [Double] {
        inputs.compactMap {
            switch $0.event {
            case .pointerDown, .key: $0.time
            default: nil
            }
        }
    }

    /// When the latest press or key that reached a view began.
    var lastEffectiveOnset: Double? {
        inputs.last {
            switch $0.event {
            case .pointerDown, .key: $0.original?.target != nil
            default: false
            }
        }?.time
    }

    /// Whether the latest event is known to have gone to no control.
    var lastMissedControls: Bool { receipts[inputs.count - 1].map { $0.target?.role == nil } ?? false }

    /// - Parameter followsTarget: whether a replay aims the event at the control that it first went to.
    mutating func add(_ event: InputEvent, at time: Double, followsTarget: Bool) {
        var input = TimedInput(event, at: time)
        input.serial = followsTarget ? inputs.count : nil
        inputs.append(input)
        endsInHover = false
    }

    /// Only the last of several hovers in a row is kept.
    /// - Returns: the hover's position.
    mutating func addHover(_ event: InputEvent, at time: Double) -> Int {
        if endsInHover { inputs.removeLast() }
        inputs.append(TimedInput(event, at: time))
        endsInHover = true
        return inputs.count - 1
    }

    mutating func erase(after time: Double) {
        while lastTime > time {
            inputs.removeLast()
            receipts[inputs.count] = nil
            endsInHover = false
        }
    }

    mutating func shift(by distance: CGSize) {
        for index in inputs.indices {
            inputs[index].event = inputs[index].event.shifted(by: distance)
            inputs[index].original?.target?.frame.origin.x += distance.width
            inputs[index].original?.target?.frame.origin.y += distance.height
        }
    }

    mutating func accept(_ new: [Int: InputReceipt]) {
        for (index, receipt) in new where inputs.indices.contains(index) {
            receipts[index] = receipt
            if inputs[index].original == nil { inputs[index].original = receipt }
        }
    }

    /// Where the latest press by a time is, and when it was released if it has been.
    func touch(at time: Double) -> (location: CGPoint, release: Double?)? {
        let past: Range<Int> = 0..<(inputs.lastIndex { $0.time <= time }.map { $0 + 1 } ?? 0)
        guard let start: Int = past.last(where: { if case .pointerDown = inputs[$0].event { true } else { false } }),
            inputs[start].original?.target?.role == nil || receipts[start]?.target != nil
        else { return nil }
        let end: Int? = past[start...].first { if case .pointerUp = inputs[$0].event { true } else { false } }
        return inputs[start...(end ?? past.upperBound - 1)].reversed().lazy
            .compactMap { $0.event.shifted(by: receipts[start]?.shift ?? .zero).location }.first
            .map { ($0, end.map { inputs[$0].time }) }
    }
}
