@_spi(Engine) import WhirlEngine

/// Which gestures are on, where a gesture is attached to a view that has gestures inside it.
public struct GestureMask: OptionSet, Sendable {
    public let rawValue: UInt32

    public static let none: GestureMask = []
    /// The gesture that is being attached.
    public static let gesture: GestureMask = GestureMask(rawValue: 1)
    /// The gestures of the views inside.
    public static let subviews: GestureMask = GestureMask(rawValue: 2)
    public static let all: GestureMask = [.gesture, .subviews]

    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }
}

/// Where the pointer is over a view, or that it has left.
public enum HoverPhase: Equatable, Sendable {
    case active(CGPoint)
    case ended
}

extension View {
    /// Attaches a gesture. The gestures of the views inside are offered each press first. The mask says whether this
    /// gesture, and those inside, are on.
    public func gesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
        responding(to: gesture, precedence: .normal, mask: mask)
    }

    /// Attaches a gesture, which can be switched off.
    public func gesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
        self.gesture(gesture, including: isEnabled ? .all : .subviews)
    }

    /// Attaches a gesture that is offered each press before the gestures of the views inside.
    public func highPriorityGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
        responding(to: gesture, precedence: .high, mask: mask)
    }

    /// Attaches a gesture of high priority, which can be switched off.
    public func highPriorityGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
        highPriorityGesture(gesture, including: isEnabled ? .all : .subviews)
    }

    /// Attaches a gesture that follows each press without taking it from other gestures, or losing it to them.
    public func simultaneousGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
        responding(to: gesture, precedence: .simultaneous, mask: mask)
    }

    /// Attaches a simultaneous gesture, which can be switched off.
    public func simultaneousGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
        simultaneousGesture(gesture, including: isEnabled ? .all : .subviews)
    }

    /// Calls an action when the view is clicked `count` times in quick succession.
    public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
        gesture(TapGesture(count: count).onEnded(action))
    }

    /// Calls an action with the location when the view is clicked `count` times in quick succession.
    public func onTapGesture(
        count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
    )
        -> some View
    {
        gesture(SpatialTapGesture(count: count, coordinateSpace: coordinateSpace).onEnded { action($0.location) })
    }

    /// Calls an action once a press has lasted `minimumDuration` seconds within `maximumDistance` of its start, and
    /// `onPressingChanged` when any press begins and when it is released.
    @ViewBuilder
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
        onPressingChanged: ((Bool) -> Void)? = nil
    ) -> some View {
        let hold = LongPressGesture(minimumDuration: minimumDuration, maximumDistance: maximumDistance)
        // The gesture claims the press only when it fires, so that a short press can still be a tap.
        let firing = AnyGesture<Void> { if case .ended = hold.body.recognize($0) { .ended(()) } else { .waiting } }
        if let onPressingChanged {
            modifier(PressReporter(report: onPressingChanged)).gesture(firing.onEnded(action))
        } else {
            gesture(firing.onEnded(action))
        }
    }

    /// Calls an action on a long press, and `pressing` when any press begins and when it is released.
    @_disfavoredOverload
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)? = nil,
        perform action: @escaping () -> Void
    ) -> some View {
        onLongPressGesture(
            minimumDuration: minimumDuration, maximumDistance: maximumDistance, perform: action,
            onPressingChanged: pressing)
    }

    /// Calls an action with true when the pointer enters the view, and with false when it leaves.
    public func onHover(perform action: @escaping (Bool) -> Void) -> some View {
        let modifier = GestureModifier(onHover: { point, wasHovered in
            if (point != nil) != wasHovered { action(point != nil) }
        })
        return wrapped(by: modifier)
    }

    /// Calls an action whenever the pointer moves over the view, and when it leaves.
    public func onContinuousHover(
        coordinateSpace: CoordinateSpace = .local, perform action: @escaping (HoverPhase) -> Void
    )
        -> some View
    {
        wrapped(
            by: GestureModifier(
                hoverSpace: coordinateSpace, onHover: { point, _ in action(point.map(HoverPhase.active) ?? .ended) }))
    }

    private func responding(to gesture: some Gesture, precedence: Precedence, mask: GestureMask) -> some View {
        let erased: AnyGesture<Void>? = mask.contains(.gesture) ? gesture.map { _ in } : nil
        return wrapped(
            by: GestureModifier(
                precedence: precedence, recognize: erased?.recognize, blocksSubviews: !mask.contains(.subviews)))
    }
}

/// Reports when a press begins and ends, without claiming it.
private struct PressReporter: ViewModifier {
    let report: (Bool) -> Void
    @GestureState private var isPressed: Bool = false

    func body(content: Content) -> some View {
        content.simultaneousGesture(
            DragGesture(minimumDistance: 0).updating($isPressed) { _, state, _ in state = true }
        )
        .onChange(of: isPressed) { report($1) }
    }
}
