/// A stored property of each instance of a type.
package struct Property: Sendable {
    package let name: String
    package let declaration: Statement
    /// Whether an initializer may leave it out.
    package let hasDefault: Bool

    /// Wrappers that need no initial value.
    private static let selfSufficient: [String] = ["@EnvironmentObject", "@Namespace", "@FocusState"]

    package static func all(in members: [Statement]) -> [Property] {
        members.filter { ["var", "let"].contains($0.keyword) && !$0.has("static") && isStored($0) }.flatMap(all)
    }

    private static func isStored(_ declaration: Statement) -> Bool {
        guard let block: Token = declaration.block, !declaration.rest.contains(where: { $0.is("=") }) else {
            return true
        }
        return ["willSet", "didSet"].contains(block.children.first?.text)
    }

    private static func all(in declaration: Statement) -> [Property] {
        let prefix: ArraySlice<Token> = declaration.prefix
        let wrapperHasArguments: Bool = zip(prefix, prefix.dropFirst()).contains {
            $0.text.first == "@" && !$0.is("@available") && $1.is("(")
        }
        let isSupplied: Bool = wrapperHasArguments || selfSufficient.contains(where: declaration.has)
        let mayBeNil: Bool = declaration.keyword == "var" && !declaration.has("@Binding")
        return declaration.rest.commaSeparated.map { binding in
            let isOptional: Bool = ["?", "!"].contains(binding.last { !$0.is("{") }?.text)
            return Property(
                name: binding[binding.startIndex].text, declaration: declaration,
                hasDefault: isSupplied || binding.contains { $0.is("=") } || mayBeNil && isOptional)
        }
    }
}

extension ArraySlice<Token> {
    /// Splits at the commas that are not between angle brackets.
    package var commaSeparated: [ArraySlice<Token>] {
        var depth: Int = 0
        return split { token in
            if token.is("<") { depth += 1 } else if token.is(">"), depth > 0 { depth -= 1 }
            return depth == 0 && token.is(",")
        }
    }
}
