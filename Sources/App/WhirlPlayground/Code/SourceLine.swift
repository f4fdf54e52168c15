import WhirlSourceIndex

/// A line of one of a scene's files.
struct SourceLine: Hashable {
    let path: String
    let number: Int

    /// Such as "Home.swift:45".
    var text: String { "\(path.split(separator: "/").last ?? ""):\(number)" }
}

extension SourceLine {
    init(_ place: SourcePlace) {
        self.init(path: place.path, number: place.line)
    }
}

extension Draft {
    /// - Parameter offset: in the file as it was read.
    func line(at offset: Int) -> SourceLine { SourceLine(path: document.path, number: document.lines.line(at: offset)) }
}
