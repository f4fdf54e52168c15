import SwiftIfConfig
import SwiftSyntax
import WhirlSyntax

/// Gathers the names that some code mentions. Strings, attributes' own names and inactive `#if` clauses do not count.
final class IdentifierCollector: ActiveSyntaxVisitor {
    /// In order of first use.
    private(set) var names: [String] = []
    private var seen: Set<String> = []

    override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
        if case .identifier = token.tokenKind, seen.insert(token.unescapedText).inserted {
            names.append(token.unescapedText)
        }
        return .skipChildren
    }

    override func visit(_ node: StringLiteralExprSyntax) -> SyntaxVisitorContinueKind { .skipChildren }

    override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
        if let arguments: AttributeSyntax.Arguments = node.arguments { walk(arguments) }
        return .skipChildren
    }
}
