import Foundation
import Synchronization
import WhirlGraphics
import WhirlMetal
import WhirlSourceIndex

/// The `.metal` files of a scene. A file is translated only when the scene asks for a function that it may have, so a
/// project's other shaders cost nothing and cannot stop it. Any thread may use it.
final class MetalLibrary: Sendable {
    private struct Use {
        /// By a function's name and folder, the files that it came from or has errors in.
        var paths: [String: [String]] = [:]
        /// By a file's path, its errors that spoil only other functions.
        var warnings: [String: [Diagnostic]] = [:]
        /// Of all that has been read.
        var stamps: [String: FileStamp] = [:]
        /// The files that there were when a function was not found, unless all have been found since.
        var searchedInVain: Set<String>?
    }

    /// Nearest first.
    private let folders: [String]
    private let translations: TranslationCache
    private let use: Mutex<Use> = Mutex(Use())

    init(folders: [String], drafts: DraftStore, installation: Installation) {
        self.folders = folders
        translations = TranslationCache(installation: installation, drafts: drafts)
    }

    /// Whether a path is that of a Metal file or a header.
    static func isSource(_ path: String) -> Bool {
        ["metal", "h", "hpp", "msl", "inc"].contains((path as NSString).pathExtension.lowercased())
    }

    /// The files that the scene has needed so far.
    var paths: [String] { use.withLock(\.paths).sorted { $0.key < $1.key }.flatMap(\.value).withoutRepeats }

    var warnings: [Diagnostic] { use.withLock(\.warnings).sorted { $0.key < $1.key }.flatMap(\.value) }

    /// Whether anything that the scene has read has changed since the last call, or a file has come that it may lack.
    func takeSaves() -> Bool {
        let files: Set<String>? = use.withLock(\.searchedInVain).map { _ in Set(MetalSources(in: folders).all) }
        return use.withLock { use in
            let stamps: [String: FileStamp] = use.stamps.mapValues { FileStamp($0.path) }
            defer {
                use.stamps = stamps
                use.searchedInVain = use.searchedInVain.flatMap { _ in files }
            }
            return stamps != use.stamps || files != nil && use.searchedInVain != nil && files != use.searchedInVain
        }
    }

    /// The function as the files and their drafts have it now. If several files have one, the nearest wins.
    /// - Parameter folder: one of the scene's folders, to be searched first.
    func function(named name: String, in folder: String?) throws(LoadError) -> MetalFunction {
        let sources = MetalSources(in: folders.filter { $0 == folder } + folders)
        var stamps: [FileStamp] = sources.files.map(FileStamp.init)
        let key: String = "\(name) \(folder ?? "")"
        var errors: [MetalError] = []
        var known: [String] = []
        defer { use.withLock { $0.stamps.merge(stamps.map { ($0.path, $0) }) { $1 } } }
        // Files that have the word are tried first. That only saves time, since a macro may spell a name.
        let likely: [String] = sources.files.filter { translations.text(at: $0)?.contains(name) == true }
        for path in (likely + sources.files).withoutRepeats {
            let translation: MetalTranslation = translations.translation(of: path, among: sources)
            let paths: [String] = [path] + translation.dependencies
            stamps += translation.dependencies.map(FileStamp.init)
            if let function: MetalFunction = translation.functions.first(where: { $0.name == name }) {
                use.withLock { use in
                    use.paths[key] = paths
                    use.warnings[path] = translation.errors.map { diagnostic(for: $0, severity: .warning) }
                    use.searchedInVain = nil
                }
                return function
            }
            let own: [MetalError] = translation.errors.filter { $0.functions.contains(name) }
            let unclaimed: [MetalError] = translation.errors.filter { $0.functions.isEmpty && likely.contains(path) }
            errors += own + unclaimed
            known += translation.functions.map(\.name)
            if !own.isEmpty { break }
        }
        use.withLock { use in
            use.paths[key] = errors.map(\.location.path)
            for error in errors { use.warnings[error.location.path] = nil }
            use.searchedInVain = Set(sources.all)
        }
        guard errors.isEmpty else {
            let note = Diagnostic("the scene uses the shader function '\(name)'", severity: .note)
            throw LoadError(LoadError(errors.map { diagnostic(for: $0) }, passedOver: []).diagnostics + [note])
        }
        throw LoadError(Self.absence(of: name, among: known, in: sources))
    }

    /// Throws if the function does not fit its use.
    func check(_ shader: ShaderEffect) throws(LoadError) {
        guard let mismatch: String = shader.mismatch, let location: MetalLocation = shader.function?.location else {
            return
        }
        throw LoadError([diagnostic(for: MetalError(mismatch, at: location))])
    }

    private func diagnostic(for error: MetalError, severity: Diagnostic.Severity = .error) -> Diagnostic {
        let place = Diagnostic.Place(
            path: error.location.path, line: error.location.line, column: error.location.column)
        var diagnostic = Diagnostic(error.message, severity: severity, at: place)
        if let text: String = translations.text(at: place.path) {
            diagnostic.excerpt = SourceFile(path: place.path, text: text).excerpt(
                line: place.line, column: max(1, error.location.column))
        }
        return diagnostic
    }

    private static func absence(of name: String, among known: [String], in sources: MetalSources) -> String {
        let advice: String =
            if sources.files.isEmpty {
                "no .metal file is beside the scene or in its project"
            } else if known.isEmpty || known.count > 12 {
                "no [[stitchable]] function in the scene's .metal files has that name"
            } else {
                "the [[stitchable]] functions are " + known.sorted().joined(separator: ", ")
            }
        return "there is no shader function '\(name)': \(advice)"
    }
}
