import WhirlSyntax

/// The types and previews that some files declare.
struct Outline {
    struct Preview {
        let file: Int
        let statement: Statement

        var title: String? {
            let first: Token? = statement.rest.first { $0.is("(") }?.children.first
            return first?.kind == .string ? first?.text : nil
        }
    }

    private(set) var types: [DeclaredType] = []
    private(set) var previews: [Preview] = []
    private var indices: [String: Int] = [:]
    private var extensions: [(name: String, statement: Statement)] = []

    /// A file whose brackets do not match declares nothing.
    init(files: [SourceFile]) {
        for (index, file) in files.enumerated() {
            let statements: [Statement] = Statement.split(Lexer.tokens(in: file.text) ?? [])
            previews += statements.filter { $0.keyword == "#Preview" }.map { Preview(file: index, statement: $0) }
            addTypes(in: statements, file: index, scope: "")
        }
        for (name, statement) in extensions {
            if let index: Int = indices[name] { types[index].extensions.append(statement) }
        }
    }

    func type(named name: String) -> DeclaredType? { indices[name].map { types[$0] } }

    /// Those that conform to any of the protocols, directly or through one of the files' own.
    func types(conformingTo protocols: Set<String>) -> [DeclaredType] {
        let conforming: [DeclaredType] = types.filter { !protocols.isDisjoint(with: $0.inheritedNames) }
        let refined: Set<String> = protocols.union(conforming.filter(\.isProtocol).map(\.name))
        return refined == protocols ? conforming.filter { !$0.isProtocol } : types(conformingTo: refined)
    }

    private mutating func addTypes(in statements: [Statement], file: Int, scope: String) {
        for statement in statements
        where ["struct", "class", "enum", "protocol", "extension"].contains(statement.keyword) {
            guard let block: Token = statement.block, scope.isEmpty || !statement.has("private") else { continue }
            let spelling: ArraySlice<Token> = statement.rest.prefix { ![":", "<", "{", "where"].contains($0.text) }
            let name: String = scope + spelling.map(\.text).joined()
            if statement.keyword == "extension" {
                extensions.append((name, statement))
            } else {
                indices[name] = types.count
                types.append(DeclaredType(name: name, file: file, declaration: statement))
            }
            addTypes(in: Statement.split(block.children), file: file, scope: name + ".")
        }
    }
}

struct DeclaredType {
    /// With the names of the types around it.
    let name: String
    let file: Int
    let declaration: Statement
    var extensions: [Statement] = []

    var isProtocol: Bool { declaration.keyword == "protocol" }

    var inheritedNames: [String] {
        ([declaration] + extensions).flatMap { statement in
            let header: ArraySlice<Token> = statement.rest.prefix { !$0.is("{") && !$0.is("where") }
            let start: Int = header.lastIndex { $0.is(":") } ?? header.endIndex
            return header[start...].contains { $0.is(">") } ? [] : header[start...].flatMap(\.words)
        }
    }

    /// Every word inside it.
    var words: Set<String> { Set(([declaration] + extensions).flatMap { $0.block?.words ?? [] }) }

    /// What its initializer must be given; empty when `Name()` will do.
    var requiredArguments: [String] {
        let members: [Statement] = Self.members(of: declaration)
        let initializers: [Statement] = (members + extensions.flatMap(Self.members)).filter {
            $0.keyword == "init" && !$0.has("private")
        }
        var choices: [[String]] = initializers.map { initializer in
            let parameters: [Token] = initializer.rest.first { $0.is("(") }?.children ?? []
            return parameters[...].commaSeparated.filter { !$0.contains { $0.is("=") } }
                .compactMap { $0.first { $0.kind == .word && $0.text.first != "@" }?.text }
        }
        if !members.contains(where: { $0.keyword == "init" }) {
            choices.append(Property.all(in: members).filter { !$0.hasDefault }.map(\.name))
        }
        return choices.min { $0.count < $1.count } ?? []
    }

    var needsArguments: Bool {
        let isGeneric: Bool = declaration.rest.dropFirst().first?.is("<") == true
        return isGeneric || declaration.keyword == "enum" || !requiredArguments.isEmpty
    }

    private static func members(of statement: Statement) -> [Statement] {
        Statement.split(statement.block?.children ?? [])
    }
}
