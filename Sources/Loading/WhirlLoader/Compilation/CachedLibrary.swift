import Foundation
import WhirlSourceIndex

/// A shared library in the cache. It keeps the file's bytes, so it can put them back whatever happens to the cache.
///
/// The file ends in a checksum of its name and the rest of its contents, which the dynamic linker does not read.
struct CachedLibrary: Sendable {
    let path: String
    private let contents: Data

    init(_ code: Data, at path: String) {
        self.path = path
        contents = code + Self.checksum(of: code, at: path)
    }

    /// Nil if the file is missing or damaged.
    init?(contentsOf path: String) {
        guard let stored: Data = Self.read(path) else { return nil }
        self.init(stored.dropLast(MemoryLayout<UInt128>.size), at: path)
        guard contents == stored else { return nil }
    }

    /// The compiler's warnings about a live build, which are kept after its code.
    var warnings: [Diagnostic] {
        let stored: Data = contents.dropLast(MemoryLayout<UInt128>.size)
        let json: Data = stored.lastIndex(of: 0).map { stored[($0 + 1)...] } ?? Data()
        return (try? JSONDecoder().decode([Diagnostic].self, from: json)) ?? []
    }

    /// Excerpts and notes are left out.
    static func trailer(for warnings: [Diagnostic]) throws -> Data {
        try Data([0]) + JSONEncoder().encode(warnings.map { Diagnostic($0.message, severity: .warning, at: $0.place) })
    }

    /// Whether the file is there with other contents, which may crash a process that has loaded it.
    var isDamaged: Bool { Self.read(path).map { $0 != contents } ?? false }

    /// Writes the file, unless it is there and whole.
    func store() throws(LoadError) {
        guard Self.read(path) != contents else { return }
        let file = URL(filePath: path)
        let cache: URL = URL(filePath: path).deletingLastPathComponent()
        do {
            try LibraryCache.createFolder(cache)
            if SourceFile.status(of: path).map({ $0.st_mode & S_IFMT }) != S_IFREG {
                try? FileManager.default.removeItem(at: file)
            }
            try contents.write(to: file, options: .atomic)
        } catch {
            throw LibraryCache.failure(error, in: cache)
        }
    }

    private static func read(_ path: String) -> Data? {
        guard let status: stat = SourceFile.status(of: path), status.st_mode & S_IFMT == S_IFREG else { return nil }
        return FileManager.default.contents(atPath: path)
    }

    private static func checksum(of code: Data, at path: String) -> Data {
        let hash: UInt128 = LibraryCache.hash(of: [Data(URL(filePath: path).lastPathComponent.utf8), code])
        return withUnsafeBytes(of: hash.littleEndian) { Data($0) }
    }
}
