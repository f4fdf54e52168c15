import CSpawn
import Foundation
import Synchronization

/// A running tool, such as the compiler, which is stopped when this object is released or this process ends in any way.
///
/// The tool holds the reading end of a pipe, whose only writing end is here. The kernel is asked to signal the tool's
/// process group when that pipe closes, so no signal handler is needed, and even SIGKILL leaves nothing running.
package final class ChildProcess: Sendable {
    /// How the tool ended.
    package struct Outcome: Sendable {
        /// As a shell gives it: the exit status, or 128 plus the number of a fatal signal.
        package let status: Int32
        /// Standard error and standard output, except where they were given a descriptor.
        package var log: String
    }

    private final class Monitor: Sendable {
        let ended: DispatchGroup = DispatchGroup()
        let outcome: Mutex<Outcome?> = Mutex(nil)
    }

    private let identifier: pid_t
    private let monitor: Monitor = Monitor()
    private let lifeline: FileHandle

    /// - Parameters:
    ///   - input: a descriptor for standard input, which is otherwise empty.
    ///   - output: a descriptor for standard output.
    ///   - errors: a descriptor for standard error.
    ///   - stopSignal: a tool that starts process groups of its own needs a signal that it can pass on.
    package init(
        _ program: URL, arguments: [String], environment: [String: String] = ProcessInfo.processInfo.environment,
        folder: URL? = nil, input: Int32? = nil, output: Int32? = nil, errors: Int32? = nil, stopSignal: Int32 = SIGKILL
    ) throws(SystemError) {
        let log = try PipeEnds()
        let line = try PipeEnds()
        defer { withExtendedLifetime((log, line)) {} }
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        if let input {
            posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO)
        } else {
            posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
        }
        posix_spawn_file_actions_adddup2(&actions, output ?? log.writing.fileDescriptor, STDOUT_FILENO)
        posix_spawn_file_actions_adddup2(&actions, errors ?? log.writing.fileDescriptor, STDERR_FILENO)
        posix_spawn_file_actions_adddup2(&actions, line.reading.fileDescriptor, STDERR_FILENO + 1)
        posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 2)
        if let folder { posix_spawn_file_actions_addchdir_np(&actions, folder.path) }
        let identifier: pid_t = try Self.spawn(
            [program.path] + arguments, environment: environment, actions: actions, stopSignal: stopSignal)

        _ = fcntl(line.reading.fileDescriptor, F_SETOWN, -identifier)
        _ = fcntl(line.reading.fileDescriptor, __F_SETSIG, stopSignal)
        _ = fcntl(line.reading.fileDescriptor, F_SETFL, O_ASYNC)
        self.identifier = identifier
        lifeline = line.writing
        monitor.ended.enter()
        Thread.detachNewThread { [monitor, reading = log.reading] in
            let text = String(decoding: (try? reading.readToEnd()) ?? Data(), as: UTF8.self)
            var status: Int32 = 0
            while waitpid(identifier, &status, 0) < 0, errno == EINTR {}
            let signal: Int32 = status & 0x7F
            monitor.outcome.withLock { $0 = Outcome(status: signal == 0 ? status >> 8 : 128 + signal, log: text) }
            monitor.ended.leave()
        }
    }

    /// The first program of this name in a list of folders such as `PATH`.
    package static func locate(
        _ name: String, in searchPath: String = ProcessInfo.processInfo.environment["PATH"] ?? ""
    ) -> URL? {
        searchPath.split(separator: ":").map { $0 + "/" + name }.first(where: FileManager.default.isExecutableFile).map
        { URL(fileURLWithPath: $0) }
    }

    /// - Returns: nil if the tool is still running at the deadline.
    package func wait(until deadline: DispatchTime) -> Outcome? {
        _ = monitor.ended.wait(timeout: deadline)
        return monitor.outcome.withLock { $0 }
    }

    /// Does nothing once the tool has ended.
    package func send(signal: Int32) {
        if wait(until: .now()) == nil { kill(identifier, signal) }
    }

    /// Starts a process group in which `stopSignal` is neither blocked nor ignored, whatever this thread does with it.
    private static func spawn(
        _ command: [String], environment: [String: String], actions: posix_spawn_file_actions_t, stopSignal: Int32
    ) throws(SystemError) -> pid_t {
        var attributes = posix_spawnattr_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        var signals = sigset_t()
        posix_spawnattr_setsigmask(&attributes, &signals)
        sigaddset(&signals, stopSignal)
        posix_spawnattr_setsigdefault(&attributes, &signals)
        posix_spawnattr_setflags(
            &attributes, Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
        let words: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) } + [nil]
        let variables: [UnsafeMutablePointer<CChar>?] = environment.map { strdup("\($0)=\($1)") } + [nil]
        defer { for string in words + variables { free(string) } }
        var identifier: pid_t = 0
        let code: Int32 = posix_spawn(&identifier, command[0], [actions], &attributes, words, variables)
        guard code == 0 else { throw SystemError(code: code) }
        return identifier
    }
}
