/// The declaration of a type or a protocol, or an extension of either.
package struct TypeDeclaration: Codable, Sendable {
    package enum Kind: String, Codable, Sendable {
        case `struct`
        case `class`
        case actor
        case `enum`
        case `protocol`
        case `extension`
    }

    package let kind: Kind
    /// Qualified by the enclosing types, as in `Art.Wave`.
    package let name: String
    /// Where the declaration starts, attributes included.
    package let offset: Int
    package var isGeneric: Bool = false
    /// The superclass and the protocols, without their modules or generic arguments.
    package var inheritedNames: [String] = []
    /// The names that the members mention.
    package var identifiers: [String] = []
    /// For each initializer that is not private, the labels of the arguments that have no default. The implicit
    /// memberwise initializer counts.
    package var initializers: [[String]] = []

    package init(kind: Kind, name: String, offset: Int) {
        self.kind = kind
        self.name = name
        self.offset = offset
    }
}
