import Foundation
import WhirlSystem

/// The whirl executable, and the modules and tools beside it that a user's files are compiled with.
package struct Installation: Sendable {
    package static let current: Installation = Installation(
        executable: URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath())

    package let executable: URL
    /// Read for `PATH`, `HOME` and the caches' places, and passed on to the compiler and the scene.
    package var environment: [String: String] = ProcessInfo.processInfo.environment

    /// Where the user ran whirl, and so where a pinned toolchain is looked for first.
    var currentFolder: String = FileManager.default.currentDirectoryPath

    package init(executable: URL) {
        self.executable = executable
    }

    var modules: URL { executable.deletingLastPathComponent().appendingPathComponent("Modules") }
    var mainModule: URL { modules.appendingPathComponent("SwiftUI.swiftmodule") }
    var macros: URL { executable.deletingLastPathComponent().appendingPathComponent("WhirlMacros-tool") }
    var indexer: URL { executable.deletingLastPathComponent().appendingPathComponent("WhirlIndexer-tool") }

    var cacheFolder: URL {
        let chosen: String? = environment["XDG_CACHE_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil }
        return URL(fileURLWithPath: chosen ?? (environment["HOME"] ?? NSHomeDirectory()) + "/.cache")
            .appendingPathComponent("whirl")
    }

    /// A folder of our own in the compiler's cache of C modules, so that we may empty it.
    var moduleCache: URL {
        let shared: URL =
            environment["CLANG_MODULE_CACHE_PATH"].map { URL(filePath: $0) }
            ?? cacheFolder.deletingLastPathComponent().appendingPathComponent("clang/ModuleCache")
        return shared.appendingPathComponent("whirl")
    }

    var compiler: URL? {
        ChildProcess.locate("swiftc", in: environment["PATH"] ?? "")
    }

    /// The version of the compiler that built our modules, such as "6.3.1". No other version can read them.
    var swiftVersion: String? {
        (try? Data(contentsOf: mainModule, options: .mappedIfSafe)).flatMap(Self.swiftVersion)
    }

    /// Differs between any two builds of whirl, and so between toolchains.
    var identity: String { "\(FileStamp(executable.path)) \(swiftVersion ?? "")" }

    static func swiftVersion(in data: Data) -> String? {
        data.range(of: Data("Swift version ".utf8)).map { label in
            String(decoding: data[label.upperBound...].prefix { "0123456789.".utf8.contains($0) }, as: UTF8.self)
        }
    }
}
