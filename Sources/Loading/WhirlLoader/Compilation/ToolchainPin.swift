import Foundation

/// The contents of a `.swift-version` file, by which swiftly and swiftenv choose a toolchain for the folders below it.
/// The compiler runs in the cache, where it would not see the user's.
struct ToolchainPin: Equatable {
    private static let fileName: String = ".swift-version"

    /// Nil stands for no file, which leaves the default toolchain.
    private let contents: Data?

    /// The nearest pin above each folder, then none, then one that names `version`, without repeats.
    static func candidates(near folders: [String], version: String) -> [ToolchainPin] {
        let all: [Data?] = folders.compactMap(nearest) + [nil, Data("\(version)\n".utf8)]
        return all.map(ToolchainPin.init).reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
    }

    func apply(to folder: URL) throws {
        let file: URL = folder.appendingPathComponent(Self.fileName)
        unlink(file.path)
        try contents?.write(to: file)
    }

    private static func nearest(above folder: String) -> Data? {
        let names: [String] = URL(filePath: folder).standardizedFileURL.pathComponents
        return names.indices.reversed().lazy.compactMap {
            FileManager.default.contents(atPath: (names[...$0] + [fileName]).joined(separator: "/"))
        }.first
    }
}
