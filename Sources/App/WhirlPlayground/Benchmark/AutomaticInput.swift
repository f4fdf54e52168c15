/// Keeps a scene moving for a benchmark, by clicking its buttons in turn and sweeping its first slider.
@MainActor
struct AutomaticInput {
    private static let framesPerClick: Int = 20
    private static let framesPerSweep: Int = 120

    private var index: Int = 0
    private var controls: [AccessibilityElement] = []

    /// The events for the next frame.
    mutating func next(for player: Player) -> [InputEvent] {
        defer { index += 1 }
        var events: [InputEvent] = []
        if index.isMultiple(of: Self.framesPerClick) {
            controls = player.show(player.time, withAccessibility: true).report.accessibilityElements.filter(
                \.isControl)
            let buttons: [AccessibilityElement] = controls.filter { $0.role == .button }
            if !buttons.isEmpty {
                events += ScriptRunner.click(at: buttons[index / Self.framesPerClick % buttons.count].frame.center)
            }
        }
        if let range: ClosedRange<Double> = controls.first(where: { $0.role == .slider })?.range {
            let share: Double = abs((Double(index) / Double(Self.framesPerSweep)).remainder(dividingBy: 2))
            events.append(.slide(index: 0, value: range.lowerBound + share * (range.upperBound - range.lowerBound)))
        }
        return events
    }
}
