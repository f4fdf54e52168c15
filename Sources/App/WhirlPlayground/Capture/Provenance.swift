/// The command that makes an export, as the file itself records it. Files get passed around, so it has none of the
/// user's folders, and none of the text that was typed into the scene.
package struct Provenance {
    private let words: [String]

    /// - Parameters:
    ///   - areBundled: whether the targets are names of scenes, and not paths.
    ///   - options: those of `whirl render`, each apart from its value.
    ///   - typedLabels: the text fields that a `--vary` fills in.
    package init(targets: [String], areBundled: Bool, options: [String], typedLabels: Set<String> = []) {
        func name(of path: Substring) -> String { String(path.split(separator: "/").last ?? path) }
        var words: [String] = targets.map { !areBundled && Self.isFolder($0) ? "." : name(of: $0[...]) }
        for argument in options {
            let label = String(argument.prefix { $0 != "=" })
            if words.last == "--set", let match = argument.wholeMatch(of: /(.+)(:\d+:\d+=[^=]+)/) {
                words.append(name(of: match.1) + match.2)
            } else if words.last == "--type" {
                words.append(label + "=…" + (argument.firstMatch(of: /@[\d.]+$/)?.0 ?? ""))
            } else {
                words.append(words.last == "--vary" && typedLabels.contains(label) ? label + "=…" : argument)
            }
        }
        self.words = words
    }

    /// - Parameter seed: that of the scene's random numbers, if it drew any.
    func command(seed: UInt64?) -> String {
        let hasSeed: Bool = zip(words, words.dropFirst()).contains {
            $0 == "--seed" || $0 == "--vary" && $1.hasPrefix("seed=")
        }
        let chosen: [String] = seed.flatMap { hasSeed ? nil : ["--seed", "\($0)"] } ?? []
        return (["whirl", "render"] + words + chosen).map(\.quotedForShell).joined(separator: " ")
    }

    private static func isFolder(_ path: String) -> Bool {
        URL(filePath: path, directoryHint: .checkFileSystem).hasDirectoryPath
    }
}
