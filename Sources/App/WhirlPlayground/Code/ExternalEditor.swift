/// Opens the user's own editor at a line.
enum ExternalEditor {
    /// The editors that take `FILE:LINE`, with the options that must come before it. All others take `+LINE FILE`.
    private static let options: [String: [String]] = [
        "code": ["--goto"], "code-insiders": ["--goto"], "codium": ["--goto"], "cursor": ["--goto"], "subl": [],
        "zed": [],
        "zeditor": [], "hx": [], "kate": [],
    ]

    /// The arguments for `sh`. As for git, the variable is a command of the shell's. The path stays one argument.
    static func arguments(for line: SourceLine, environment: [String: String]) -> [String] {
        let path: String = URL(filePath: line.path).absoluteURL.path
        guard
            let editor: String = [environment["VISUAL"], environment["EDITOR"]].compactMap(\.self).first(where: {
                !$0.isEmpty
            })
        else {
            return ["-c", #"exec xdg-open "$@""#, "sh", path]
        }
        let name = String(editor.prefix { $0 != " " }.split(separator: "/").last ?? "")
        let place: [String] = options[name].map { $0 + ["\(path):\(line.number)"] } ?? ["+\(line.number)", path]
        return ["-c", editor + #" "$@""#, "sh"] + place
    }

    /// The editor outlives the window. It has the window's terminal, if it needs one.
    /// - Parameter onFailure: called on the main actor with the exit status, unless that is 0.
    static func open(_ line: SourceLine, onFailure: @escaping @MainActor (Int32) -> Void) throws {
        let process = Process()
        process.executableURL = URL(filePath: "/bin/sh")
        process.arguments = arguments(for: line, environment: ProcessInfo.processInfo.environment)
        process.terminationHandler = { ended in
            let status: Int32 = ended.terminationStatus
            guard status != 0 else { return }
            DispatchQueue.main.async {
                onFailure(status)
                Playground.wake()
            }
        }
        try process.run()
    }
}
