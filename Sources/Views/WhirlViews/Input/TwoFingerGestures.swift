@_spi(Engine) import WhirlEngine

// A mouse has one pointer, so the wheel stands in for two fingers: up and down it pinches, and sideways it twists.

/// A pinch, made by turning the wheel over the view.
public struct MagnifyGesture: Gesture {
    public struct Value: Equatable, Sendable {
        /// 1 at the start.
        public var magnification: CGFloat
        /// Where the pointer was at the start, in the view's coordinates.
        public var startLocation: CGPoint = .zero
        /// The same point, as a share of the view's size.
        public var startAnchor: UnitPoint = .center
    }

    /// The points of the wheel's movement that double the size, which are five notches.
    private static let doubling: CGFloat = 200

    private let minimumScaleDelta: CGFloat

    public init(minimumScaleDelta: CGFloat = 0.01) {
        self.minimumScaleDelta = minimumScaleDelta
    }

    public var body: AnyGesture<Value> {
        AnyGesture { input in
            let scale: CGFloat = pow(2, -(input.wheel?.height ?? 0) / Self.doubling)
            let value = Value(magnification: scale, startLocation: input.localStart, startAnchor: input.startAnchor)
            return input.wheelPhase(of: value, hasBegun: scale != 1 && abs(scale - 1) >= minimumScaleDelta)
        }
    }
}

/// The older form of `MagnifyGesture`, whose value is the magnification.
public struct MagnificationGesture: Gesture {
    private let pinch: MagnifyGesture

    public init(minimumScaleDelta: CGFloat = 0.01) {
        pinch = MagnifyGesture(minimumScaleDelta: minimumScaleDelta)
    }

    public var body: AnyGesture<CGFloat> { pinch.map(\.magnification) }
}

/// A twist of two fingers, made by turning the wheel sideways, or with Shift, over the view.
public struct RotateGesture: Gesture {
    public struct Value: Equatable, Sendable {
        /// Clockwise from the start.
        public var rotation: Angle
        /// Where the pointer was at the start, in the view's coordinates.
        public var startLocation: CGPoint = .zero
        /// The same point, as a share of the view's size.
        public var startAnchor: UnitPoint = .center
    }

    /// A notch of the wheel turns by 10 degrees.
    private static let degreesPerPoint: Double = 0.25

    private let minimumAngleDelta: Angle

    public init(minimumAngleDelta: Angle = .degrees(1)) {
        self.minimumAngleDelta = minimumAngleDelta
    }

    public var body: AnyGesture<Value> {
        AnyGesture { input in
            let degrees: Double = (input.wheel?.width.native ?? 0) * Self.degreesPerPoint
            let value = Value(
                rotation: .degrees(degrees), startLocation: input.localStart, startAnchor: input.startAnchor)
            return input.wheelPhase(of: value, hasBegun: degrees != 0 && abs(degrees) >= minimumAngleDelta.degrees)
        }
    }
}

/// The older form of `RotateGesture`, whose value is the angle.
public struct RotationGesture: Gesture {
    private let twist: RotateGesture

    public init(minimumAngleDelta: Angle = .degrees(1)) {
        twist = RotateGesture(minimumAngleDelta: minimumAngleDelta)
    }

    public var body: AnyGesture<Angle> { twist.map(\.rotation) }
}

extension GestureInput {
    fileprivate var localStart: CGPoint { convert(press.start, .local) }

    fileprivate var startAnchor: UnitPoint {
        UnitPoint(x: localStart.x / max(size.width, 1), y: localStart.y / max(size.height, 1))
    }

    /// Once begun, the gesture lasts until the wheel rests, even if it passes its start again.
    fileprivate func wheelPhase<Value>(of value: Value, hasBegun: Bool) -> GesturePhase<Value> {
        guard wheel != nil, hasBegun || memory.progress[position] != nil else { return .waiting }
        memory.progress[position] = press.stage == .ended ? nil : true
        return press.stage == .ended ? .ended(value) : .active(value)
    }
}
