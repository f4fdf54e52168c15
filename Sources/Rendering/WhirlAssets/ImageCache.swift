import Foundation

/// Gives a file to a picture that has none, such as one inside a PDF, since a display list names pictures by path.
/// The files lie among the compiled scenes, and are removed with them.
package enum ImageCache {
    package static let ending: String = ".image"

    /// - Returns: the path, which is the same for the same bytes.
    package static func store(_ data: Data) throws -> String {
        // FNV-1a.
        let hash: UInt64 = data.withUnsafeBytes {
            $0.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
        }
        let folder: URL = FileManager.default.urls(for: .cachesDirectory, in: .userDomainMask)[0].appending(
            path: "whirl")
        let file: URL = folder.appending(path: "\(String(hash, radix: 16))-\(data.count)\(ending)")
        guard (try? Data(contentsOf: file)) != data else { return file.path }
        try FileManager.default.createDirectory(
            at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        try data.write(to: file, options: .atomic)
        return file.path
    }
}
