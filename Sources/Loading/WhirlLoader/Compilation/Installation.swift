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

    // The package manager's older build system has a folder of modules, each a file, and ends a macro's name in
    // "-tool". Swift Build, the default from Swift 6.4, has a folder for each module, beside the executable.
    var modules: URL { existing("Modules") ?? folder }
    var macros: URL { existing("WhirlMacros") ?? folder.appending(path: "WhirlMacros-tool") }
    var indexer: URL { existing("WhirlIndexer") ?? folder.appending(path: "WhirlIndexer-tool") }

    var mainModule: URL {
        let module: URL = modules.appending(path: "SwiftUI.swiftmodule")
        let variants: [String] = (try? FileManager.default.contentsOfDirectory(atPath: module.path)) ?? []
        return variants.first { $0.hasSuffix(".swiftmodule") }.map { module.appending(path: $0) } ?? module
    }

    private var folder: URL { executable.deletingLastPathComponent() }

    private func existing(_ name: String) -> URL? {
        let url: URL = folder.appending(path: name)
        return SourceFile.status(of: url.path) == nil ? nil : url
    }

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
