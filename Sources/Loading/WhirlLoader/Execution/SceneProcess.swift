import Foundation
import Synchronization
import WhirlGraphics
import WhirlSourceIndex
import WhirlSystem

/// The parent's handle on a `SceneServer`. It answers each request with a frame, or once with a failure.
final class SceneProcess: Sendable {
    private let view: CompiledView
    private let process: ChildProcess
    private let channel: MessageChannel
    private let output: OutputRelay
    private let replies: BlockingQueue<Result<SceneFrame, LoadError>> = BlockingQueue()
    private let crashOutput: BlockingQueue<[String]> = BlockingQueue()
    private let isAwaitingFrame: Atomic<Bool> = Atomic(false)
    private let isCrashing: Atomic<Bool> = Atomic(false)
    private let isStopped: Atomic<Bool> = Atomic(false)
    private let wantsFrame: Atomic<Bool> = Atomic(false)
    private let wake: @Sendable () -> Void

    /// - Parameter wake: called on another thread when a reply arrives that no caller is waiting for, or when the
    ///   scene asks for a frame.
    init(_ view: CompiledView, wake: @escaping @Sendable () -> Void) throws(LoadError) {
        guard let (parentEnd, childEnd): (MessageChannel, MessageChannel) = MessageChannel.pair() else {
            throw LoadError("cannot start the scene: \(String(cString: strerror(errno)))")
        }
        self.view = view
        channel = parentEnd
        self.wake = wake
        try view.module.library.store()
        let installation: Installation = view.module.target.installation
        let arguments: [String] =
            [SceneServer.flag, view.module.library.path, ViewExport.symbol(ofView: view.index)]
            + view.module.resourceFolders
        let environment: [String: String] = installation.environment.merging([
            "SWIFT_BACKTRACE": CrashReport.settings(for: installation),
            // So that a set or a dictionary has the same order in every run.
            "SWIFT_DETERMINISTIC_HASHING": "1",
        ]) { $1 }
        let errors: FileHandle
        do {
            let pipe = try PipeEnds()
            let printed = try PipeEnds()
            defer { withExtendedLifetime((pipe, printed, childEnd)) {} }
            errors = pipe.reading
            output = OutputRelay(from: printed.reading)
            process = try ChildProcess(
                installation.executable, arguments: arguments, environment: environment, input: childEnd.descriptor,
                output: printed.writing.fileDescriptor, errors: pipe.writing.fileDescriptor)
        } catch {
            throw LoadError("cannot start \(installation.executable.path): \(error)")
        }
        Thread.detachNewThread { [self] in
            crashOutput.put(
                CrashReport.lines(from: errors) {
                    isCrashing.store(true, ordering: .sequentiallyConsistent)
                })
        }
        Thread.detachNewThread { self.listen() }
    }

    func send(_ request: FrameRequest) {
        var writer = ByteWriter()
        writer.write(json: request)
        writer.write(array: view.fixedValues ?? view.module.literals?.values ?? [])
        isAwaitingFrame.store(true, ordering: .sequentiallyConsistent)
        channel.send(writer.bytes)
    }

    func reply(within seconds: Double?) -> Result<SceneFrame, LoadError>? { replies.take(within: seconds) }

    /// Whether the scene has asked for a frame since the last call.
    func takeFrameRequest() -> Bool { wantsFrame.exchange(false, ordering: .sequentiallyConsistent) }

    func stop() {
        isStopped.store(true, ordering: .sequentiallyConsistent)
        shutdown(channel.descriptor, Int32(SHUT_RDWR))
        process.send(signal: SIGKILL)
    }

    private func listen() {
        // Writing a backtrace can take longer than a frame may.
        let hasHung: Bool = receiveFrames() && !isCrashing.load(ordering: .sequentiallyConsistent)
        guard !isStopped.load(ordering: .sequentiallyConsistent) else { return }
        // The runtime answers this signal with a backtrace, which shows where the scene is stuck.
        if hasHung { process.send(signal: SIGABRT) }
        let report = CrashReport(lines: crashOutput.take(within: 90) ?? [], copies: view.module.copies)
        stop()
        _ = output.take()
        if let standIn: StandIn = view.module.standIns.first(where: { $0.number == report.stoppingStandIn }) {
            deliver(.failure(view.module.failure(at: [standIn])))
            return
        }
        var failure: Diagnostic = hasHung ? report.hang(seconds: view.module.target.hangLimit) : report.crash
        if let literals: LiteralTable = view.module.literals {
            failure.place = failure.place.map(literals.restoringColumn)
        }
        deliver(.failure(LoadError([failure])))
    }

    /// - Returns: true if the process stopped answering, and false if it ended.
    private func receiveFrames() -> Bool {
        var decoder = FrameDecoder(shaders: view.module.shaders)
        // Timeouts are counted, instead of reading a clock, so that time spent suspended is not taken for a hang.
        // The count starts below zero to give the process an extra minute to start.
        var silentSeconds = -60
        while silentSeconds < view.module.target.hangLimit {
            let wasAwaitingFrame: Bool = isAwaitingFrame.load(ordering: .sequentiallyConsistent)
            guard channel.waitForMessage(milliseconds: 1000) else {
                if wasAwaitingFrame { silentSeconds += 1 }
                continue
            }
            silentSeconds = 0
            guard let message: [UInt8] = channel.receive() else { return false }
            switch message.first.flatMap(ReplyTag.init) {
            case .frame:
                isAwaitingFrame.store(false, ordering: .sequentiallyConsistent)
                var frame: SceneFrame = decoder.decode(message)
                frame.report.printed = output.take()
                deliver(decoder.shaderError.map(Result.failure) ?? .success(frame))
            case .wantsFrame:
                wantsFrame.store(true, ordering: .sequentiallyConsistent)
                wake()
            case .progress, nil: break
            }
        }
        return true
    }

    private func deliver(_ reply: Result<SceneFrame, LoadError>) {
        if !replies.put(reply) { wake() }
    }
}
