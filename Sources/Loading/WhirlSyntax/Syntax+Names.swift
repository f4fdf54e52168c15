import SwiftSyntax

extension TokenSyntax {
    /// The text without backticks.
    package var unescapedText: String { identifier?.name ?? text }
}

extension TypeSyntax {
    /// The type's own name, without its module or generic arguments: `State` for `SwiftUI.State<Int>`.
    package var baseName: String? {
        (self.as(IdentifierTypeSyntax.self)?.name ?? self.as(MemberTypeSyntax.self)?.name)?.unescapedText
    }
}

extension WithAttributesSyntax {
    /// The attributes, apart from those inside `#if`.
    package var plainAttributes: [AttributeSyntax] { attributes.compactMap { $0.as(AttributeSyntax.self) } }

    /// - Parameter name: without the `@`.
    package func hasAttribute(_ name: String) -> Bool { plainAttributes.contains { $0.attributeName.baseName == name } }
}

extension DeclModifierListSyntax {
    package func contains(_ keyword: Keyword) -> Bool { contains { $0.name.tokenKind == .keyword(keyword) } }
}
