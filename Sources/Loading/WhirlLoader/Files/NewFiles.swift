import Foundation
import WhirlSystem

/// Creates files and folders that belong together, so that a failure leaves none of them. It replaces nothing.
package final class NewFiles {
    private var created: [String] = []

    private init() {}

    /// Removes what `work` has created, if it throws.
    package static func allOrNone<Result, Failure>(_ work: (NewFiles) throws(Failure) -> Result) throws(Failure)
        -> Result
    {
        let files = NewFiles()
        do {
            return try work(files)
        } catch {
            for path in files.created.reversed() { remove(path) }
            throw error
        }
    }

    /// Creates any folders that are missing on the way.
    func write(_ contents: Data, to path: String) throws(LoadError) {
        try createFolder(path.parentFolder)
        let descriptor: Int32 = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw .cannotWrite(path) }
        defer { close(descriptor) }
        created.append(path)
        do { try contents.write(toDescriptor: descriptor) } catch { throw .cannotWrite(path, code: error.code) }
    }

    private func createFolder(_ path: String) throws(LoadError) {
        guard !path.isEmpty, SourceFile.status(of: path) == nil else { return }
        try createFolder(path.parentFolder)
        if mkdir(path, 0o777) == 0 {
            created.append(path)
        } else if errno != EEXIST {
            throw .cannotWrite(path)
        }
    }
}
