import Foundation

/// The boundary between the playground and a scene: input and a time go in, a display list comes out.
///
/// One call covers the first half of a frame: input, the update of nodes, layout and drawing. The scene may run in this
/// process or in a child.
@MainActor
package protocol RunningScene: AnyObject {
    /// Whether the scene runs in a process of its own. Only then does it follow a seed, and take steps.
    var hasOwnProcess: Bool { get }

    func frame(for request: FrameRequest) -> SceneFrame
    /// Ends the run, and with it any timers and tasks in this process. The next frame starts afresh.
    func stop()
    /// The same scene, for a run of its own beside this one.
    /// - Parameter texts: by path, files whose numbers and colours the copy keeps, whatever is dragged later.
    /// - Returns: nil if that would take a compilation.
    func copy(with texts: [String: String]) -> (any RunningScene)?
    /// - Parameter now: Called when a timer or a task in this process is about to change the scene between frames. It
    ///   returns the scene's time, and should arrange for a frame.
    func onChangeBetweenFrames(_ now: @escaping () -> Double)

    /// Nil unless the scene was compiled with its sites.
    func place(ofSite site: Int) -> SourcePlace?

    func sites(onLine line: Int, at path: String) -> [Int]
}

extension RunningScene {
    package var hasOwnProcess: Bool { false }

    package func stop() {}
    package func place(ofSite site: Int) -> SourcePlace? { nil }
    package func sites(onLine line: Int, at path: String) -> [Int] { [] }
    package func copy(with texts: [String: String]) -> (any RunningScene)? { nil }
    package func onChangeBetweenFrames(_ now: @escaping () -> Double) {}
}

/// What a `RunningScene` needs to make one frame.
package struct FrameRequest: Equatable, Codable, Sendable {
    /// Seconds since the scene appeared. It never goes back, except with `restarts`.
    package var time: Double
    package var size: CGSize
    /// Pixels per point, to which frames are snapped.
    package var scale: Double
    package var screen: ScreenTraits = ScreenTraits()
    /// Decides the random numbers of the run that this request starts. With nil they come from the system.
    package var seed: UInt64?
    /// What has happened since the last request, in order of time. It replaces any later input that is still waiting.
    package var input: [TimedInput]
    /// Whether the scene first discards its state and starts again at time 0.
    package var restarts: Bool = false
    /// From this time on, the run that this request starts makes 60 frames a second, whichever frames are asked for.
    package var stepsFrom: Double?
    /// False lets the clock go on without background work that computes for long.
    package var waitsForWork: Bool = true
    /// Whether paths and canvases are made again even if nothing has changed.
    package var discardsCaches: Bool = false
    /// The seconds of real time that the caller can wait; nil waits for the frame itself. Past the budget a scene stops
    /// short of `time`, and goes on with the next request. A scene in another process may repeat its last frame.
    package var budget: Double?
    /// False leaves frames exactly where layout puts them, as a vector file needs.
    package var snapsToPixels: Bool = true
    /// Whether to fill in the report's `accessibilityElements`.
    package var wantsAccessibility: Bool = false
    /// The name of the control that a script is about to use, for which the report says what is in the way.
    package var scriptTarget: String?
    /// It is answered only in a run whose first request had one.
    package var inspection: InspectionRequest?

    package init(time: Double, size: CGSize, scale: Double = 1, input: [TimedInput] = []) {
        self.time = time
        self.size = size
        self.scale = scale
        self.input = input
    }
}

/// An input event, and when it happened in seconds on the scene's clock.
package struct TimedInput: Equatable, Codable, Sendable {
    package var event: InputEvent
    package var time: Double
    /// If set, the report has a receipt for the event under this number.
    package var serial: Int?
    /// What became of the event when it was first given. A replay aims it at the same target.
    package var original: InputReceipt?

    package init(_ event: InputEvent, at time: Double) {
        self.event = event
        self.time = time
    }
}
