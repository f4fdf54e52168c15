extension String {
    /// Reads a C array of characters, which Swift imports as a tuple.
    package init(nullTerminated characters: some BitwiseCopyable) {
        self = withUnsafeBytes(of: characters) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
    }
}
