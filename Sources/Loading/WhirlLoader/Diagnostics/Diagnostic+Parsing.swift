import WhirlSourceIndex

extension Diagnostic {
    /// Reads what `swiftc -diagnostic-style llvm` wrote. Each note joins the error or the warning before it.
    static func all(inCompilerOutput output: String) -> [Diagnostic] {
        let lines: [Substring.UTF8View] = output.utf8.split(
            separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        var flat: [Diagnostic] = []
        // Footnotes give the web pages of groups of diagnostics.
        for (index, line) in lines.enumerated() where !line.isEmpty && !line.starts(with: "[#".utf8) {
            // A quoted line of source may look like anything, but has marks beneath it.
            let isSource: Bool = index + 1 < lines.count && isMarks(lines[index + 1])
            if !isSource, let diagnostic = Diagnostic(headline: line) {
                flat.append(diagnostic)
            } else if flat.isEmpty {
                flat.append(Diagnostic(String(Substring(line))))
            } else {
                flat[flat.count - 1].excerpt.append(String(Substring(line)))
            }
        }
        return flat.reduce(into: []) { all, next in
            if next.severity == .note, !all.isEmpty { all[all.count - 1].notes.append(next) } else { all.append(next) }
        }
    }

    /// With no place, as from the linker, the whole line is the message.
    private init?(headline: Substring.UTF8View) {
        let fields: [Substring] = headline.split(separator: UInt8(ascii: ":"), omittingEmptySubsequences: false)
            .map(Substring.init)
        guard let (label, severity): (Int, Severity) = Self.severity(among: fields) else { return nil }
        guard label >= 3, let line = Int(fields[label - 2]), let column = Int(fields[label - 1]) else {
            self.init(String(Substring(headline)), severity: severity)
            return
        }
        var message: Substring = fields[(label + 1)...].joined(separator: ":").dropFirst()
        if message.hasSuffix("]"), let group: Range<Substring.Index> = message.ranges(of: " [#").last {
            message = message[..<group.lowerBound]
        }
        let place = Place(path: fields[..<(label - 2)].joined(separator: ":"), line: line, column: column)
        self.init(String(message), severity: severity, at: place)
    }

    private static func severity(among fields: [Substring]) -> (index: Int, Severity)? {
        for (index, field) in fields.dropLast().enumerated() {
            let word = String(field.drop { $0 == " " })
            if let severity = Severity(rawValue: word), severity != .crash { return (index, severity) }
        }
        return nil
    }

    private static func isMarks(_ line: Substring.UTF8View) -> Bool {
        line.contains(UInt8(ascii: "^")) && line.allSatisfy(" ^~".utf8.contains)
    }
}
