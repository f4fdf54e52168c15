import WhirlSourceIndex

/// The types that a set of files declares, each joined with its extensions from any of the files.
struct SymbolTable {
    private(set) var types: [DeclaredType] = []
    private var positions: [String: Int] = [:]

    init(files: [FileIndex]) {
        for (file, index) in files.enumerated() {
            for declaration in index.types where declaration.kind != .extension && !declaration.isHidden {
                positions[declaration.name] = types.count
                types.append(DeclaredType(file: file, declaration: declaration))
            }
        }
        for declaration in files.flatMap(\.types) where declaration.kind == .extension {
            if let position: Int = positions[declaration.name] { types[position].extensions.append(declaration) }
        }
    }

    func type(named name: String) -> DeclaredType? { positions[name].map { types[$0] } }

    /// The concrete types that conform to any of the protocols, directly or through a protocol that the files declare.
    func types(conformingTo protocols: Set<String>) -> [DeclaredType] {
        let conforming: [DeclaredType] = types.filter { !protocols.isDisjoint(with: $0.inheritedNames) }
        let refined: Set<String> = protocols.union(conforming.filter(\.isProtocol).map(\.name))
        return refined == protocols ? conforming.filter { !$0.isProtocol } : types(conformingTo: refined)
    }
}
