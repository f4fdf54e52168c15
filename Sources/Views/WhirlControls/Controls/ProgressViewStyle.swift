/// A custom appearance for progress views.
@MainActor @preconcurrency
public protocol ProgressViewStyle {
    associatedtype Body: View
    typealias Configuration = ProgressViewStyleConfiguration
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a `ProgressViewStyle` is told about a progress view.
public struct ProgressViewStyleConfiguration {
    public typealias Label = ButtonStyleConfiguration.Label
    public typealias CurrentValueLabel = ButtonStyleConfiguration.Label

    /// From 0 to 1, or nil if the progress is not known.
    public let fractionCompleted: Double?
    public var label: Label?
    public var currentValueLabel: CurrentValueLabel?
}

/// A bar if the progress is known, and otherwise a spinner.
public struct DefaultProgressViewStyle: ProgressViewStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        if configuration.fractionCompleted == nil {
            CircularProgressViewStyle().makeBody(configuration: configuration)
        } else {
            LinearProgressViewStyle().makeBody(configuration: configuration)
        }
    }
}

/// A bar, which is empty if the progress is not known.
public struct LinearProgressViewStyle: ProgressViewStyle {
    private let tint: Color

    public init(tint: Color = .accentColor) {
        self.tint = tint
    }

    public func makeBody(configuration: Configuration) -> some View {
        VStack(alignment: .leading, spacing: 4) {
            configuration.label
            Color.trackFill
                .overlay { tint.scaleEffect(x: configuration.fractionCompleted ?? 0, anchor: .leading) }
                .frame(height: 4).clipShape(.capsule)
            configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary)
        }
    }
}

/// A spinner. As on iOS, it does not show how far the progress is.
public struct CircularProgressViewStyle: ProgressViewStyle {
    private let tint: Color?

    public init(tint: Color? = nil) {
        self.tint = tint
    }

    public func makeBody(configuration: Configuration) -> some View {
        VStack {
            Spinner(tint: tint)
            configuration.label
        }
        .foregroundStyle(.secondary)
    }
}

/// Eight spokes that fade in turn.
private struct Spinner: View {
    let tint: Color?
    @Environment(\.customTint) private var inheritedTint: Color?
    @Environment(\.controlSettings.size) private var size: ControlSize

    var body: some View {
        let scale: CGFloat = size == .large || size == .extraLarge ? 1.85 : 1
        TimelineView(.periodic(from: Date(timeIntervalSinceReferenceDate: 0), by: 0.125)) { timeline in
            ZStack {
                ForEach(0..<8) { index in
                    Capsule().frame(width: 2.5 * scale, height: 6.5 * scale).offset(y: -6.75 * scale)
                        .rotationEffect(.degrees(Double(index) * -45)).opacity(1 - Double(index) / 10)
                }
            }
            .frame(width: 20 * scale, height: 20 * scale)
            .rotationEffect(.degrees(timeline.date.timeIntervalSinceReferenceDate * 360))
        }
        .foregroundStyle((tint ?? inheritedTint).map(AnyShapeStyle.init) ?? AnyShapeStyle(.foreground))
    }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle {
    public static var automatic: Self { Self() }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
    public static var linear: Self { Self() }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
    public static var circular: Self { Self() }
}

extension View {
    /// Sets the appearance of the progress views inside this view.
    public func progressViewStyle(_ style: some ProgressViewStyle) -> some View {
        controlStyle(style, for: \.controlSettings.progressViewStyle) { $0.makeBody(configuration: $1) }
    }
}
