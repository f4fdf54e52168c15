/// A knob on a track, which sets a number in a range by dragging or with the arrow keys. As on iOS, the label names the
/// slider but is not shown. `onEditingChanged` gets true when a drag begins and false when it ends.
public struct Slider<Label: View, ValueLabel: View>: View {
    private let scale: SliderScale
    private let label: Label
    private let ends: (minimum: ValueLabel, maximum: ValueLabel)

    public var body: some View {
        HStack {
            ends.minimum
            SliderTrack(scale: scale, label: AnyView(label))
            ends.maximum
        }
    }
}

extension Slider {
    /// A continuous slider with a label at each end of its track.
    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder minimumValueLabel: () -> ValueLabel, @ViewBuilder maximumValueLabel: () -> ValueLabel,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint {
        scale = SliderScale(value: value, range: bounds, step: nil, onEditingChanged: onEditingChanged)
        self.label = label()
        ends = (minimumValueLabel(), maximumValueLabel())
    }

    /// A slider that moves in steps from the lower bound, with a label at each end of its track.
    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride, @ViewBuilder label: () -> Label,
        @ViewBuilder minimumValueLabel: () -> ValueLabel, @ViewBuilder maximumValueLabel: () -> ValueLabel,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint {
        scale = SliderScale(value: value, range: bounds, step: Double(step), onEditingChanged: onEditingChanged)
        self.label = label()
        ends = (minimumValueLabel(), maximumValueLabel())
    }
}

// The argument order from before Swift had multiple trailing closures.
extension Slider {
    /// The older spelling of a slider with a label at each end. A nil step makes it continuous.
    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }, minimumValueLabel: ValueLabel,
        maximumValueLabel: ValueLabel,
        @ViewBuilder label: () -> Label
    ) where V.Stride: BinaryFloatingPoint {
        scale = SliderScale(
            value: value, range: bounds, step: step.map { Double($0) }, onEditingChanged: onEditingChanged)
        self.label = label()
        ends = (minimumValueLabel, maximumValueLabel)
    }

    /// The older spelling of a slider named by a label. A nil step makes it continuous.
    @_disfavoredOverload
    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
    ) where V.Stride: BinaryFloatingPoint, ValueLabel == EmptyView {
        self.init(
            value: value, in: bounds, step: step, onEditingChanged: onEditingChanged, minimumValueLabel: EmptyView(),
            maximumValueLabel: EmptyView(), label: label)
    }
}

extension Slider where ValueLabel == EmptyView {
    /// A continuous slider, named by a label that is not shown.
    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint {
        scale = SliderScale(value: value, range: bounds, step: nil, onEditingChanged: onEditingChanged)
        self.label = label()
        ends = (EmptyView(), EmptyView())
    }

    /// A slider that moves in steps from the lower bound, named by a label that is not shown.
    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride, @ViewBuilder label: () -> Label,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint {
        scale = SliderScale(value: value, range: bounds, step: Double(step), onEditingChanged: onEditingChanged)
        self.label = label()
        ends = (EmptyView(), EmptyView())
    }
}

extension Slider where Label == EmptyView, ValueLabel == EmptyView {
    /// A continuous slider.
    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, in bounds: ClosedRange<V> = 0...1, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint {
        scale = SliderScale(value: value, range: bounds, step: nil, onEditingChanged: onEditingChanged)
        self.label = EmptyView()
        ends = (EmptyView(), EmptyView())
    }

    /// A slider that moves in steps from the lower bound. It reaches the upper bound only if a step lands there.
    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint {
        scale = SliderScale(value: value, range: bounds, step: Double(step), onEditingChanged: onEditingChanged)
        self.label = EmptyView()
        ends = (EmptyView(), EmptyView())
    }
}

/// The track and the knob, which are the part of a slider that takes input.
/// Not generic, so that the types in its body are looked up once and not on every change of the value.
private struct SliderTrack: View {
    let scale: SliderScale
    let label: AnyView
    @State private var controlState: ControlState = ControlState()
    @Environment(\.isEnabled) private var isEnabled: Bool

    var body: some View {
        let diameter: CGFloat = Knob.diameter
        GeometryReader { proxy in
            let center: CGFloat = scale.knobCenter(inWidth: proxy.size.width)
            ZStack(alignment: .leading) {
                Capsule().fill(Color.trackFill).frame(height: 4)
                Capsule().fill(.tint).frame(width: center, height: 4)
                Knob(controlState: controlState)
                    .focusRing(controlState.isFocused, cornerRadius: diameter)
                    .offset(x: center - diameter / 2)
            }
            .frame(height: proxy.size.height)
        }
        .frame(minWidth: diameter, idealWidth: 160, maxWidth: .infinity)
        .frame(height: 33)
        .opacity(isEnabled ? 1 : 0.5)
        .transaction { if controlState.isPressed { $0.animation = nil } }
        .named(by: label)
        .wrapped(by: ControlModifier(role: .slider, controlState: $controlState, value: scale.current, scale: scale))
    }
}
