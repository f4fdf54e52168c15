import WhirlSyntax

/// One use of a macro, as the compiler describes it.
struct Expansion: Decodable {
    struct Macro: Decodable {
        let typeName: String
    }

    struct Syntax: Decodable {
        let source: String
    }

    let macro: Macro
    let macroRole: String?
    let declSyntax: Syntax?
    let extendedTypeSyntax: Syntax?
    let conformanceListSyntax: Syntax?

    /// What it expands to. `#Preview` and the markers expand to nothing: the loader finds them in the source.
    var source: String {
        guard let text: String = declSyntax?.source,
            let declaration: Statement = Statement.split(Lexer.tokens(in: text) ?? []).first
        else { return "" }
        return switch (macro.typeName, macroRole) {
        case ("Animatable", "member"): animatableData(of: declaration)
        case ("Animatable", "extension"): animatableConformance
        case ("Entry", "accessor"):
            "{ get { self[\(key(of: declaration)).self] } set { self[\(key(of: declaration)).self] = newValue } }"
        case ("Entry", "peer"): environmentKey(for: declaration, in: text)
        default: ""
        }
    }

    private var animatableConformance: String {
        guard conformanceListSyntax != nil, let type: String = extendedTypeSyntax?.source else { return "" }
        return "extension \(type): nonisolated SwiftUI.Animatable {}"
    }

    private func animatableData(of type: Statement) -> String {
        let names: [String] = Property.all(in: Statement.split(type.block?.children ?? []))
            .filter { $0.declaration.keyword == "var" && !$0.declaration.has("@AnimatableIgnored") }.map(\.name)
        return """
            nonisolated \(type.has("public") ? "public " : "")var animatableData: SwiftUI._AnimatableFields {
                get { SwiftUI._AnimatableFields()\(names.map { ".adding(self.\($0))" }.joined()) }
                set { \(names.enumerated().map { "newValue.copy(\($0), to: &self.\($1))" }.joined(separator: "; ")) }
            }
            """
    }

    private func key(of property: Statement) -> String { "__Key_" + (property.rest.first?.text ?? "") }

    private func environmentKey(for property: Statement, in text: String) -> String {
        let typeAndValue: String = text[
            offsets: (property.rest.first?.range.upperBound ?? 0)..<property.range.upperBound]
        let value: String = property.rest.contains { $0.is("=") } ? "" : " = nil"
        return """
            private struct \(key(of: property)): SwiftUI.EnvironmentKey {
                nonisolated(unsafe) static var defaultValue\(typeAndValue)\(value)
            }
            """
    }
}
