import Foundation
import WhirlAssets
import WhirlLookUps
import WhirlRuntime
import WhirlStandIns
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
    private let runtime: ProcessRuntime = .shared
    private var encoder: FrameEncoder = FrameEncoder()
    /// Held so that it is freed after the next frame is sent, when nothing is waiting for this process.
    private var sentList: DisplayList = []
    private var lastProgress: Double = RealTime.now
    private var hasLeaked: Bool = false

    /// Call this first in `main`. It returns only if this process is not a scene's.
    package static func runIfAsked(measurer: () throws -> any ContentMeasurer) {
        let arguments: [String] = CommandLine.arguments
        guard arguments.count >= 4, arguments[1] == flag else { return }
        let channel = MessageChannel(descriptor: fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3))
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO)
        // The scene's `print` must not wait for a buffer to fill.
        setvbuf(dlsym(nil, "stdout").load(as: UnsafeMutablePointer<FILE>.self), nil, _IOLBF, 0)
        ProcessRuntime.shared.takeOverProcess()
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
        host.runtime = runtime
        runtime.onProgress = { [unowned self] in reportProgress() }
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

    /// The scene's main-actor code runs only inside a frame.
    private func run() -> Never {
        channel.send([ReplyTag.progress.rawValue])
        while true {
            waitForRequest()
            guard var reader: ByteReader = channel.receive().map(ByteReader.init),
                let request: FrameRequest = reader.readJSON()
            else { _exit(EXIT_SUCCESS) }
            _LiteralSlots.store(reader.readArray())
            let frame: SceneFrame = frame(for: request)
            channel.send(encoder.encode(frame, isFirst: request.restarts))
            sentList = frame.displayList
        }
    }

    /// A thread that was blocked on a file or a pipe may give the main queue work meanwhile, and that needs a frame.
    private func waitForRequest() {
        guard !runtime.hasWaitingWork else { return }
        var sources: [pollfd] = [channel.descriptor, runtime.workDescriptor].map {
            pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
        }
        if poll(&sources, 2, -1) > 0, sources[0].revents == 0 { channel.send([ReplyTag.wantsFrame.rawValue]) }
    }

    private func frame(for request: FrameRequest) -> SceneFrame {
        runtime.beginFrame(waitsForWork: request.waitsForWork)
        if request.restarts {
            restart()
            _Sites.setWanted(request.inspection != nil)
        }
        var frame: SceneFrame = host.frame(for: request)
        frame.report.reachedStandIns = StandIns.reached
        frame.report.skippedWork = runtime.hasSkippedWork
        frame.report.needsNewProcess = hasLeaked || !globals.canReset || runtime.hasUnstoppableWork
        return frame
    }

    private func restart() {
        host.stop()
        runtime.endRun()
        globals.reset()
        var usage = rusage()
        getrusage(RUSAGE_SELF.rawValue, &usage)
        let peak: Int = usage.ru_maxrss << 10
        restartCount += 1
        if restartCount <= 2 { firstPeak = peak }
        hasLeaked = peak > 2 * firstPeak + Self.leakLimit
    }

    /// Keeps the parent from taking a long frame for a hang.
    private func reportProgress() {
        guard RealTime.now > lastProgress + 0.5 else { return }
        lastProgress = RealTime.now
        channel.send([ReplyTag.progress.rawValue])
    }
}
