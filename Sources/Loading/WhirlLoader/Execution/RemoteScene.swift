import Foundation
import WhirlGraphics
import WhirlSourceIndex

/// A `RunningScene` that forwards each frame request to a child process, which it starts for the first frame. After a
/// trap or a hang it repeats its last picture, with the failure in the report, until it is restarted.
@MainActor
final class RemoteScene: RunningScene {
    /// How the window learns of events between frames.
    struct Callbacks {
        /// Called on any thread when the scene has something new to show.
        var wake: @Sendable () -> Void = {}
        /// Called with a failure, and with nil when the scene restarts after a failure.
        var report: (LoadError?) -> Void = { _ in }
    }

    /// A restart waits this long for a busy process, and then starts another.
    private static let restartPatience: Duration = .milliseconds(200)

    var lastFrame: SceneFrame = SceneFrame()
    let hasOwnProcess: Bool = true

    private let view: CompiledView
    private let callbacks: Callbacks
    private lazy var sourceHints: [Notice: Notice] = SourceHints.replacements(for: view.module.index)
    private var process: SceneProcess?
    private var needsNewProcess: Bool = false
    /// The request that the process is working on, and when it was sent.
    private var outstanding: (request: FrameRequest, sent: ContinuousClock.Instant)?
    /// The request that `lastFrame` answers in full, without its input.
    private var answered: FrameRequest?
    /// The requests that came while the process was busy, merged into one.
    private var pendingRequest: FrameRequest?

    init(_ view: CompiledView, callbacks: Callbacks = Callbacks()) {
        self.view = view
        self.callbacks = callbacks
    }

    deinit { process?.stop() }

    func frame(for request: FrameRequest) -> SceneFrame {
        if request.restarts { prepareToRestart() }
        guard lastFrame.report.failure == nil else { return lastFrame }
        lastFrame.report.notices = []
        lastFrame.report.receipts = [:]
        lastFrame.report.printed = nil
        lastFrame.report.inspection?.animations = []
        lastFrame.report.frameEffect = .pure
        lastFrame.report.isRepeat = true
        pendingRequest = pendingRequest?.followed(by: request) ?? request
        do {
            try exchange()
        } catch {
            lastFrame.report.failure = error.description
            lastFrame.report.nextChange = nil
            pendingRequest = nil
            callbacks.report(error)
        }
        lastFrame.report.isComplete = outstanding == nil
        return lastFrame
    }

    func place(ofSite site: Int) -> SourcePlace? {
        view.module.literals?.files.lazy.compactMap { $0.place(ofSite: site) }.first
    }

    func sites(onLine line: Int, at path: String) -> [Int] {
        view.module.literals?.file(at: path)?.sites(onLine: line) ?? []
    }

    func copy(with texts: [String: String]) -> (any RunningScene)? {
        var copied: CompiledView = view
        if !texts.isEmpty {
            guard let values: [Double] = view.module.literals?.values(in: texts) else { return nil }
            copied.fixedValues = values
        }
        return RemoteScene(copied, callbacks: Callbacks(wake: callbacks.wake))
    }

    private func prepareToRestart() {
        let isStuck: Bool = outstanding.map { .now - $0.sent > Self.restartPatience } ?? false
        if isStuck || needsNewProcess || lastFrame.report.failure != nil {
            process?.stop()
            process = nil
            outstanding = nil
            needsNewProcess = false
        }
        if lastFrame.report.failure.take() != nil { callbacks.report(nil) }
        lastFrame.report.time = 0
        lastFrame.report.fellShort = true
        answered = nil
    }

    private func exchange() throws(LoadError) {
        if process == nil { process = try SceneProcess(view, wake: callbacks.wake) }
        guard let process, let request: FrameRequest = pendingRequest else { return }
        try accept(process.reply(within: outstanding != nil && request.budget == nil ? nil : 0))
        guard outstanding == nil else { return }
        pendingRequest = nil
        // A late reply wakes the window, whose next request would start a slow scene on the same frame for ever.
        guard process.takeFrameRequest() || request != answered || request.budget == nil else { return }
        process.send(request)
        outstanding = (request, .now)
        // The scene checks its budget between updates, and then draws, so it is given as long again.
        try accept(process.reply(within: request.budget.map { 2 * $0 }))
    }

    private func accept(_ reply: Result<SceneFrame, LoadError>?) throws(LoadError) {
        guard var frame: SceneFrame = try reply?.get() else { return }
        let request: FrameRequest? = outstanding.take()?.request
        needsNewProcess = frame.report.needsNewProcess
        // The frame belongs to the run before a restart that is still waiting to be sent.
        guard pendingRequest?.restarts != true else { return }
        frame.report.notices = lastFrame.report.notices + frame.report.notices.map { sourceHints[$0] ?? $0 }
        frame.report.frameEffect = max(frame.report.frameEffect, lastFrame.report.frameEffect)
        frame.report.receipts.merge(lastFrame.report.receipts) { new, _ in new }
        frame.report.inspection?.animations.insert(contentsOf: lastFrame.report.inspection?.animations ?? [], at: 0)
        if let earlier: String = lastFrame.report.printed {
            frame.report.printed = earlier + (frame.report.printed ?? "")
        }
        if request?.restarts == true { frame.report.notices += view.module.warnings.map(Notice.warning) }
        let reached: [StandIn] = try newStandIns(in: frame.report)
        frame.report.notices += reached.map { .warning($0.noteWithPlace) }
        lastFrame = frame
        answered = frame.report.fellShort ? nil : request
        answered?.input = []
        answered?.restarts = false
    }

    /// The stand-ins that the scene has reached since the last frame. It throws if the scene may not go on past them.
    private func newStandIns(in report: SceneFrame.Report) throws(LoadError) -> [StandIn] {
        let numbers: Set<Int> = report.reachedStandIns?.subtracting(lastFrame.report.reachedStandIns ?? []) ?? []
        let reached: [StandIn] = view.module.standIns.filter { numbers.contains($0.number) }
        guard !reached.isEmpty, !view.module.target.isPartial else { return reached }
        let advice = Diagnostic("with --partial, the rest is drawn without what Whirl lacks", severity: .note)
        throw LoadError(view.module.failure(at: reached).diagnostics + [advice])
    }
}

extension FrameRequest {
    fileprivate func followed(by next: FrameRequest) -> FrameRequest {
        guard !next.restarts else { return next }
        var merged: FrameRequest = next
        merged.input = input + next.input
        merged.restarts = restarts
        return merged
    }
}
