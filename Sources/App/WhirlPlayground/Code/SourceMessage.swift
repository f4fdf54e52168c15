/// An error or a warning at a line of a file.
struct SourceMessage: Hashable {
    let path: String
    let line: Int
    let text: String
    let isError: Bool

    /// Those in a compiler's report or a crash's, without their notes and quoted source.
    static func all(in report: String) -> [SourceMessage] {
        report.split(separator: "\n").compactMap { line in
            guard
                let match = line.wholeMatch(
                    of: /(.+?):(\d+)(?::\d+)?: (error: |warning: |(?=the scene ))(.+?)(?: \[#\S+\])?/),
                let number = Int(match.2)
            else { return nil }
            return SourceMessage(
                path: String(match.1), line: number, text: String(match.4), isError: match.3 != "warning: ")
        }
    }
}
