import Foundation
import WhirlAssets
import WhirlLookUps
import WhirlSystem
@_spi(Loader) import WhirlViews

/// The main loop of the child process that runs a user's compiled view, and answers `RemoteScene`'s frame requests.
///
/// Scenes run in a child because a process can load only one version of a module, and because a trap ends the process.
@MainActor
package final class SceneServer {
    /// Followed by the library, the view's symbol and the folders of images. Standard input is the channel.
    nonisolated static let flag: String = "--scene-process"
    /// In bytes: how much resetting the scene's globals may leak before the process is replaced.
    private static let leakLimit: Int = 256 << 20

    private let host: ViewHost
    private let globals: LibraryGlobals
    private var restartCount: Int = 0
    /// In bytes: the most memory that the process had used when its first run ended.
    private var firstPeak: Int = 0
    private let channel: MessageChannel
    private let requests: BlockingQueue<FrameRequest> = BlockingQueue()
    private var encoder: FrameEncoder = FrameEncoder()
    /// The request that `requestSceneTime` took from the queue, which is yet to be answered.
    private var postponed: FrameRequest?
    private var lastProgress: (sceneTime: Double, instant: ContinuousClock.Instant) = (0, .now)

    /// Call this first in `main`. It returns only if this process is not a scene's.
    package static func runIfAsked(measurer: () throws -> any ContentMeasurer) {
        let arguments: [String] = CommandLine.arguments
        guard arguments.count >= 4, arguments[1] == flag else { return }
        let channel = MessageChannel(descriptor: fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3))
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO)
        // The scene's `print` must not wait for a buffer to fill.
        setvbuf(dlsym(nil, "stdout").load(as: UnsafeMutablePointer<FILE>.self), nil, _IOLBF, 0)
        do {
            let globals: LibraryGlobals = try load(arguments[3], from: arguments[2])
            let folders: [URL] = arguments.dropFirst(4).map { URL(fileURLWithPath: $0) }
            // For code on other threads, which finds the assets as the latest index.
            _ = ResourceIndex.shared(for: folders)
            let host = ViewHost(measurer: try measurer(), imageFolders: folders) { LoadedFile.content() }
            SceneServer(host: host, globals: globals, channel: channel).run()
        } catch {
            try? StandardStream.error.write("Fatal error: \(error)\n")
            exit(EXIT_FAILURE)
        }
    }

    private init(host: ViewHost, globals: LibraryGlobals, channel: MessageChannel) {
        self.host = host
        self.globals = globals
        self.channel = channel
        host.onChangeBetweenFrames { [unowned self] in requestSceneTime() }
        host.runWaitingWork = { [unowned self] in runWaitingWork() }
    }

    private static func load(_ symbol: String, from library: String) throws(LoadError) -> LibraryGlobals {
        guard let handle: UnsafeMutableRawPointer = dlopen(library, RTLD_NOW),
            let function: UnsafeMutableRawPointer = dlsym(handle, symbol)
        else {
            throw LoadError("cannot load the compiled scene: \(String(cString: dlerror()))")
        }
        let globals = LibraryGlobals(of: handle, at: library)
        unsafeBitCast(function, to: (@convention(c) () -> Void).self)()
        return globals
    }

    private func run() -> Never {
        channel.send([ReplyTag.progress.rawValue])
        Thread.detachNewThread { [channel, requests] in
            while var reader: ByteReader = channel.receive().map(ByteReader.init),
                let request: FrameRequest = reader.readJSON()
            {
                _LiteralSlots.store(reader.readArray())
                requests.put(request)
                DispatchQueue.main.async {}
            }
            // The parent has gone, and the main thread may be stuck in the scene.
            _exit(EXIT_SUCCESS)
        }
        while true {
            while let request: FrameRequest = postponed ?? requests.take(within: 0) {
                postponed = nil
                var frame: SceneFrame = frame(for: request)
                frame.report.notices += UsedFiles.takeNew().map(Notice.usedFile)
                channel.send(encoder.encode(frame))
            }
            _ = RunLoop.main.run(mode: .default, before: .distantFuture)
        }
    }

    private func frame(for request: FrameRequest) -> SceneFrame {
        guard request.restarts else { return host.frame(for: request) }
        host.stop()
        globals.reset()
        var usage = rusage()
        getrusage(RUSAGE_SELF.rawValue, &usage)
        let peak: Int = usage.ru_maxrss << 10
        restartCount += 1
        if restartCount <= 2 { firstPeak = peak }
        var frame: SceneFrame = host.frame(for: request)
        frame.report.needsNewProcess = peak > 2 * firstPeak + Self.leakLimit
        return frame
    }

    /// A state change outside any frame needs the scene's time, which only the parent knows. This asks the parent for a
    /// frame, and reads the time from that request.
    private func requestSceneTime() -> Double {
        if postponed == nil {
            channel.send([ReplyTag.wantsFrame.rawValue])
            postponed = requests.take(within: nil)
        }
        return postponed.map { $0.restarts ? 0 : $0.input.first?.time ?? $0.time } ?? 0
    }

    /// Tasks and main-queue blocks run at the scene time that started them, not when the frame is over.
    private func runWaitingWork() {
        // A postponed request means that a main-queue block is running, so no other block can start.
        guard postponed == nil else { return }
        let limit = Date(timeIntervalSinceNow: 5)
        repeat {
            _ = RunLoop.main.run(mode: .default, before: SceneClock.wakingTaskCount > 0 ? limit : .distantPast)
        } while SceneClock.wakingTaskCount > 0 && Date() < limit
        guard SceneClock.time != lastProgress.sceneTime, lastProgress.instant + .milliseconds(500) < .now else {
            return
        }
        lastProgress = (SceneClock.time, .now)
        channel.send([ReplyTag.progress.rawValue])
    }
}
