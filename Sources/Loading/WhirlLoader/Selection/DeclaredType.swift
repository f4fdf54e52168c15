import WhirlSourceIndex

/// One of the user's types, with its extensions.
struct DeclaredType {
    /// The position of the declaring file among the user's files.
    let file: Int
    let declaration: TypeDeclaration
    var extensions: [TypeDeclaration] = []

    var name: String { declaration.name }
    var isProtocol: Bool { declaration.kind == .protocol }
    var inheritedNames: [String] { parts.flatMap(\.inheritedNames) }

    /// The names that the type's members mention.
    var identifiers: Set<String> { Set(parts.flatMap(\.identifiers)) }

    /// The labels that the least demanding initializer requires; empty when `Name()` compiles.
    var requiredArguments: [String] { parts.flatMap(\.initializers).min { $0.count < $1.count } ?? [] }

    var needsArguments: Bool { declaration.isGeneric || declaration.kind == .enum || !requiredArguments.isEmpty }

    private var parts: [TypeDeclaration] { [declaration] + extensions }
}
