/// A piece of a file that can be left out if nothing needs it: a statement at the top level, or a member of an extension.
package struct Declaration: Codable, Sendable {
    package enum Kind: String, Codable, Sendable {
        /// A structure, class, actor, enumeration or protocol.
        case type
        case `extension`
        /// What is used without its name: an initializer, a subscript, `callAsFunction` or `appendInterpolation`.
        case implicit
        /// A function, a variable, a type alias or an operator; or, with no names, a statement.
        case other
    }

    package let kind: Kind
    package let range: Range<Int>
    /// The names that it declares. For an implicit member, the first label that a use must give, as in `hex:`.
    package var names: [String] = []
    /// The same for two declarations that could not stand together in one module.
    package var signature: String = ""
    package var isPrivate: Bool = false
    package var isFunction: Bool = false
    /// The type that an extension extends, or that an operator's first operand has. Of `A.B` it is `A`.
    package var owner: String?
    /// Of an extension of `A.B`, `B`.
    package var extendedName: String?
    package var conformances: [String] = []
    /// For an extension, without those of its members.
    package var mentions: Mentions = Mentions()
    package var members: [Declaration] = []

    package init(kind: Kind, range: Range<Int>) {
        self.kind = kind
        self.range = range
    }
}

/// The names that some code uses. Without types to go by, any declaration of such a name may be the one meant.
package struct Mentions: Codable, Sendable {
    /// Types, operators, values with no dot before them, and macros with their `#`.
    package var unqualified: Set<String> = []
    /// Names after a dot, and argument labels with their colons.
    package var members: Set<String> = []
    /// The short string literals, which may name files. Each is cut where it has an interpolation.
    package var strings: Set<[String]> = []
    /// Whether an image's name is known only when the code runs, as in `Image(name)`.
    package var computesImageName: Bool = false

    package init() {}

    /// Whether the name is used, with or without a dot before it.
    package func contains(_ name: String) -> Bool { unqualified.contains(name) || members.contains(name) }

    package mutating func formUnion(_ other: Mentions) {
        unqualified.formUnion(other.unqualified)
        members.formUnion(other.members)
        strings.formUnion(other.strings)
        if other.computesImageName { computesImageName = true }
    }
}
