import Foundation
import Synchronization
import WhirlSystem

/// Passes what a scene prints on to our standard error, since our standard output may be JSON, and keeps the end of it
/// for the window.
final class OutputRelay: Sendable {
    /// In bytes.
    private static let keptLimit: Int = 4096

    private let pipe: FileHandle
    private let kept: Mutex<[UInt8]> = Mutex([])

    /// - Parameter pipe: the reading end of the scene's standard output. A thread reads it until it closes.
    init(from pipe: FileHandle) {
        self.pipe = pipe
        _ = fcntl(pipe.fileDescriptor, F_SETFL, O_NONBLOCK)
        Thread.detachNewThread { [self] in
            var source = pollfd(fd: pipe.fileDescriptor, events: Int16(POLLIN), revents: 0)
            repeat { poll(&source, 1, -1) } while relay()
        }
    }

    /// All that was printed before the call has been passed on when it returns.
    /// - Returns: what has been printed since the last call.
    func take() -> String? {
        relay()
        return kept.withLock { kept in
            defer { kept = [] }
            return kept.isEmpty ? nil : String(decoding: kept, as: UTF8.self)
        }
    }

    /// One read takes all that a pipe can hold.
    /// - Returns: false once the pipe has closed.
    @discardableResult
    private func relay() -> Bool {
        kept.withLock { kept in
            withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 16) { buffer in
                let count: Int = read(pipe.fileDescriptor, buffer.baseAddress, buffer.count)
                guard count > 0 else { return count < 0 }
                try? Data(buffer[..<count]).write(toDescriptor: STDERR_FILENO)
                kept = (kept + buffer[..<count]).suffix(Self.keptLimit)
                return true
            }
        }
    }
}
