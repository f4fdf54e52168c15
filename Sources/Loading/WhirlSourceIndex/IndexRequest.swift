/// What the loader sends the indexer for each file.
package struct IndexRequest: Codable, Sendable {
    package enum Subject: Int, Codable, Sendable {
        /// Answered by a `FileIndex`.
        case index
        /// Answered by a `SourceOutline`, without its highlights or with them.
        case literals, outline
    }

    package var subject: Subject = .index
    package let source: String
    /// Such as "6.3.1", for `#if compiler(…)`.
    package let compilerVersion: String
    /// Whether `os(iOS)` holds, in place of `os(Linux)`.
    package let isForDevice: Bool

    package init(source: String, compilerVersion: String, isForDevice: Bool) {
        self.isForDevice = isForDevice
        self.source = source
        self.compilerVersion = compilerVersion
    }
}
