extension [SourceFile] {
    /// Replaces the names of a `GeneratedModule`'s copies with the user's paths, in a compiler's or a crash's message.
    func restoringPaths(in message: String) -> String {
        message.replacing(/(?:[\w.\/]*\/)?whirl-source-(\d+)\.swift/) { match in
            Int(match.1).flatMap { indices.contains($0) ? self[$0].path : nil } ?? String(match.0)
        }
    }
}
