import Foundation

/// Changes whenever a file is written, replaced or removed.
struct FileStamp: Equatable {
    private let path: String
    private let facts: [Int]?

    init(_ path: String) {
        self.path = path
        facts = SourceFile.status(of: path).map {
            [Int(truncatingIfNeeded: $0.st_ino), $0.st_size, $0.st_mtim.tv_sec, $0.st_mtim.tv_nsec, Int($0.st_mode)]
        }
    }
}

extension FileStamp: CustomStringConvertible {
    var description: String { "\(path) \(facts ?? [])" }
}
