import Foundation
import WhirlGraphics

/// A scene in a process of its own, which starts with the first frame. After a trap or a hang it repeats its last
/// picture, with the failure in the report, until it is restarted.
@MainActor
final class ChildScene: RunningScene {
    /// What makes a scene fit for a window.
    struct Impatience {
        /// How long a frame is waited for. After that the last is repeated.
        static let seconds: Double = 0.1

        /// Called on any thread when it is worth asking for a frame.
        let wake: @Sendable () -> Void
        /// Told of a failure, and with nil of a fresh start.
        let report: (String?) -> Void
    }

    var lastFrame: SceneFrame = SceneFrame()

    private let launch: Launch
    private let impatience: Impatience?
    private var process: SceneProcess?
    private var isBusy: Bool = false
    /// What was asked for while the process was busy, as one request.
    private var backlog: FrameRequest?

    init(_ launch: Launch, impatience: Impatience? = nil) {
        self.launch = launch
        self.impatience = impatience
    }

    deinit { process?.stop() }

    func frame(for request: FrameRequest) -> SceneFrame {
        if request.restarts, lastFrame.report.failure != nil {
            (process, isBusy, lastFrame.report.failure) = (nil, false, nil)
            impatience?.report(nil)
        }
        guard lastFrame.report.failure == nil else { return lastFrame }
        lastFrame.report.notices = []
        backlog = backlog?.followed(by: request) ?? request
        do {
            try exchange()
        } catch {
            (lastFrame.report.failure, lastFrame.report.nextChange, backlog) = (error.description, nil, nil)
            impatience?.report(error.description)
        }
        return lastFrame
    }

    private func exchange() throws(LoadError) {
        if process == nil { process = try SceneProcess(launch) { [wake = impatience?.wake] in wake?() } }
        guard let process else { return }
        try accept(process.reply(within: 0))
        guard !isBusy, let request: FrameRequest = backlog else { return }
        process.send(request)
        (isBusy, backlog) = (true, nil)
        try accept(process.reply(within: impatience == nil ? nil : Impatience.seconds))
    }

    private func accept(_ reply: Result<SceneFrame, LoadError>?) throws(LoadError) {
        guard var frame: SceneFrame = try reply?.get() else { return }
        frame.report.notices = lastFrame.report.notices + frame.report.notices
        (lastFrame, isBusy) = (frame, false)
    }
}

extension FrameRequest {
    fileprivate func followed(by next: FrameRequest) -> FrameRequest {
        guard !next.restarts else { return next }
        var merged: FrameRequest = next
        (merged.input, merged.restarts) = (input + next.input, restarts)
        return merged
    }
}
