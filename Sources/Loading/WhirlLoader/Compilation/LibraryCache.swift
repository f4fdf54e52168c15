import Foundation
import WhirlAssets

/// Compiled scenes on disk, named by a hash of their inputs. Several processes may share the cache.
struct LibraryCache {
    private static let attemptLimit: Int = 5

    let folder: URL
    /// In bytes. Beyond this size the least recently used libraries are removed.
    var capacity: Int = 64 << 20

    /// The 128-bit FNV-1a hash of the parts.
    static func hash(of parts: [Data]) -> UInt128 {
        var hash: UInt128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d
        for part in parts {
            for byte in [UInt8](part) + [0xFF] { hash = (hash ^ UInt128(byte)) &* (1 << 88 + 0x13B) }
        }
        return hash
    }

    static func key(for parts: [String]) -> String { String(hash(of: parts.map { Data($0.utf8) }), radix: 36) }

    /// Replaces a plain file that has the folder's name.
    static func createFolder(_ folder: URL) throws {
        if SourceFile.status(of: folder.path).map({ $0.st_mode & S_IFMT }) == S_IFREG { unlink(folder.path) }
        try FileManager.default.createDirectory(at: folder.resolvingSymlinksInPath(), withIntermediateDirectories: true)
    }

    static func failure(_ error: any Error, in folder: URL) -> LoadError {
        error as? LoadError
            ?? LoadError(
                "cannot write to the cache in \(folder.path) (XDG_CACHE_HOME moves it): \(error.localizedDescription)")
    }

    /// - Parameter make: called on a miss with a folder that holds the sources; returns the library built there.
    func library(for key: String, sources: [(name: String, text: String)] = [], make: (URL) throws -> URL)
        throws(LoadError) -> CachedLibrary
    {
        let path: String = folder.appendingPathComponent(key + ".so").path
        if let library = CachedLibrary(contentsOf: path) {
            utimes(path, nil)
            return library
        }
        let library = CachedLibrary(try build(sources, make: make), at: path)
        try library.store()
        trim(keeping: path)
        return library
    }

    /// Starts again if the sources are not as they were written, which means that the cache was emptied meanwhile.
    private func build(_ sources: [(name: String, text: String)], make: (URL) throws -> URL) throws(LoadError) -> Data {
        var failure: any Error = LoadError("the cache in \(folder.path) keeps being emptied during the compilation")
        for _ in 0..<Self.attemptLimit {
            let scratch: URL = folder.appendingPathComponent(UUID().uuidString)
            defer { try? FileManager.default.removeItem(at: scratch) }
            let files: [(url: URL, contents: Data)] = sources.map {
                (scratch.appendingPathComponent($0.name), Data($0.text.utf8))
            }
            do {
                try Self.createFolder(folder)
                try Self.createFolder(scratch)
                for file in files { try file.contents.write(to: file.url) }
            } catch {
                failure = error
                continue
            }
            let code = Result<Data, any Error> { try Data(contentsOf: make(scratch)) }
            guard files.allSatisfy({ (try? Data(contentsOf: $0.url)) == $0.contents }) else { continue }
            return try code.mapError { Self.failure($0, in: folder) }.get()
        }
        throw Self.failure(failure, in: folder)
    }

    /// Also removes the folders of compilations that were cut off over an hour ago.
    private func trim(keeping newest: String) {
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        let entries: [(path: String, status: stat)] = names.map { folder.path + "/" + $0 }
            .compactMap { path in SourceFile.status(of: path).map { (path, $0) } }
            .sorted {
                ($0.status.st_mtim.tv_sec, $0.status.st_mtim.tv_nsec) > (
                    $1.status.st_mtim.tv_sec, $1.status.st_mtim.tv_nsec
                )
            }
        var total = 0
        for (path, status) in entries {
            let isEntry: Bool = path.hasSuffix(".so") || path.hasSuffix(ImageCache.ending)
            if isEntry { total += status.st_size }
            let isUnwanted: Bool = isEntry ? total > capacity : status.st_mtim.tv_sec < time(nil) - 3600
            if isUnwanted, path != newest { try? FileManager.default.removeItem(atPath: path) }
        }
    }
}
