import Synchronization

/// The generator behind the random numbers of a user's file. Without a seed it is the system's.
///
/// A replay skips the frames that were drawn live, so one long sequence would be read at other places. Instead each
/// step of a scene starts a sequence of its own, from the seed, the kind of step and its time.
@_spi(Loader)
public struct SceneRandom: RandomNumberGenerator, Sendable {
    /// A piece of work whose random numbers do not depend on the work before it.
    enum Step: UInt64 {
        case start, frame, tick, alarm, drawing, press, release, move, otherInput
    }

    private static let state: Mutex<UInt64?> = Mutex(nil)

    public init() {}

    public mutating func next() -> UInt64 {
        Self.state.withLock { state in
            guard let last: UInt64 = state else { return UInt64.random(in: .min ... .max) }
            state = last &+ 0x9E37_79B9_7F4A_7C15
            return Self.mixed(last)
        }
    }

    /// Starts the sequence that some numbers name.
    static func restart(from parts: [UInt64]) {
        state.withLock { $0 = parts.reduce(0) { mixed($0 &+ 0x9E37_79B9_7F4A_7C15 &+ $1) } }
    }

    /// The output function of SplitMix64.
    private static func mixed(_ value: UInt64) -> UInt64 {
        var bits: UInt64 = (value ^ (value >> 30)) &* 0xBF58_476D_1CE4_E5B9
        bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
        return bits ^ (bits >> 31)
    }
}

/// Restarts `SceneRandom` for each step of one run of a scene.
struct RandomSchedule {
    private let seed: UInt64
    /// When each kind of step was last taken, and how often at that time.
    private var latest: [SceneRandom.Step: (time: Double, count: UInt64)] = [:]

    init(seed: UInt64) {
        self.seed = seed
    }

    /// Steps of one kind at one time, such as two clicks, get different numbers.
    mutating func begin(_ step: SceneRandom.Step, at time: Double) {
        let count: UInt64 = latest[step].map { $0.time == time ? $0.count + 1 : 0 } ?? 0
        latest[step] = (time, count)
        SceneRandom.restart(from: [seed, step.rawValue, time.bitPattern, step == .frame ? 0 : count])
    }

    /// A drawing is made at the first frame after it changed, whenever that is, so it goes by the time of the change.
    func beginDrawing(of serial: Int, changedAt time: Double) {
        SceneRandom.restart(from: [seed, SceneRandom.Step.drawing.rawValue, time.bitPattern, UInt64(serial)])
    }
}

extension SceneRandom.Step {
    init(_ event: InputEvent) {
        switch event {
        case .pointerDown: self = .press
        case .pointerUp: self = .release
        case .pointerMoved, .pointerLeft: self = .move
        default: self = .otherInput
        }
    }
}
