import WhirlSourceIndex

/// Rules out the files that cannot declare a name, because parsing a project of a thousand files takes seconds.
///
/// It only saves time: the parser's index decides what is compiled. So it may let a file through for nothing, but must
/// never hold back one that `DependencyResolver` would take something from.
struct DeclarationFilter {
    private static let keywords: Set<String> = [
        "struct", "class", "enum", "protocol", "actor", "typealias", "precedencegroup", "macro", "operator", "func",
        "var", "let", "extension",
    ]
    private static let implicitMembers: Set<String> = ["init", "subscript", "callAsFunction", "appendInterpolation"]

    private var globals: Set<String> = []
    private var extendedTypes: Set<String> = []
    private var extensionMembers: Set<String> = []
    /// Whether there may be something that code uses without naming it, such as an operator or a conformance.
    private var passesAlways: Bool = false

    init(_ text: String) {
        var skimmer = SourceSkimmer(text)
        var isInExtension = false
        var keyword = ""
        var previous = ""
        while let token: SourceSkimmer.Token = skimmer.next(withinBraces: isInExtension ? 1 : 0) {
            defer { previous = token.text }
            let isBinding: Bool = keyword == "var" || keyword == "let"
            let isName: Bool = previous == keyword || isBinding && previous == "," && token.parentheses == 0
            if isName, !keyword.isEmpty, keyword != "extension" { add(token) }
            if token.text == "{", token.braces == 0 { isInExtension = keyword == "extension" }
            if token.text == "{", keyword == "extension" { keyword = "" }
            if Self.keywords.contains(token.text), previous != "." {
                keyword = token.text
            } else if keyword == "extension" {
                if token.text == ":" { passesAlways = true }
                extendedTypes.insert(token.text)
            }
            if token.braces == 1, previous != ".", Self.implicitMembers.contains(token.text) { passesAlways = true }
        }
        if !skimmer.isCertain { passesAlways = true }
    }

    /// - Parameter types: the project's own types that are in use, whose extensions are all needed.
    func mayDeclare(anyOf mentions: Mentions, orExtend types: Set<String> = []) -> Bool {
        passesAlways || !extendedTypes.isDisjoint(with: types) || globals.contains(where: mentions.unqualified.contains)
            || extensionMembers.contains(where: mentions.contains)
    }

    /// - Parameter token: stands where a declaration has its name. If it is no word, it is an operator or a tuple.
    private mutating func add(_ token: SourceSkimmer.Token) {
        if !token.isWord {
            passesAlways = true
        } else if token.braces == 0 {
            globals.insert(token.text)
        } else {
            extensionMembers.insert(token.text)
        }
    }
}
