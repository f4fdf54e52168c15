import WhirlLookUps
import WhirlSourceIndex

/// Compiles a module for the window, with its literals as look-ups, so that a new value needs no compiler.
///
/// If that fails, the plain module decides whose fault it is, and so errors are always about the user's own text. Where
/// the look-ups were at fault, those near each error are left as literals.
final class LiveCompiler {
    private static let attemptLimit: Int = 3

    private let indexer: Indexer
    /// The places where look-ups have failed, which later builds do not try again.
    private var refused: Set<String> = []

    init(indexer: Indexer) {
        self.indexer = indexer
    }

    func library(of plain: GeneratedModule, with compiler: Compiler, isStale: @escaping () -> Bool) throws(LoadError)
        -> (CachedLibrary, LiteralTable?)
    {
        let documents: [SourceDocument] = plain.files.map(indexer.literals)
        var fallback: CachedLibrary?
        for _ in 0..<Self.attemptLimit {
            let files: [LiveFile] = choose(from: documents, copies: plain.files)
            do {
                let library: CachedLibrary = try compiler.library(of: plain.wrapping(files), isStale: isStale)
                let warnings: [Diagnostic] = library.warnings.map(plain.files.restoringPaths)
                return (library, LiteralTable(files: files, diagnostics: warnings))
            } catch {
                if fallback == nil { fallback = try compiler.library(of: plain, isStale: isStale) }
                let suspects: Set<String> = Self.suspects(among: files, for: error)
                if suspects.isSubset(of: refused) { break }
                refused.formUnion(suspects)
            }
        }
        return (try compiler.library(of: plain, isStale: isStale), nil)
    }

    /// - Parameter copies: the documents' texts, with what the module leaves out turned to spaces.
    private func choose(from documents: [SourceDocument], copies: [SourceFile]) -> [LiveFile] {
        var slotCount = 0
        let ownColorNames = Set(documents.flatMap(\.outline.declaredColorNames))
        return zip(documents, copies).map { document, copy in
            let kept = Array(copy.text.utf8)
            var chosen: [Int] = document.outline.literals.indices.filter { index in
                let literal: Literal = document.outline.literals[index]
                return literal.expression != nil && kept[literal.range.lowerBound] != UInt8(ascii: " ")
                    && !(literal.kind == .colorName && ownColorNames.contains(document.spelling(ofLiteral: index)))
                    && (refused.isEmpty || !refused.contains(Self.place(of: literal, in: document)))
            }
            if slotCount + chosen.count > _LiteralSlots.capacity { chosen = [] }
            defer { slotCount += chosen.count }
            return LiveFile(document, wrapping: chosen, firstSlot: slotCount, ownColorNames: ownColorNames)
        }
    }

    /// The look-ups in the smallest statement around each error, and of those the likeliest if there are such.
    private static func suspects(among files: [LiveFile], for failure: LoadError) -> Set<String> {
        var places: Set<String> = []
        for error in failure.diagnostics {
            guard let place: Diagnostic.Place = error.place,
                let file: LiveFile = files.first(where: { $0.document.path == place.path }),
                let offset: Int = file.offset(of: place)
            else { continue }
            let document: SourceDocument = file.document
            let wrapped: [Literal] = file.slots.keys.map { document.outline.literals[$0] }
            let inside: [Literal] =
                document.outline.statements.lazy.filter { $0.contains(offset) }
                .map { statement in wrapped.filter { statement.overlaps($0.range) } }.first { !$0.isEmpty } ?? []
            let lines = LineTable(document.text)
            let likely: [[Literal]] =
                error.isTimeout
                ? [inside.filter(\.isOperand)]
                : [
                    inside.filter { $0.expression?.contains(offset) == true },
                    inside.filter { lines.line(at: $0.range.lowerBound) == place.line },
                ]
            places.formUnion((likely.first { !$0.isEmpty } ?? inside).map { Self.place(of: $0, in: document) })
        }
        return places
    }

    /// Names a literal by the text around it on its line, which outlasts edits elsewhere and changes of value.
    private static func place(of literal: Literal, in document: SourceDocument) -> String {
        let bytes: String.UTF8View = document.text.utf8
        let newline = UInt8(ascii: "\n")
        let before: [UInt8] = bytes.prefix(literal.range.lowerBound).reversed().prefix { $0 != newline }.reversed()
        let after: Substring.UTF8View = bytes.dropFirst(literal.range.upperBound).prefix { $0 != newline }
        let line = String(decoding: before + [newline] + after, as: UTF8.self)
        return document.path + line.filter { !$0.isNumber && $0 != "." }
    }
}

extension GeneratedModule {
    /// The same module with look-ups.
    fileprivate func wrapping(_ live: [LiveFile]) -> GeneratedModule {
        GeneratedModule(
            files: zip(files, live).map { SourceFile(path: $0.path, text: $1.wrapping.applied(to: $0.text)) },
            index: index, candidates: candidates.map { $0.moved(by: live[$0.file].wrapping) }, isLive: true)
    }
}

extension ViewCandidate {
    fileprivate func moved(by edits: TextEdits) -> ViewCandidate {
        func moved(_ range: Range<Int>) -> Range<Int> {
            // A look-up that ends with the range has its closing parenthesis there.
            let closes: Bool = edits.replacements.contains { $0.range.lowerBound == range.upperBound && $0.text == ")" }
            return edits.newOffset(of: range.lowerBound)..<edits.newOffset(of: range.upperBound) + (closes ? 1 : 0)
        }
        switch source {
        case .expression(let text, let offset):
            return ViewCandidate(name: name, file: file, source: .expression(text, offset: offset.map(edits.newOffset)))
        case .preview(let old):
            var preview = PreviewDeclaration(range: moved(old.range))
            preview.body = moved(old.body)
            preview.properties = old.properties.map(moved)
            preview.markers = old.markers.map(moved)
            preview.fixedLayout = old.fixedLayout.map(moved)
            return ViewCandidate(name: name, file: file, source: .preview(preview))
        case .unbalanced: return self
        }
    }
}
