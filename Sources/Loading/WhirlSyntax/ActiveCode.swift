import SwiftIfConfig
import SwiftSyntax

// SwiftIfConfig's `removingInactive` builds a new tree, in which every offset has moved. These keep the nodes in place.

extension MemberBlockItemListSyntax {
    /// The members, with each `#if` replaced by the members of its active clause.
    package func active(in configuration: some BuildConfiguration) -> [Syntax] {
        flatMap { Syntax($0.decl).active(in: configuration) }
    }
}

extension CodeBlockItemListSyntax {
    /// The statements, with each `#if` replaced by the statements of its active clause.
    package func active(in configuration: some BuildConfiguration) -> [Syntax] {
        flatMap { Syntax($0.item).active(in: configuration) }
    }
}

extension Syntax {
    /// The node itself, or for an `#if` the contents of its active clause.
    package func active(in configuration: some BuildConfiguration) -> [Syntax] {
        guard let conditional: IfConfigDeclSyntax = self.as(IfConfigDeclSyntax.self) else { return [self] }
        return switch conditional.activeClause(in: configuration).clause?.elements {
        case .statements(let statements): statements.active(in: configuration)
        case .decls(let members): members.active(in: configuration)
        default: []
        }
    }
}
