import Foundation
import WhirlSystem

/// A temporary file on the destination's disk. It is unlinked at once, so nothing is left however the process ends.
struct ScratchFile {
    let file: FileHandle
    private let destination: String

    init(beside destination: String) throws(ExportError) {
        let hidden: (path: String, file: FileHandle) = try ExportDestination.createHiddenFile(beside: destination)
        unlink(hidden.path)
        file = hidden.file
        self.destination = destination
    }

    /// A path by which another process of the same user can open the file.
    var path: String { "/proc/\(getpid())/fd/\(file.fileDescriptor)" }

    func append(_ data: Data) throws(ExportError) {
        try file.append(data, for: destination)
    }

    func write(_ data: Data, at offset: Int) throws(ExportError) {
        lseek(file.fileDescriptor, offset, SEEK_SET)
        try append(data)
    }

    /// Memory-mapped, so that a long movie need not fit in memory.
    func contents() throws(ExportError) -> Data {
        var status = stat()
        guard fstat(file.fileDescriptor, &status) == 0 else { throw .cannotWrite(destination) }
        guard status.st_size > 0 else { return Data() }
        guard let bytes = mmap(nil, status.st_size, PROT_READ, MAP_SHARED, file.fileDescriptor, 0), bytes != MAP_FAILED
        else { throw .cannotWrite(destination) }
        return Data(bytesNoCopy: bytes, count: status.st_size, deallocator: .unmap)
    }
}

extension FileHandle {
    func append(_ data: Data, for destination: String) throws(ExportError) {
        do { try data.write(toDescriptor: fileDescriptor) } catch { throw .cannotWrite(destination, code: error.code) }
    }
}
