import SwiftSyntax
import SwiftSyntaxMacros

/// Expands to nothing. The loader looks for `#Preview` and `@Previewable` in the source, and `AnimatableMacro` for
/// `@AnimatableIgnored`.
enum MarkerMacro: DeclarationMacro, PeerMacro {
    static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext)
        -> [DeclSyntax]
    { [] }

    static func expansion(
        of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] { [] }
}
