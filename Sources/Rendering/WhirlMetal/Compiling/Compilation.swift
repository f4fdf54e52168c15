import Foundation
import WhirlGraphics

/// Takes one file to IR, in as many runs of clang as it needs. Most need one.
struct Compilation {
    /// An error, and the lines that were left out because of it.
    struct Failure {
        var error: MetalError
        var lines: ClosedRange<Int>?
    }

    /// Another file, compiled for its helpers and constants.
    private struct Library {
        var bitcode: [UInt8]
        var files: Set<String>

        /// Whether it may define any. Bitcode holds the names of its symbols as plain bytes.
        func mentions(_ symbols: Set<String>) -> Bool {
            let data = Data(bitcode)
            return symbols.contains { data.range(of: Data($0.utf8)) != nil }
        }
    }

    /// The most runs of clang for one file. Each reports up to 100 errors.
    private static let mostAttempts: Int = 8

    let clang: Clang
    private(set) var failures: [Failure] = []
    private(set) var files: Set<String> = []
    private var sources: [String: [UInt8]]

    init(clang: Clang, sources: [String: [UInt8]]) {
        self.clang = clang
        self.sources = sources
    }

    /// - Parameter otherFiles: where to look for what the file declares but does not define.
    /// - Returns: nil if an error spoils the whole file.
    mutating func module(for path: String, otherFiles: [String]) throws -> IR.Module? {
        guard var module = try compile(path).map(ModuleParser.parse) else { return nil }
        var candidates: [Library] = []
        var linked: [Library] = []
        var remaining: ArraySlice<String> = otherFiles[...]
        var sought: Set<String> = []
        while !module.undefinedSymbols.isEmpty {
            // A helper that was just linked may need another, from a file that has been seen before.
            let new: Set<String> = module.undefinedSymbols.subtracting(sought)
            sought.formUnion(new)
            var found: [Library] = candidates.filter { $0.mentions(new) }
            if found.isEmpty {
                guard let other = remaining.popFirst() else { break }
                guard let library = try library(from: other) else { continue }
                candidates.append(library)
                guard library.mentions(module.undefinedSymbols) else { continue }
                found = [library]
            }
            guard let code = try compile(path, libraries: (linked + found).map(\.bitcode)) else { return nil }
            let next: IR.Module = ModuleParser.parse(code)
            if next.undefinedSymbols != module.undefinedSymbols { linked += found }
            module = next
        }
        // What is still missing may yet be written in any of the files.
        files.formUnion(module.undefinedSymbols.isEmpty ? linked.flatMap(\.files) : otherFiles)
        return module
    }

    /// - Returns: nil if the file has errors, which its own translation reports.
    private func library(from path: String) throws -> Library? {
        var compilation = Compilation(clang: clang, sources: sources)
        return try compilation.compile(path, asLibrary: true).map { Library(bitcode: $0, files: compilation.files) }
    }

    private mutating func compile(_ path: String, libraries: [[UInt8]] = [], asLibrary: Bool = false) throws -> [UInt8]?
    {
        for attempt in 1...Self.mostAttempts {
            let output: Clang.Output = try clang.compile(
                path, sources: sources, libraries: libraries, asLibrary: asLibrary)
            files.formUnion(output.files + output.errors.map(\.error.location.path))
            if let code = output.code { return code }
            if attempt < Self.mostAttempts, packConstructors(at: output.errors) { continue }
            guard removeFunctions(with: output.errors) else { break }
        }
        return nil
    }

    /// - Returns: whether any text changed.
    private mutating func packConstructors(at errors: [ClangError]) -> Bool {
        var hasChanged: Bool = false
        for (path, errors) in Dictionary(grouping: errors.filter(\.isAboutConstructor), by: \.error.location.path) {
            var editor: SourceEditor = editor(for: path)
            guard errors.count(where: { editor.packArguments(after: $0.error.location) }) > 0 else { continue }
            sources[path] = editor.editedText
            hasChanged = true
        }
        return hasChanged
    }

    /// Records the errors.
    /// - Returns: whether all were in functions, so that the others may still compile.
    private mutating func removeFunctions(with errors: [ClangError]) -> Bool {
        var editors: [String: SourceEditor] = [:]
        for error in errors.map(\.error) where !failures.contains(where: { $0.error == error }) {
            var editor: SourceEditor = editors[error.location.path] ?? editor(for: error.location.path)
            failures.append(Failure(error: error, lines: editor.removeFunction(around: error.location)))
            editors[error.location.path] = editor
        }
        for (path, editor) in editors { sources[path] = editor.editedText }
        return !editors.isEmpty && failures.allSatisfy { $0.lines != nil }
    }

    private func editor(for path: String) -> SourceEditor {
        SourceEditor(sources[path] ?? [UInt8](FileManager.default.contents(atPath: path) ?? Data()))
    }
}
