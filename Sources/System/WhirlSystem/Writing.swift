import Foundation

extension Data {
    package func write(toDescriptor descriptor: Int32) throws(SystemError) {
        if let failure: SystemError = withUnsafeBytes({ $0.drain(into: descriptor, with: Glibc.write) }) {
            throw failure
        }
    }
}

extension UnsafeRawBufferPointer {
    /// Repeats a call like `write` until it has taken every byte.
    /// - Returns: why it stopped short, if it did.
    package func drain(into descriptor: Int32, with write: (Int32, UnsafeRawPointer?, Int) -> Int) -> SystemError? {
        var done = 0
        while done < count {
            let taken: Int = write(descriptor, baseAddress?.advanced(by: done), count - done)
            if taken >= 0 {
                done += taken
            } else if errno == EAGAIN {
                var request = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
                poll(&request, 1, -1)
            } else if errno != EINTR {
                return SystemError(code: errno)
            }
        }
        return nil
    }
}
