import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros
import WhirlSyntax

/// Expands `@Animatable` to a conformance, and an `animatableData` made of the type's stored variables.
enum AnimatableMacro: MemberMacro, ExtensionMacro {
    static func expansion(
        of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
        conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
    ) throws -> [DeclSyntax] {
        guard let configuration: SceneBuildConfiguration = context.buildConfiguration.map({ .init(base: $0) }) else {
            throw MacroExpansionErrorMessage("@Animatable needs the Swift 6.3 compiler or a later one")
        }
        let names: [String] = StoredProperty.all(in: declaration.memberBlock.members.active(in: configuration))
            .filter { $0.declaration.isMutable && !$0.declaration.hasAttribute("AnimatableIgnored") }.map(\.name.text)
        let access: String = declaration.modifiers.contains(.public) ? "public " : ""
        let reads: [String] = names.map { ".adding(self.\($0))" }
        let writes: [String] = names.enumerated().map { "newValue.copy(\($0), to: &self.\($1))" }
        return [
            """
            nonisolated \(raw: access)var animatableData: SwiftUI._AnimatableFields {
                get { SwiftUI._AnimatableFields()\(raw: reads.joined()) }
                set { \(raw: writes.joined(separator: "; ")) }
            }
            """
        ]
    }

    static func expansion(
        of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
        providingExtensionsOf type: some TypeSyntaxProtocol, conformingTo protocols: [TypeSyntax],
        in context: some MacroExpansionContext
    ) throws -> [ExtensionDeclSyntax] {
        // The compiler lists only the conformances that the type lacks.
        protocols.isEmpty
            ? [] : [try ExtensionDeclSyntax("extension \(type.trimmed): nonisolated SwiftUI.Animatable {}")]
    }
}
