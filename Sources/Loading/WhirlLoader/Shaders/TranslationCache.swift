import Foundation
import Synchronization
import WhirlMetal
import WhirlSourceIndex

/// Translates Metal files as the code panel has them, with any dragged numbers, and keeps the results.
final class TranslationCache: Sendable {
    private struct Entry: Codable {
        var translation: MetalTranslation
        /// Hashes of the file with its surroundings, and of the texts of the translation's dependencies.
        var key: String
        var dependenciesKey: String
    }

    private let installation: Installation
    private let drafts: DraftStore
    /// By path, since a scene asks again whenever it is replayed.
    private let latest: Mutex<[String: Entry]> = Mutex([:])

    init(installation: Installation, drafts: DraftStore) {
        self.installation = installation
        self.drafts = drafts
    }

    /// Nil if the file cannot be read as text.
    func text(at path: String) -> String? { (try? SourceFile.read(file: path))?.showing(drafts.all).text }

    func translation(of path: String, among sources: MetalSources) -> MetalTranslation {
        let cache = BuildCache(folder: installation.cacheFolder)
        let start: Date = .now
        let texts: [URL: String] = texts(for: path)
        let key: String = BuildCache.key(for: ["metal", installation.identity, hash(of: [path]), path] + sources.all)
        let earlier: Entry? =
            latest.withLock { $0[path]?.key == key ? $0[path] : nil }
            ?? cache.part(for: key).flatMap { try? JSONDecoder().decode(Entry.self, from: $0) }
        if let earlier, earlier.dependenciesKey == hash(of: earlier.translation.dependencies) {
            return earlier.translation
        }
        let translation: MetalTranslation = MetalTranslator(searchPath: installation.environment["PATH"] ?? "")
            .translate(
                URL(filePath: path), otherFiles: sources.files.map { URL(filePath: $0) },
                includeFolders: sources.includeFolders.map { URL(filePath: $0) }, unsavedTexts: texts)
        let entry = Entry(translation: translation, key: key, dependenciesKey: hash(of: translation.dependencies))
        let isCurrent: Bool =
            texts == self.texts(for: path)
            && !([path] + translation.dependencies).contains { FileStamp($0).isNewer(than: start) }
        // A file may fail as a whole for a cause that no key covers, such as a missing clang.
        guard isCurrent, !translation.functions.isEmpty else { return translation }
        latest.withLock { $0[path] = entry }
        if drafts.unsaved.isEmpty, let data = try? JSONEncoder().encode(entry) { cache.store(part: data, for: key) }
        return translation
    }

    /// Of the drafts, and of the file itself, since clang reads only UTF-8.
    private func texts(for path: String) -> [URL: String] {
        let paths: [String] = [path] + drafts.unsaved.map(\.document.path).filter(MetalLibrary.isSource)
        return paths.reduce(into: [:]) { $0[URL(filePath: $1)] = text(at: $1) }
    }

    private func hash(of paths: [String]) -> String {
        BuildCache.key(for: paths.map { text(at: $0) ?? FileStamp($0).description })
    }
}
