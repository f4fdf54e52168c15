import SwiftIfConfig
import SwiftSyntax
import WhirlSourceIndex
import WhirlSyntax

/// Gathers the names that some code uses, as opposed to those that it declares. Inactive `#if` clauses do not count.
final class MentionCollector: ActiveSyntaxVisitor {
    /// In bytes. No file's name is longer.
    private static let stringLimit: Int = 255

    private(set) var mentions: Mentions = Mentions()

    override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
        switch token.tokenKind {
        case .binaryOperator, .prefixOperator, .postfixOperator: mentions.unqualified.insert(token.text)
        case .identifier: add(token)
        default: break
        }
        return .skipChildren
    }

    override func visitPost(_ node: StringLiteralExprSyntax) {
        let parts: [String] = node.fixedParts
        // A string of nothing but interpolations, such as "\(count)", would name every file.
        guard parts.contains(where: { !$0.isEmpty }), parts.joined().utf8.count <= Self.stringLimit else { return }
        mentions.strings.insert(parts)
    }

    /// Notes the calls that load a file by a name which is not written out.
    override func visitPost(_ node: LabeledExprListSyntax) {
        guard let first: LabeledExprSyntax = node.first,
            let call: FunctionCallExprSyntax = node.parent?.as(FunctionCallExprSyntax.self),
            first.expression.as(StringLiteralExprSyntax.self)?.fixedParts.count != 1
        else { return }
        switch first.label?.text {
        case "forResource":
            let ending: [String]? = node.dropFirst().first?.expression.as(StringLiteralExprSyntax.self)?.fixedParts
            if let ending, ending.count == 1 { mentions.strings.insert(["", "." + ending[0]]) }
        case nil, "decorative", "named":
            let callee: String? = call.calledExpression.lastToken(viewMode: .sourceAccurate)?.text
            // `Image(.heart)` is in a catalogue.
            guard callee == "Image" || callee == "UIImage",
                first.expression.firstToken(viewMode: .sourceAccurate)?.tokenKind != .period
            else { return }
            mentions.computesImageName = true
        default: break
        }
    }

    private func add(_ token: TokenSyntax) {
        let name = String(token.unescapedText.trimmingPrefix("$"))
        switch token.parent?.kind {
        case .declReferenceExpr:
            let isMember: Bool =
                token.parent?.keyPathInParent == \MemberAccessExprSyntax.declName
                || token.parent?.parent?.kind == .keyPathPropertyComponent
            if isMember { mentions.members.insert(name) } else { mentions.unqualified.insert(name) }
        case .macroExpansionExpr, .macroExpansionDecl: mentions.unqualified.insert("#" + name)
        case .memberType: mentions.members.insert(name)
        case .labeledExpr, .declNameArgument: mentions.members.insert(name + ":")
        case .identifierType, .operatorPrecedenceAndTypes, .precedenceGroupName: mentions.unqualified.insert(name)
        default: break
        }
    }
}

extension StringLiteralExprSyntax {
    /// The text before, between and after the interpolations.
    fileprivate var fixedParts: [String] {
        segments.reduce(into: [""]) { parts, segment in
            switch segment {
            case .stringSegment(let piece): parts[parts.count - 1] += piece.content.text
            default: parts.append("")
            }
        }
    }
}
