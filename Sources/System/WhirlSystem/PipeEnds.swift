import CSpawn
import Foundation

/// A pipe that no other child inherits. Each end closes when it is released.
package struct PipeEnds: Sendable {
    package let reading: FileHandle
    package let writing: FileHandle

    package init() throws(SystemError) {
        var ends: [Int32] = [-1, -1]
        guard pipe2(&ends, O_CLOEXEC) == 0 else { throw SystemError(code: errno) }
        reading = FileHandle(fileDescriptor: ends[0], closeOnDealloc: true)
        writing = FileHandle(fileDescriptor: ends[1], closeOnDealloc: true)
    }
}
