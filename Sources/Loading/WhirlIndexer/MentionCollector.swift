import SwiftIfConfig
import SwiftSyntax
import WhirlSourceIndex
import WhirlSyntax

/// Gathers the names that some code uses, as opposed to those that it declares. Inactive `#if` clauses do not count.
final class MentionCollector: ActiveSyntaxVisitor {
    private(set) var mentions: Mentions = Mentions()

    override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
        switch token.tokenKind {
        case .binaryOperator, .prefixOperator, .postfixOperator: mentions.unqualified.insert(token.text)
        case .identifier: add(token)
        default: break
        }
        return .skipChildren
    }

    private func add(_ token: TokenSyntax) {
        let name = String(token.unescapedText.trimmingPrefix("$"))
        switch token.parent?.kind {
        case .declReferenceExpr:
            let isMember: Bool =
                token.parent?.keyPathInParent == \MemberAccessExprSyntax.declName
                || token.parent?.parent?.kind == .keyPathPropertyComponent
            if isMember { mentions.members.insert(name) } else { mentions.unqualified.insert(name) }
        case .memberType: mentions.members.insert(name)
        case .labeledExpr, .declNameArgument: mentions.members.insert(name + ":")
        case .identifierType, .operatorPrecedenceAndTypes, .precedenceGroupName: mentions.unqualified.insert(name)
        default: break
        }
    }
}
