import Synchronization

/// The files that the scene in this process has asked for, which an export must not replace.
package enum UsedFiles {
    private static let paths: Mutex<(all: Set<String>, new: [String])> = Mutex(([], []))

    static func add(_ path: String) {
        paths.withLock { if $0.all.insert(path).inserted { $0.new.append(path) } }
    }

    /// The paths that have been added since the last call.
    package static func takeNew() -> [String] {
        paths.withLock { paths in
            defer { paths.new = [] }
            return paths.new
        }
    }
}
