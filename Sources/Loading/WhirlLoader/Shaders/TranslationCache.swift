import Foundation
import WhirlMetal
import WhirlSourceIndex

/// Translates Metal files as the code panel has them, with any dragged numbers, and keeps the results in the cache.
struct TranslationCache: Sendable {
    private struct Entry: Codable {
        var translation: MetalTranslation
        /// A hash of the texts of the translation's dependencies.
        var dependenciesKey: String
    }

    let installation: Installation
    let drafts: DraftStore

    /// Nil if the file cannot be read as text.
    func text(at path: String) -> String? { (try? SourceFile.read(file: path))?.showing(drafts.all).text }

    func translation(of path: String, among sources: MetalSources) -> MetalTranslation {
        let cache = BuildCache(folder: installation.cacheFolder)
        let text: String? = text(at: path)
        let key: String = BuildCache.key(
            for: ["metal", installation.identity, key(ofTextsAt: [path]), path] + sources.includeFolders + sources.files
        )
        let earlier: Entry? = cache.part(for: key).flatMap { try? JSONDecoder().decode(Entry.self, from: $0) }
        if let earlier, earlier.dependenciesKey == self.key(ofTextsAt: earlier.translation.dependencies) {
            return earlier.translation
        }
        // Clang reads only UTF-8, so it is given the file's text and not its bytes.
        var texts: [URL: String] = [:]
        for other in [path] + drafts.unsaved.map(\.document.path).filter(MetalLibrary.isSource) {
            texts[URL(filePath: other)] = other == path ? text : self.text(at: other)
        }
        let start: Date = .now
        let translation: MetalTranslation = MetalTranslator(searchPath: installation.environment["PATH"] ?? "")
            .translate(
                URL(filePath: path), otherFiles: sources.files.map { URL(filePath: $0) },
                includeFolders: sources.includeFolders.map { URL(filePath: $0) }, unsavedTexts: texts)
        let entry = Entry(translation: translation, dependenciesKey: self.key(ofTextsAt: translation.dependencies))
        // An error may be a missing header or a missing clang, which no key covers. A draft may have changed meanwhile.
        let isLasting: Bool =
            translation.errors.isEmpty && drafts.unsaved.isEmpty && texts.count <= 1 && self.text(at: path) == text
            && !translation.dependencies.contains { FileStamp($0).isNewer(than: start) }
        if isLasting, let data = try? JSONEncoder().encode(entry) { cache.store(part: data, for: key) }
        return translation
    }

    private func key(ofTextsAt paths: [String]) -> String {
        BuildCache.key(for: paths.map { text(at: $0) ?? FileStamp($0).description })
    }
}
