import Foundation

/// Standard output or standard error, unbuffered. `print` would hide a failure, and `FileHandle.write(_:)` trap on one.
package enum StandardStream: Int32 {
    case output = 1
    case error = 2

    /// Makes a write that cannot be done fail with an error, where it would end the process or reach another file.
    /// Call this first in `main`.
    package static func prepare() {
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        // The next file to be opened would take the number of a closed stream.
        for descriptor in STDIN_FILENO...STDERR_FILENO where fcntl(descriptor, F_GETFD) < 0 {
            _ = open("/dev/null", O_RDONLY)
        }
    }

    package func write(_ text: String) throws(SystemError) {
        try Data(text.utf8).write(toDescriptor: rawValue)
    }
}
