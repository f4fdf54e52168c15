import WhirlSourceIndex

/// Finds the declarations in a project that some files need, by following the names that they mention: tree shaking.
///
/// It goes by names alone, so it may keep more than is needed. Where two files declare the same thing, as loose examples
/// and an app's several targets do, the earlier file's counts.
struct DependencyResolver {
    /// Types that code can use without naming them, through literals and inference.
    private static let ambientTypes: Set<String> = [
        "Angle", "AnimatablePair", "Animation", "AnyTransition", "Array", "BinaryFloatingPoint", "BinaryInteger",
        "Binding",
        "Bool", "CGFloat", "CGPoint", "CGRect", "CGSize", "CGVector", "Character", "ClosedRange", "Collection", "Color",
        "Date", "DefaultStringInterpolation", "Dictionary", "Double", "EdgeInsets", "Float", "Font", "Gradient", "Int",
        "LocalizedStringKey", "MutableCollection", "Optional", "RandomAccessCollection", "Range", "Sequence", "Set",
        "String", "StringProtocol", "UnitPoint", "URL", "UUID", "View",
    ]

    /// A declaration that is yet to be found needed.
    private struct Candidate {
        let file: Int
        let declaration: Declaration
        /// The extension that it is a member of.
        var parent: Declaration?
    }

    private let files: [FileIndex]
    private var candidates: [Candidate] = []
    /// The types that the files declare.
    private(set) var ownTypes: Set<String> = []
    /// What the needed declarations mention.
    private(set) var mentions: Mentions
    private var mentionsByFile: [Mentions]
    /// For each file, where each needed declaration starts.
    private var kept: [Set<Int>]

    /// - Parameters:
    ///   - rootCount: how many files, from the first, are kept whole.
    ///   - mentions: any names that are needed besides theirs.
    init(files: [FileIndex], rootCount: Int, mentions: Mentions = Mentions()) {
        self.files = files
        self.mentions = mentions
        mentionsByFile = files.map { _ in Mentions() }
        kept = files.map { _ in [] }
        gatherCandidates(rootCount: rootCount)
        while case let needed = candidates.partition(by: isNeeded), needed < candidates.count {
            for candidate in candidates[needed...] { keep(candidate) }
            candidates.removeSubrange(needed...)
        }
    }

    /// The ranges to leave out of a file, or nil if none of it is needed.
    func unneededRanges(inFile file: Int) -> [Range<Int>]? {
        guard !kept[file].isEmpty else { return nil }
        func unneeded(_ declaration: Declaration) -> [Range<Int>] {
            kept[file].contains(declaration.range.lowerBound)
                ? declaration.members.flatMap(unneeded) : [declaration.range]
        }
        return files[file].isBalanced ? files[file].declarations.flatMap(unneeded) : []
    }

    private mutating func gatherCandidates(rootCount: Int) {
        var signatures: Set<String> = []
        for (file, index) in files.enumerated() {
            func isRepeat(_ declaration: Declaration) -> Bool {
                file >= rootCount && !declaration.isPrivate && signatures.contains(declaration.signature)
            }
            // The extensions beside a type that lost to its namesake are not meant for the namesake.
            let lost: Set<String> = Set(index.declarations.filter { $0.kind == .type && isRepeat($0) }.flatMap(\.names))
            let all: [Candidate] = index.declarations.filter { !isRepeat($0) && !lost.contains($0.owner ?? "") }.flatMap
            { outer in
                [Candidate(file: file, declaration: outer)]
                    + outer.members.filter { outer.isPrivate || !isRepeat($0) }.map {
                        Candidate(file: file, declaration: $0, parent: outer)
                    }
            }
            for candidate in all {
                let declaration: Declaration = candidate.declaration
                if declaration.kind == .type, candidate.parent == nil { ownTypes.formUnion(declaration.names) }
                if !declaration.isPrivate, candidate.parent?.isPrivate != true, !declaration.signature.isEmpty {
                    signatures.insert(declaration.signature)
                }
                if file < rootCount { keep(candidate) } else { candidates.append(candidate) }
            }
        }
    }

    private mutating func keep(_ candidate: Candidate) {
        for declaration in [candidate.declaration, candidate.parent].compactMap(\.self)
        where kept[candidate.file].insert(declaration.range.lowerBound).inserted {
            var names: Mentions = declaration.mentions
            // A kept type is in use, and so brings its extensions.
            if declaration.kind == .type { names.unqualified.formUnion(declaration.names) }
            mentions.formUnion(names)
            mentionsByFile[candidate.file].formUnion(names)
        }
    }

    private func isNeeded(_ candidate: Candidate) -> Bool {
        let declaration: Declaration = candidate.declaration
        let isPrivate: Bool = declaration.isPrivate || candidate.parent?.isPrivate == true
        let seen: Mentions = isPrivate ? mentionsByFile[candidate.file] : mentions
        guard let owner: String = (candidate.parent ?? declaration).owner else {
            return declaration.names.contains(where: seen.unqualified.contains)
        }
        let isOwnerNamed: Bool = mentions.unqualified.contains(owner)
        // Any member of a project's own type may be what a protocol requires.
        if ownTypes.contains(owner) { return isOwnerNamed }
        let isOwnerInUse: Bool = isOwnerNamed || Self.ambientTypes.contains(owner)
        if let parent: Declaration = candidate.parent, !parent.conformances.isEmpty {
            return kept[candidate.file].contains(parent.range.lowerBound)
        }
        switch declaration.kind {
        case .extension:
            let own: [String] = declaration.conformances.filter(ownTypes.contains)
            return isOwnerInUse && !declaration.conformances.isEmpty
                && (own.isEmpty || own.contains(where: mentions.unqualified.contains))
        case .implicit: return isOwnerInUse && declaration.names.allSatisfy(seen.members.contains)
        case .type, .other:
            return (isOwnerInUse || !AppleAPI.isFrameworkClass(owner))
                && declaration.names.contains { seen.unqualified.contains($0) || seen.members.contains($0) }
        }
    }
}
