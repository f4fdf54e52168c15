import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros
import WhirlSyntax

/// Expands `@Entry` to a key that holds the property's default, and accessors that use the key.
enum EntryMacro: AccessorMacro, PeerMacro {
    /// Formatting would indent the user's default value, which may be a multi-line string.
    static var formatMode: FormatMode { .disabled }

    static func expansion(
        of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [AccessorDeclSyntax] {
        guard let key: String = entry(in: declaration)?.key else { return [] }
        return ["get { self[\(raw: key).self] }", "set { self[\(raw: key).self] = newValue }"]
    }

    static func expansion(
        of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        guard let (key, binding): (String, PatternBindingSyntax) = entry(in: declaration) else { return [] }
        let type: String = binding.typeAnnotation?.trimmedDescription ?? ""
        let value: String = binding.initializer?.value.trimmedDescription ?? "nil"
        return [
            """
            private struct \(raw: key): SwiftUI.EnvironmentKey, SwiftUI.ContainerValueKey {
            nonisolated(unsafe) static var defaultValue\(raw: type) = \(raw: value)
            }
            """
        ]
    }

    /// Nil for anything but a property, where the compiler refuses an accessor macro itself.
    private static func entry(in declaration: some DeclSyntaxProtocol) -> (key: String, binding: PatternBindingSyntax)?
    {
        guard let binding: PatternBindingSyntax = declaration.as(VariableDeclSyntax.self)?.bindings.first,
            let name: TokenSyntax = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier
        else { return nil }
        return ("__Key_" + name.unescapedText, binding)
    }
}
