import WhirlGraphics

/// Better hints than a running scene can give, from what only its source shows.
enum SourceHints {
    /// An `animatableData` whose type is not a `VectorArithmetic` compiles, and Swift takes the default one instead. To
    /// the scene it looks as if there were none.
    static func replacements(for files: [SourceFile]) -> [Notice: Notice] {
        var hints: [Notice: Notice] = [:]
        for file in files where file.text.contains("animatableData") {
            let text: String = file.text
            for match in text.matches(of: /\bvar animatableData\s*:\s*([^{=\r\n]*[^{=\s])/) {
                let owners: [Substring] = text[..<match.range.lowerBound].split(whereSeparator: \.isNewline)
                    .compactMap { line in
                        line.contains("struct ") || line.contains("extension ")
                            ? line.prefixMatch(of: /[\w@ ]*?(?:struct|extension) (\w+)/)?.1 : nil
                    }
                guard let owner: Substring = owners.last else { continue }
                hints[.missingAnimatableData(in: String(owner))] = .hint(
                    "\(owner) jumped: its animatableData is ignored, because \(match.1) is not a VectorArithmetic. Use Double, or an AnimatablePair."
                )
            }
        }
        return hints
    }
}
