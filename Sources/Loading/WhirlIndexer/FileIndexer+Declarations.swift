import SwiftSyntax
import WhirlSourceIndex
import WhirlSyntax

extension FileIndexer {
    private static let implicitFunctions: Set<String> = ["callAsFunction", "appendInterpolation"]

    /// - Parameter scope: the header of the extension that the statement is a member of.
    func declaration(of statement: Syntax, scope: String = "") -> Declaration {
        if let group: ExtensionDeclSyntax = statement.as(ExtensionDeclSyntax.self) { return declaration(of: group) }
        let name: String = Self.name(of: statement)
        let function: FunctionDeclSyntax? = statement.as(FunctionDeclSyntax.self)
        let parameters: FunctionParameterListSyntax? =
            (function?.signature ?? statement.as(InitializerDeclSyntax.self)?.signature)?.parameterClause.parameters
            ?? statement.as(SubscriptDeclSyntax.self)?.parameterClause.parameters
        let isImplicit: Bool = parameters != nil && (function == nil || Self.implicitFunctions.contains(name))
        let isType: Bool = statement.isProtocol((any DeclGroupSyntax).self)
        var declaration = Declaration(
            kind: isType ? .type : isImplicit ? .implicit : .other, range: statement.itemRange)
        if isImplicit {
            // A subscript's parameter has a label only if it has two names, and a trailing closure drops its label.
            let first: FunctionParameterSyntax? = parameters?.first.flatMap {
                let isLabelled: Bool = !statement.is(SubscriptDeclSyntax.self) || $0.secondName != nil
                return isLabelled && $0.firstName.text != "_" && $0.defaultValue == nil
                    && !$0.type.compactText.contains("->") ? $0 : nil
            }
            declaration.names = first.map { [$0.firstName.unescapedText + ":"] } ?? []
        } else {
            declaration.names = Self.declaredNames(in: statement)
        }
        if case .binaryOperator = function?.name.tokenKind { declaration.owner = parameters?.first?.type.baseName }
        let modifiers: DeclModifierListSyntax? = statement.asProtocol((any WithModifiersSyntax).self)?.modifiers
        declaration.isPrivate = modifiers.map(Self.isPrivate) ?? false
        declaration.isFunction = function != nil
        declaration.signature =
            "\(scope) \(modifiers?.contains(.static) == true) \(statement.is(OperatorDeclSyntax.self)) \(name) \(declaration.names)"
            + (parameters.map { "(" + $0.map { $0.firstName.text + $0.type.compactText }.joined(separator: ",") } ?? "")
            + (function?.signature.returnClause?.compactText ?? "") + (function?.genericWhereClause?.compactText ?? "")
        declaration.mentions = mentions(in: statement)
        // A type's own members hide any globals of their names.
        for member in statement.asProtocol((any DeclGroupSyntax).self)?.memberBlock.members.active(in: configuration)
            ?? []
        where !member.is(FunctionDeclSyntax.self) {
            declaration.mentions.unqualified.subtract(Self.declaredNames(in: member))
        }
        return declaration
    }

    private func declaration(of group: ExtensionDeclSyntax) -> Declaration {
        var declaration = Declaration(kind: .extension, range: group.itemRange)
        let path: [Substring] = Self.name(of: Syntax(group)).split(separator: ".")
        declaration.owner = path.first { !["SwiftUI", "Swift", "Foundation"].contains($0) }.map(String.init) ?? "Array"
        declaration.extendedName = path.last.map(String.init)
        declaration.conformances = group.inheritanceClause?.inheritedTypes.flatMap { Self.names(in: $0.type) } ?? []
        declaration.isPrivate = Self.isPrivate(group.modifiers)
        let scope: String = group.extendedType.compactText + (group.genericWhereClause?.compactText ?? "")
        if !declaration.conformances.isEmpty { declaration.signature = "\(scope): \(declaration.conformances)" }
        declaration.mentions = mentions(in: group.with(\.memberBlock.members, []))
        declaration.members = group.memberBlock.members.active(in: configuration).map {
            self.declaration(of: $0, scope: scope)
        }
        return declaration
    }

    private func mentions(in node: some SyntaxProtocol) -> Mentions {
        let collector = MentionCollector(viewMode: .sourceAccurate, configuration: configuration)
        collector.walk(node)
        return collector.mentions
    }

    private static func declaredNames(in statement: Syntax) -> [String] {
        guard let variable: VariableDeclSyntax = statement.as(VariableDeclSyntax.self) else {
            return [name(of: statement)].filter { !$0.isEmpty }
        }
        return variable.bindings.flatMap { $0.pattern.tokens(viewMode: .sourceAccurate) }
            .filter { $0.parent?.kind == .identifierPattern }.map(\.unescapedText)
    }

    /// `private(set)` does not count.
    private static func isPrivate(_ modifiers: DeclModifierListSyntax) -> Bool {
        modifiers.contains { $0.detail == nil && ["private", "fileprivate"].contains($0.name.text) }
    }
}
