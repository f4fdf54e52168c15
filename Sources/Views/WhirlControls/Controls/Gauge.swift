/// Shows where a value lies in a range.
public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View>: View {
    private let configuration: GaugeStyleConfiguration
    @Environment(\.controlSettings.gaugeStyle) private var style: AnyStyle<GaugeStyleConfiguration>?

    /// A gauge with a label for its value and for each end of its range.
    public init<V: BinaryFloatingPoint>(
        value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel, @ViewBuilder minimumValueLabel: () -> BoundsLabel,
        @ViewBuilder maximumValueLabel: () -> BoundsLabel
    ) {
        func erased(_ view: some View) -> GaugeStyleConfiguration.Label? {
            view is EmptyView ? nil : .init(content: AnyView(view))
        }
        let fraction = Double((value - bounds.lowerBound) / (bounds.upperBound - bounds.lowerBound))
        configuration = GaugeStyleConfiguration(
            value: fraction > 0 ? min(fraction, 1) : 0, label: .init(content: AnyView(label())),
            currentValueLabel: erased(currentValueLabel()), minimumValueLabel: erased(minimumValueLabel()),
            maximumValueLabel: erased(maximumValueLabel()))
    }

    /// A gauge with a label for its value.
    public init<V: BinaryFloatingPoint>(
        value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) where BoundsLabel == EmptyView {
        self.init(
            value: value, in: bounds, label: label, currentValueLabel: currentValueLabel,
            minimumValueLabel: EmptyView.init,
            maximumValueLabel: EmptyView.init)
    }

    public init<V: BinaryFloatingPoint>(value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label)
    where CurrentValueLabel == EmptyView, BoundsLabel == EmptyView {
        self.init(value: value, in: bounds, label: label, currentValueLabel: EmptyView.init)
    }

    public var body: some View {
        if let style {
            style.makeBody(configuration)
        } else {
            LinearCapacityGaugeStyle().makeBody(configuration: configuration)
        }
    }
}

/// A custom appearance for gauges.
@MainActor @preconcurrency
public protocol GaugeStyle {
    associatedtype Body: View
    typealias Configuration = GaugeStyleConfiguration
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a `GaugeStyle` is told about a gauge.
public struct GaugeStyleConfiguration {
    public typealias Label = ButtonStyleConfiguration.Label

    /// From 0 at the lower bound to 1 at the upper.
    public var value: Double
    public var label: Label
    public var currentValueLabel: Label?
    public var minimumValueLabel: Label?
    public var maximumValueLabel: Label?

    /// A bar between the labels of the bounds.
    @MainActor
    fileprivate func row(around bar: some View) -> some View {
        HStack {
            minimumValueLabel
            bar
            maximumValueLabel
        }
    }

    @MainActor
    fileprivate func filledBar(height: CGFloat) -> some View {
        Color.trackFill.overlay { Rectangle().fill(.tint).scaleEffect(x: value, anchor: .leading) }
            .frame(height: height).clipShape(.capsule)
    }
}

/// A bar that fills from the leading edge, under the label and over the value. This is the default.
public struct LinearCapacityGaugeStyle: GaugeStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        VStack(spacing: 8) {
            configuration.label
            configuration.row(around: configuration.filledBar(height: 16))
            configuration.currentValueLabel
        }
    }
}

/// A thin bar that fills from the leading edge, with small labels.
public struct AccessoryLinearCapacityGaugeStyle: GaugeStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        VStack(alignment: .leading, spacing: 4) {
            configuration.label
            configuration.row(around: configuration.filledBar(height: 6))
            configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary)
        }
    }
}

/// A bar with a marker at the value.
public struct AccessoryLinearGaugeStyle: GaugeStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        let bar: some View = GeometryReader { bar in
            Capsule().fill(.tint)
            GaugeMarker().position(x: 4 + (bar.size.width - 8) * configuration.value, y: 4)
        }
        configuration.row(around: bar.frame(height: 8))
    }
}

/// An open ring with a marker at the value.
public struct AccessoryCircularGaugeStyle: GaugeStyle {
    /// The share of a turn that the ring covers.
    private static let sweep: Double = 2 / 3

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        ZStack {
            Circle().trim(to: Self.sweep).rotation(.degrees(270 - 180 * Self.sweep))
                .stroke(.tint, style: StrokeStyle(lineWidth: 6, lineCap: .round)).padding(3)
            GaugeMarker().offset(y: -26).rotationEffect(.degrees(360 * Self.sweep * (configuration.value - 0.5)))
            configuration.currentValueLabel.font(.title2.weight(.medium)).frame(width: 42)
            HStack(spacing: 6) {
                configuration.minimumValueLabel ?? configuration.label
                configuration.maximumValueLabel
            }
            .font(.caption2).frame(width: 40).offset(y: 23)
        }
        .lineLimit(1).minimumScaleFactor(0.5).frame(width: 58, height: 58)
    }
}

/// A closed ring that fills clockwise from the top.
public struct AccessoryCircularCapacityGaugeStyle: GaugeStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        ZStack {
            Circle().stroke(.tint, lineWidth: 6).opacity(0.35)
            Circle().trim(to: configuration.value).rotation(.degrees(-90))
                .stroke(.tint, style: StrokeStyle(lineWidth: 6, lineCap: .round))
            (configuration.currentValueLabel ?? configuration.label).font(.title2.weight(.medium))
                .lineLimit(1).minimumScaleFactor(0.5).frame(width: 42)
        }
        .padding(3).frame(width: 58, height: 58)
    }
}

/// A dot in a gap of the track.
private struct GaugeMarker: View {
    var body: some View { Circle().fill(.tint).frame(width: 6, height: 6).padding(3).background(in: Circle()) }
}

extension GaugeStyle where Self == LinearCapacityGaugeStyle {
    public static var automatic: Self { Self() }
    public static var linearCapacity: Self { Self() }
}

extension GaugeStyle where Self == AccessoryLinearCapacityGaugeStyle {
    public static var accessoryLinearCapacity: Self { Self() }
}

extension GaugeStyle where Self == AccessoryLinearGaugeStyle {
    public static var accessoryLinear: Self { Self() }
}

extension GaugeStyle where Self == AccessoryCircularGaugeStyle {
    public static var accessoryCircular: Self { Self() }
}

extension GaugeStyle where Self == AccessoryCircularCapacityGaugeStyle {
    public static var accessoryCircularCapacity: Self { Self() }
}

extension View {
    /// Sets the appearance of the gauges inside this view.
    public func gaugeStyle(_ style: some GaugeStyle) -> some View {
        controlStyle(style, for: \.controlSettings.gaugeStyle) { $0.makeBody(configuration: $1) }
    }
}
