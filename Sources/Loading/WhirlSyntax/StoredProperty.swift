import SwiftSyntax

/// A stored instance property: a field for `@Animatable` to animate, or an argument of a memberwise initializer.
package struct StoredProperty {
    /// Property wrappers that find their own value.
    private static let selfInitializingWrappers: [String] = ["EnvironmentObject", "Namespace", "FocusState"]

    package let name: TokenSyntax
    package let declaration: VariableDeclSyntax
    /// Whether an initializer may leave the property out.
    package let hasDefault: Bool

    package static func all(in members: [Syntax]) -> [StoredProperty] {
        members.compactMap { $0.as(VariableDeclSyntax.self) }.filter { !$0.modifiers.contains(.static) }.flatMap(all)
    }

    private static func all(in declaration: VariableDeclSyntax) -> [StoredProperty] {
        let isSetByWrapper: Bool =
            selfInitializingWrappers.contains(where: declaration.hasAttribute)
            || declaration.plainAttributes.contains { $0.leftParen != nil && $0.attributeName.baseName != "available" }
        let mayDefaultToNil: Bool = declaration.isMutable && !declaration.hasAttribute("Binding")
        let bindings = Array(declaration.bindings)
        return bindings.indices.filter { bindings[$0].isStored }.flatMap { index in
            // In `var x, y: Int?`, x has the type of y.
            let type: TypeSyntax? = bindings[index...].first { $0.typeAnnotation != nil }?.typeAnnotation?.type
            let isOptional: Bool = [.optionalType, .implicitlyUnwrappedOptionalType].contains(type?.kind)
            let hasDefault: Bool = isSetByWrapper || bindings[index].initializer != nil || mayDefaultToNil && isOptional
            return bindings[index].pattern.tokens(viewMode: .sourceAccurate)
                .filter { $0.parent?.kind == .identifierPattern }
                .map { StoredProperty(name: $0, declaration: declaration, hasDefault: hasDefault) }
        }
    }
}

extension VariableDeclSyntax {
    package var isMutable: Bool { bindingSpecifier.tokenKind == .keyword(.var) }
}

extension PatternBindingSyntax {
    fileprivate var isStored: Bool {
        switch accessorBlock?.accessors {
        case nil: true
        case .accessors(let accessors):
            accessors.allSatisfy { [.keyword(.willSet), .keyword(.didSet)].contains($0.accessorSpecifier.tokenKind) }
        default: false
        }
    }
}
