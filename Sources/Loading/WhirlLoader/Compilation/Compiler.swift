import Foundation
import WhirlRuntime
import WhirlSourceIndex

/// Runs `swiftc` on a `GeneratedModule`, unless the cache has the result. The resulting shared library finds
/// SwiftUI in the whirl executable that loads it.
struct Compiler {
    private static let outputOptions: [String] =
        [
            "-O", "-use-ld=lld", "-emit-library", "-o", "scene.so",
            // So that a trap has a message and a place.
            "-assert-config", "Debug", "-gline-tables-only", "-file-compilation-dir", ".",
            // Two traps that are merged into one have no line.
            "-Xllvm", "-enable-tail-merge=false",
            // This pass would remove the checks by which `MemoryWatcher` sees a simulation step.
            "-Xllvm", "-sil-disable-pass=access-enforcement-wmo",
        ] + Interposing.wrappedSymbols.flatMap { ["-Xlinker", "--wrap=" + $0] }
    /// Look-ups that trouble the type checker are given up at once.
    private static let liveOutputOptions: [String] = outputOptions + ["-Xfrontend", "-solver-scope-threshold=20000"]

    let installation: Installation

    func library(of module: GeneratedModule, isStale: @escaping () -> Bool) throws(LoadError) -> CachedLibrary {
        let key: String = LibraryCache.key(
            for: [installation.identity, "\(module.isLive)"] + module.sources.map(\.text))
        return try LibraryCache(folder: installation.cacheFolder).library(for: key, sources: module.sources) { folder in
            let warnings: [Diagnostic] = try compile(module, in: folder, isStale: isStale)
            let library: URL = folder.appendingPathComponent("scene.so")
            if module.isLive {
                try (Data(contentsOf: library) + CachedLibrary.trailer(for: warnings)).write(to: library)
            }
            return library
        }
    }

    /// Tries each toolchain that may be meant, until one is of the version that built our modules.
    /// - Returns: the compiler's warnings.
    private func compile(_ module: GeneratedModule, in folder: URL, isStale: @escaping () -> Bool) throws
        -> [Diagnostic]
    {
        guard let version: String = installation.swiftVersion else {
            throw LoadError("\(installation.mainModule.path) is missing; it must stay beside the executable")
        }
        guard let compiler: URL = installation.compiler else {
            throw LoadError(
                "opening a Swift file needs the Swift \(version) compiler, and there is no swiftc on the PATH")
        }
        let process = CompilerProcess(
            tool: compiler, folder: folder, environment: installation.environment, isStale: isStale)
        var failures: [LoadError] = []
        for pin in ToolchainPin.candidates(
            near: [installation.currentFolder] + module.files[0].folders, version: version)
        {
            try pin.apply(to: folder)
            let input: [String] = inputOptions(isLive: module.isLive) + module.sources.map(\.name)
            let output: [String] = module.isLive ? Self.liveOutputOptions : Self.outputOptions
            var result: CompilerProcess.Outcome = try process.compile(input, output: output)
            if suspectsModuleCache(after: result) {
                try? FileManager.default.removeItem(at: installation.moduleCache)
                result = try process.compile(input, output: output)
            }
            if result.succeeded { return result.diagnostics }

            let found: [Diagnostic] = result.diagnostics.filter(\.isError).map(module.files.restoringPaths)
            let errors = LoadError(found.isEmpty ? [Diagnostic("\(compiler.path) failed, and did not say why")] : found)
            switch Installation.swiftVersion(in: Data(try process.banner().utf8)) {
            case version: throw errors
            case nil: failures.append(errors)
            case let found?:
                failures.append(
                    LoadError(
                        "whirl was built with Swift \(version) and needs that compiler, but \(compiler.path) is version \(found)"
                    ))
            }
        }
        throw failures[0]
    }

    /// The compiler does not mend a damaged module in its cache. It names the file, or crashes.
    private func suspectsModuleCache(after result: CompilerProcess.Outcome) -> Bool {
        // What follows a message that has a place is the user's own line.
        let said: [String] = result.diagnostics.flatMap {
            $0.place == nil ? $0.lines : [$0.message] + $0.notes.map(\.message)
        }
        let signs: [String] = [installation.moduleCache.path, ".pcm", "Stack dump"]
        return !result.succeeded && said.contains { signs.contains(where: $0.contains) }
    }

    /// What decides the meaning of a file, which an editor needs too.
    var languageOptions: [String] {
        [
            // Tutorials are written for Swift 5, and wrap their previews in `#if DEBUG`.
            "-swift-version", "5", "-D", "DEBUG", "-enable-bare-slash-regex", "-parse-as-library",
            "-I", installation.modules.path, "-load-plugin-executable", installation.macros.path + "#WhirlMacros",
        ]
    }

    private func inputOptions(isLive: Bool) -> [String] {
        languageOptions
            + (isLive ? ["-Xfrontend", "-import-module", "-Xfrontend", "WhirlLookUps"] : ["-suppress-warnings"]) + [
                "-whole-module-optimization", "-module-name", "UserScene", "-package-name", "UserScene",
                "-Xfrontend", "-import-module", "-Xfrontend", "SwiftUI",
                "-module-cache-path", installation.moduleCache.path, "-diagnostic-style", "llvm",
                // The backtrace follows frame pointers.
                "-Xcc", "-fno-omit-frame-pointer",
            ]
    }
}
