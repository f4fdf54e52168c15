/// The compiler's errors, told apart into the user's mistakes and uses of Apple's API that Whirl lacks.
struct CompilerReport {
    private static let lineLimit: Int = 60

    /// One error, with its source line and its notes.
    private struct Diagnostic {
        /// Such as `Wave.swift:3:14`.
        let place: Substring
        let message: Substring
        var lines: [Substring]

        var path: String { String(place.replacing(/:\d+:\d+$/, with: "")) }

        /// The name of a type, a function or an attribute that was not found.
        var unknownName: String? {
            message.firstMatch(of: /^(?:cannot find (?:type )?|unknown attribute |no macro named )'(\w+)'/).map {
                String($0.1)
            }
        }

        var unknownModule: String? { message.firstMatch(of: /^no such module '(\w+)'/).map { String($0.1) } }

        var unknownMember: (type: String, name: String)? {
            message.firstMatch(of: /type '(?:some |any )?(\w*).*' has no member '(\w+)'/).map {
                (String($0.1), String($0.2))
            }
        }
    }

    private let text: String
    private var diagnostics: [Diagnostic] = []

    init(_ text: String) {
        self.text = text
        for line in text.split(separator: "\n") {
            if let range: Range<Substring.Index> = line.firstRange(of: ": error: ") {
                diagnostics.append(
                    Diagnostic(place: line[..<range.lowerBound], message: line[range.upperBound...], lines: [line]))
            } else if !diagnostics.isEmpty {
                diagnostics[diagnostics.count - 1].lines.append(line)
            }
        }
    }

    /// The modules, types, functions and members that were not found.
    var unknownNames: Set<String> {
        Set(diagnostics.compactMap { $0.unknownModule ?? $0.unknownName ?? $0.unknownMember?.name })
    }

    /// The errors, without those that say only that the type checker gave up.
    var textWithoutTimeouts: String {
        diagnostics.filter { !$0.message.contains("in reasonable time") }.flatMap(\.lines).joined(separator: "\n")
    }

    /// The report for the user. If Whirl lacks something, that comes first, and of the other errors only those stay that
    /// cannot follow from it: names that are not Apple's.
    /// - Parameter missingFrameworks: by a file's path, what it imports that Whirl lacks.
    func explained(missingFrameworks: [String: [String]]) -> String {
        var lacks: [(what: String, diagnostic: Diagnostic)] = []
        var mistakes: [Diagnostic] = []
        // Files in which a class or an extension of something that is missing has lost its inherited names.
        var orphaned: Set<String> = []
        for diagnostic in diagnostics {
            if let what: String = Self.lack(in: diagnostic, frameworks: missingFrameworks[diagnostic.path] ?? []) {
                if !lacks.contains(where: { $0.what == what }) { lacks.append((what, diagnostic)) }
                if diagnostic.lines.dropFirst().first?.contains(#/\b(class|extension) /#) == true {
                    orphaned.insert(diagnostic.path)
                }
            } else if let name: String = diagnostic.unknownName, !AppleAPI.followers.contains(name) {
                mistakes.append(diagnostic)
            }
        }
        // UIKit's classes are named only because of the wrapped view.
        if lacks.contains(where: { $0.what == AppleAPI.wrappedViews }) {
            lacks.removeAll { $0.what.contains(/^Apple's (UI|CA)/) }
        }
        mistakes.removeAll { orphaned.contains($0.path) || missingFrameworks[$0.path] == nil }
        let lines: [Substring] =
            lacks.isEmpty
            ? text.split(separator: "\n")
            : lacks.flatMap { ["\($1.place): error: Whirl lacks \($0)"] + $1.lines.dropFirst().prefix(2) }
                + mistakes.flatMap(\.lines)
        return (lines.prefix(Self.lineLimit) + (lines.count > Self.lineLimit ? ["…"] : [])).joined(separator: "\n")
    }

    /// What Whirl lacks, in words, or nil if the error does not show that.
    private static func lack(in diagnostic: Diagnostic, frameworks: [String]) -> String? {
        let imported: String? = frameworks.isEmpty ? nil : Set(frameworks).sorted().joined(separator: " and ")
        if let module: String = diagnostic.unknownModule {
            return "the module \(module): it compiles only packages whose sources are in the project"
        }
        if diagnostic.message.hasPrefix("'URLSession'") { return "Apple's URLSession" }
        if diagnostic.message.contains("Objective-C") { return "Objective-C" }
        if let name: String = diagnostic.unknownName {
            // A framework's names start with a capital, unlike most slips of the pen.
            return AppleAPI.description(ofType: name, imported: name.first?.isUppercase == true ? imported : nil)
        }
        guard let (type, name): (String, String) = diagnostic.unknownMember else { return nil }
        return AppleAPI.description(ofMember: name, of: type)
            ?? frameworks.first { $0.lowercased().hasPrefix(name.prefix(while: \.isLowercase)) }
    }
}
