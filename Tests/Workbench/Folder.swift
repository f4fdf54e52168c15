import Foundation

/// A folder that goes when the test ends.
package final class Folder: Sendable {
    package let url = FileManager.default.temporaryDirectory.appendingPathComponent("whirl-test-" + UUID().uuidString)

    package init() throws {
        try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    }

    deinit { try? FileManager.default.removeItem(at: url) }

    /// Makes this whirl's cache. The compiler's own, of Foundation, takes seconds to fill and stays with the build.
    package var cacheEnvironment: [String: String] {
        let build = URL(filePath: Program.whirl).deletingLastPathComponent().path
        return ["XDG_CACHE_HOME": url.path, "CLANG_MODULE_CACHE_PATH": build + "/ModuleCache"]
    }

    package func path(_ name: String) -> String { url.path + "/" + name }

    @discardableResult
    package func write(_ name: String, _ text: String) throws -> String { try write(name, Data(text.utf8)) }

    @discardableResult
    package func write(_ name: String, _ data: Data) throws -> String {
        let file = URL(fileURLWithPath: path(name))
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: file)
        return path(name)
    }

    package func names(in subfolder: String = "") throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: path(subfolder)).sorted()
    }
}
