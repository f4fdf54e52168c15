import Foundation
import WhirlSystem

/// One run of ffmpeg, which is killed if this object is released while it runs.
final class FFmpegProcess {
    private let process: ChildProcess
    private let destination: String
    /// A socket, unlike a pipe, can be written without SIGPIPE if ffmpeg has exited.
    private let input: FileHandle

    static func locate(in searchPath: String) throws(ExportError) -> URL {
        guard let program: URL = ChildProcess.locate("ffmpeg", in: searchPath) else {
            throw ExportError("a movie needs ffmpeg, which is not installed; try `sudo apt install ffmpeg`")
        }
        return program
    }

    /// - Parameters:
    ///   - destination: the path of the movie, for messages.
    ///   - output: receives what ffmpeg writes to "/dev/stdout". Unlike "-", that is a file in which it can seek.
    init(_ program: URL, arguments: [String], destination: String, output: ScratchFile? = nil) throws(ExportError) {
        var ends: [Int32] = [-1, -1]
        guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else {
            throw ExportError("cannot start ffmpeg: \(SystemError(code: errno))")
        }
        defer { close(ends[1]) }
        input = FileHandle(fileDescriptor: ends[0], closeOnDealloc: true)
        self.destination = destination
        do {
            process = try ChildProcess(
                program, arguments: ["-nostdin", "-xerror", "-loglevel", "error", "-y"] + arguments, input: ends[1],
                output: output?.file.fileDescriptor)
        } catch {
            throw ExportError("cannot start \(program.path): \(error)")
        }
    }

    /// Writes one frame. This blocks while ffmpeg is behind, so that frames do not pile up in memory.
    func send(_ pixels: [SIMD4<UInt8>]) throws(ExportError) {
        let failure: SystemError? = pixels.withUnsafeBytes { bytes in
            bytes.drain(into: input.fileDescriptor) { Glibc.send($0, $1, $2, Int32(MSG_NOSIGNAL)) }
        }
        guard failure != nil else { return }
        _ = try finish(by: .distantFuture)
        throw ExportError("ffmpeg stopped before the last frame")
    }

    /// Closes ffmpeg's input, and waits until the deadline for it to exit.
    /// - Returns: What it printed, or nil if it is still running.
    func finish(by deadline: DispatchTime) throws(ExportError) -> String? {
        shutdown(input.fileDescriptor, Int32(SHUT_WR))
        guard let outcome: ChildProcess.Outcome = process.wait(until: deadline) else { return nil }
        // Some versions exit with status 0 though their last write failed.
        for code in [ENOSPC, EDQUOT, EFBIG] where outcome.log.contains(SystemError(code: code).description) {
            throw .cannotWrite(destination, code: code)
        }
        guard outcome.status != 0 else { return outcome.log }
        let complaint: Substring? = outcome.log.split(whereSeparator: \.isNewline).first
        throw ExportError("ffmpeg failed: \(complaint ?? "it ended with status \(outcome.status)")")
    }
}
