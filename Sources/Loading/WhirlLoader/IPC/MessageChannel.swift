import Foundation

/// One end of a socket that carries whole messages, each after its length in eight bytes. One thread may send while
/// another receives.
final class MessageChannel: Sendable {
    let descriptor: Int32

    init(descriptor: Int32) {
        self.descriptor = descriptor
    }

    deinit { close(descriptor) }

    static func pair() -> (MessageChannel, MessageChannel)? {
        var ends: [Int32] = [0, 0]
        guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else {
            return nil
        }
        return (MessageChannel(descriptor: ends[0]), MessageChannel(descriptor: ends[1]))
    }

    /// Does nothing once the other end has gone, which `receive` then reports.
    func send(_ message: [UInt8]) {
        var packet: [UInt8] = withUnsafeBytes(of: message.count, Array.init) + message
        _ = transfer(&packet) { Glibc.send(descriptor, $0, $1, Int32(MSG_NOSIGNAL)) }
    }

    /// Waits for a message. Nil when the other end has gone.
    func receive() -> [UInt8]? {
        receive(count: MemoryLayout<Int>.size).flatMap {
            receive(count: $0.withUnsafeBytes { $0.loadUnaligned(as: Int.self) })
        }
    }

    /// Whether a message, or the end of the connection, arrives in time.
    func waitForMessage(milliseconds: Int32) -> Bool {
        var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        return poll(&request, 1, milliseconds) > 0
    }

    private func receive(count: Int) -> [UInt8]? {
        var bytes = [UInt8](repeating: 0, count: count)
        return transfer(&bytes) { read(descriptor, $0, $1) } ? bytes : nil
    }

    private func transfer(_ bytes: inout [UInt8], with call: (UnsafeMutableRawPointer?, Int) -> Int) -> Bool {
        bytes.withUnsafeMutableBytes { buffer in
            var done = 0
            while done < buffer.count {
                let count: Int = call(buffer.baseAddress?.advanced(by: done), buffer.count - done)
                guard count > 0 || count < 0 && errno == EINTR else { return false }
                done += max(count, 0)
            }
            return true
        }
    }
}
