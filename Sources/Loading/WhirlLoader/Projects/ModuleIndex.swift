import WhirlSourceIndex

/// What the code of one compilation declares and uses, without the parts of its files that are left out.
struct ModuleIndex: Sendable {
    private(set) var mentions: Mentions
    /// By a file's path.
    private(set) var types: [String: [TypeDeclaration]] = [:]
    /// The paths of the files that use `#filePath`, or `#file`, which in Swift 5 is the same.
    private(set) var filesUsingTheirPaths: Set<String> = []
    /// What is declared at the top level.
    private(set) var globals: Set<String> = []
    /// The properties and types that extensions add, by the name of what they extend.
    private var addedMembers: [String: Set<String>] = [:]

    /// - Parameter mentions: those of any code that is in no file.
    init(_ parts: [(file: IndexedFile, omitted: [Range<Int>])] = [], mentions: Mentions = Mentions()) {
        self.mentions = mentions
        for (file, omitted) in parts { add(file, without: Set(omitted)) }
    }

    func members(addedTo type: String) -> Set<String> { addedMembers[type] ?? [] }

    private mutating func add(_ file: IndexedFile, without omitted: Set<Range<Int>>) {
        var used = Mentions()
        for declaration in file.index.declarations where !omitted.contains(declaration.range) {
            used.formUnion(declaration.mentions)
            globals.formUnion(declaration.names)
            for member in declaration.members where !omitted.contains(member.range) {
                used.formUnion(member.mentions)
                guard let type: String = declaration.extendedName, !member.isFunction else { continue }
                addedMembers[type, default: []].formUnion(member.names)
            }
        }
        mentions.formUnion(used)
        if used.contains("#filePath") || used.contains("#file") { filesUsingTheirPaths.insert(file.source.path) }
        types[file.source.path] = file.index.types.filter { type in !omitted.contains { $0.contains(type.offset) } }
    }
}
