/// A label and a control with two buttons, which `--click` knows as "Decrement" and "Increment".
public struct Stepper<Label: View>: View {
    private let label: Label
    /// Called in the body, so that the body depends on the value. A nil action disables its button.
    private let actions: () -> (decrement: (() -> Void)?, increment: (() -> Void)?)
    private var adjustment: () -> Adjustment = { Adjustment(role: .stepper) { _ in } }
    @Environment(\.controlSettings.hidesLabels) private var hidesLabel: Bool

    /// A stepper that runs an action for each button. A nil action disables its button.
    public init(@ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?) {
        self.label = label()
        actions = { (onDecrement, onIncrement) }
    }

    /// A stepper that changes a value by `step`, clamped to the bounds. At a bound, that button is disabled.
    public init<V: Strideable>(
        value: Binding<V>, in bounds: ClosedRange<V>? = nil, step: V.Stride = 1, @ViewBuilder label: () -> Label
    ) {
        self.label = label()
        func move(by stride: V.Stride) -> (() -> Void)? {
            let free: V = value.wrappedValue.advanced(by: stride)
            let next: V = bounds.map { max($0.lowerBound, min(free, $0.upperBound)) } ?? free
            return next == value.wrappedValue ? nil : { value.wrappedValue = next }
        }
        actions = { (move(by: -step), move(by: step)) }
        adjustment = { Adjustment(stepping: value, in: bounds, by: step) }
    }

    public var body: some View {
        let (decrement, increment) = actions()
        HStack {
            if !hidesLabel {
                label
                Spacer()
            }
            HStack(spacing: 0) {
                StepButton(isIncrement: false, action: decrement ?? {}).disabled(decrement == nil)
                StepButton(isIncrement: true, action: increment ?? {}).disabled(increment == nil)
            }
            .background(Color.buttonFill, in: .rect(cornerRadius: 8))
            .overlay { Color.disabledLabel.opacity(0.6).frame(width: 1, height: 18).allowsHitTesting(false) }
        }
        .adjustable(adjustment(), label: label)
    }
}

extension Adjustment {
    /// Moves a value by the whole number of steps that brings it nearest to what is asked. It has a value only if the
    /// stepper's is a number.
    fileprivate init<V: Strideable>(stepping binding: Binding<V>, in bounds: ClosedRange<V>?, by step: V.Stride) {
        func number(_ value: Any) -> Double? {
            (value as? any BinaryInteger).map { Double($0) } ?? (value as? any BinaryFloatingPoint).map { Double($0) }
        }
        let current: Double? = number(binding.wrappedValue)
        let range: ClosedRange<Double>? = bounds.flatMap { bounds in
            number(bounds.lowerBound).flatMap { low in number(bounds.upperBound).map { low...$0 } }
        }
        self.init(role: .stepper, value: current, range: range) { target in
            guard let current, let size: Double = number(step),
                let count = Int(exactly: ((target - current) / size).rounded()),
                let steps = V.Stride(exactly: count)
            else { return }
            let free: V = binding.wrappedValue.advanced(by: steps * step)
            binding.wrappedValue = bounds.map { max($0.lowerBound, min(free, $0.upperBound)) } ?? free
        }
    }
}

/// One half of a stepper, with a minus or a plus sign.
private struct StepButton: View {
    let isIncrement: Bool
    let action: () -> Void
    @Environment(\.isEnabled) private var isEnabled: Bool

    var body: some View {
        Pressable(action: action) { controlState in
            let emphasis: Double = controlState.isPressed ? 1.4 : controlState.isHovered ? 0.7 : 0
            Path { sign in
                sign.addLines([CGPoint(x: 17, y: 16), CGPoint(x: 30, y: 16)])
                if isIncrement { sign.addLines([CGPoint(x: 23.5, y: 9.5), CGPoint(x: 23.5, y: 22.5)]) }
            }
            .stroke(isEnabled ? Color.primary : .disabledLabel, style: StrokeStyle(lineWidth: 1.7, lineCap: .round))
            .frame(width: 47, height: 32)
            .background(Color.buttonFill.opacity(emphasis), in: .rect(cornerRadius: 8))
        }
        .accessibilityLabel(isIncrement ? "Increment" : "Decrement")
    }
}

extension Stepper where Label == Text {
    /// A stepper labelled with text, which runs an action for each button. A nil action disables its button.
    public init(_ titleKey: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?) {
        self.init(label: { Text(titleKey) }, onIncrement: onIncrement, onDecrement: onDecrement)
    }

    /// A stepper labelled with text, which changes a value by `step` within the bounds.
    public init<V: Strideable>(
        _ titleKey: LocalizedStringKey, value: Binding<V>, in bounds: ClosedRange<V>? = nil, step: V.Stride = 1
    ) {
        self.init(value: value, in: bounds, step: step) { Text(titleKey) }
    }

    /// A stepper labelled with a string, which changes a value by `step` within the bounds.
    @_disfavoredOverload
    public init<V: Strideable>(
        _ title: some StringProtocol, value: Binding<V>, in bounds: ClosedRange<V>? = nil, step: V.Stride = 1
    ) {
        self.init(value: value, in: bounds, step: step) { Text(title) }
    }
}
