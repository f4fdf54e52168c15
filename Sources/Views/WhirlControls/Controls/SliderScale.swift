/// Maps between a slider's value and the position of its knob, and keeps the value to its range and step.
@MainActor
struct SliderScale {

    let range: ClosedRange<Double>
    let onEditingChanged: (Bool) -> Void
    private let step: Double?
    private let value: Binding<Double>

    init<V: BinaryFloatingPoint>(
        value: Binding<V>, range: ClosedRange<V>, step: Double?, onEditingChanged: @escaping (Bool) -> Void
    ) {
        self.value = Binding(get: { Double(value.wrappedValue) }, set: { value.wrappedValue = V($0) })
        self.range = Double(range.lowerBound)...Double(range.upperBound)
        self.step = step.flatMap { $0 > 0 ? $0 : nil }
        self.onEditingChanged = onEditingChanged
    }

    var current: Double { value.wrappedValue }

    /// How far along the track the knob is, from 0 to 1.
    var fraction: Double {
        let fraction: Double = (current - range.lowerBound) / span
        return fraction > 0 ? min(fraction, 1) : 0
    }

    /// From the lowest value to the highest that a whole number of steps reaches.
    private var span: Double {
        let whole: Double = range.upperBound - range.lowerBound
        return step.map { (whole / $0 + 1e-9).rounded(.down) * $0 } ?? whole
    }

    func knobCenter(inWidth width: CGFloat) -> CGFloat {
        Knob.diameter / 2 + fraction * max(0, width - Knob.diameter)
    }

    func moveKnob(to x: CGFloat, inWidth width: CGFloat) {
        guard abs(x - knobCenter(inWidth: width)) > 1e-9 else { return }
        set(range.lowerBound + span * (x - Knob.diameter / 2) / max(1, width - Knob.diameter))
    }

    /// Moves the value by a number of steps, for the arrow keys. A continuous slider's step is 1% of its range.
    func nudge(by count: Double) { set(current + count * (step ?? span / 100)) }

    /// Sets the nearest value that the slider allows.
    func set(_ wanted: Double) {
        var allowed: Double = max(range.lowerBound, min(wanted, range.lowerBound + span))
        if let step { allowed = range.lowerBound + step * ((allowed - range.lowerBound) / step).rounded() }
        allowed = min(allowed, range.upperBound)
        ViewGraph.current?.lastSlideTime = ViewGraph.current?.time
        if allowed != current, allowed.isFinite { value.wrappedValue = allowed }
    }
}
