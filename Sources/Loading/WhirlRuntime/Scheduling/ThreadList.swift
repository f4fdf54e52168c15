import Foundation
import WhirlEngine

/// What the kernel says of this process's threads.
enum ThreadList {
    struct Entry: Equatable {
        let identifier: pid_t
        /// Whether it waits for a lock, a semaphore, a queue or input.
        let isBlocked: Bool
        /// In seconds. If this is the same in two lists, the thread did not run between them.
        let processorTime: Double?
    }

    private static let folder: String = "/proc/self/task"

    /// Much quicker than the list. A folder has two links, and one more for each folder in it.
    static var count: Int {
        var status = stat()
        stat(folder, &status)
        return Int(status.st_nlink) - 2
    }

    static func entries(except skipped: (pid_t) -> Bool) -> [Entry] {
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        return names.compactMap { pid_t($0) }.filter { !skipped($0) }.map { identifier in
            // Linux makes the number of a thread's clock in this way.
            let clock: clockid_t = ~identifier << 3 | 6
            return Entry(
                identifier: identifier, isBlocked: isBlocked(identifier), processorTime: RealTime.seconds(on: clock))
        }
    }

    /// The state is the letter after the thread's name, which is in parentheses.
    private static func isBlocked(_ identifier: pid_t) -> Bool {
        let descriptor: Int32 = open("\(folder)/\(identifier)/stat", O_RDONLY | O_CLOEXEC)
        defer { close(descriptor) }
        var line = [UInt8](repeating: 0, count: 64)
        _ = read(descriptor, &line, line.count - 2)
        return line.lastIndex(of: UInt8(ascii: ")")).map { line[$0 + 2] == UInt8(ascii: "S") } ?? false
    }
}
