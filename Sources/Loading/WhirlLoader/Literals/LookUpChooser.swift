import WhirlLookUps
import WhirlSourceIndex

/// Makes the literals of the window's build look-ups, so that a new value needs no compiler, and marks its sites.
///
/// If such a file fails, its plain copy decides whose fault it is, and so errors are always about the user's own text.
/// Where the look-ups were at fault, those near each error are left as literals.
final class LookUpChooser {
    /// One file in one build.
    private struct State {
        let document: SourceDocument
        /// Nil if its literals are too many.
        let firstSlot: Int?
        var failureCount: Int = 0
        /// While its plain copy is on trial: the look-ups that may be at fault, and how many stand-ins it had.
        var trial: (suspects: Set<String>, standInCount: Int)?
    }

    private static let failureLimit: Int = 3
    /// A build's further literals are compiled as they are, since each look-up adds to the compiler's time.
    private static let literalLimit: Int = 1500
    /// A file's slots are a multiple of this, so that a new literal seldom moves those of the other files.
    private static let slotBlock: Int = 32

    /// Whether the last call of `suspend` took the look-ups out of any file.
    private(set) var hasJustSuspended: Bool = false

    private let indexer: Indexer
    /// The places where look-ups have failed, which later builds do not try again.
    private var refused: Set<String> = []
    private var states: [CompilationUnit: State] = [:]
    private var literalCount: Int = 0
    private var slotCount: Int = 0

    init(indexer: Indexer) {
        self.indexer = indexer
    }

    func beginBuild() {
        states = [:]
        literalCount = 0
        slotCount = 0
    }

    /// Gives each file the look-ups that suit its present edits.
    func add(to units: [CompilationUnit], among all: [CompilationUnit]) {
        let ownColorNames = Set(
            Literal.colorNames.filter { name in
                all.contains { $0.summary.staticNames.contains(name) && $0.role != .prelude }
            })
        for unit in units where unit.role != .prelude {
            let state: State = states[unit] ?? firstState(of: unit)
            states[unit] = state
            guard state.trial == nil else { continue }
            let document: SourceDocument = state.document
            let replaced: [Range<Int>] = unit.edits.map(\.range)
            let chosen: [Int] = document.outline.literals.indices.filter { index in
                let literal: Literal = document.outline.literals[index]
                return state.firstSlot != nil && state.failureCount < Self.failureLimit
                    && literal.expression.map { !replaced.contains(where: $0.overlaps) } == true
                    && !(literal.kind == .colorName && ownColorNames.contains(document.spelling(ofLiteral: index)))
                    && (refused.isEmpty || !refused.contains(Self.place(of: literal.range, in: document)))
            }
            let sites: [Int] = document.outline.sites.indices.filter { index in
                let site: SourceOutline.Site = document.outline.sites[index]
                let ends: [Int] = [site.range.lowerBound, site.range.upperBound]
                // Marks cost the type checker little, so they are tried for longer than look-ups.
                return state.firstSlot != nil && state.failureCount < 2 * Self.failureLimit
                    && !replaced.contains { ends.contains(where: ($0.lowerBound...$0.upperBound).contains) }
                    && (refused.isEmpty || !refused.contains(Self.place(of: site.range.prefix(0), in: document)))
            }
            guard unit.changes.lookUps?.slots.keys.sorted() != chosen || unit.changes.lookUps?.markedSites != sites
            else { continue }
            unit.changes.lookUps = LiveFile(
                document, wrapping: chosen, marking: sites, firstSlot: state.firstSlot ?? 0,
                ownColorNames: ownColorNames)
        }
    }

    /// Takes the look-ups out of the files that have errors.
    /// - Parameter isCertain: whether an error cannot be their fault. A file with such an error keeps them.
    /// - Returns: the errors that are known to be about the user's own text.
    func suspend(for errors: [CompileError], unless isCertain: (CompileError) -> Bool) -> [CompileError] {
        let certain: [CompileError] = errors.filter {
            $0.unit?.changes.lookUps?.wrapping.isEmpty != false || isCertain($0)
        }
        let doubted = Set(errors.compactMap(\.unit)).subtracting(certain.compactMap(\.unit))
        for unit in doubted {
            guard let file: LiveFile = unit.changes.lookUps.take() else { continue }
            let suspects: [String] = errors.filter { $0.unit === unit }.flatMap { Self.suspects(in: file, for: $0) }
            states[unit]?.trial = (Set(suspects), unit.changes.standIns.count)
        }
        hasJustSuspended = !doubted.isEmpty
        return certain
    }

    /// Ends the trials. Call it once the files have compiled.
    /// - Returns: whether there were any.
    func resume(in units: [CompilationUnit]) -> Bool {
        let tried: [CompilationUnit] = units.filter { states[$0]?.trial != nil }
        for unit in tried {
            guard let trial = states[unit]?.trial.take(), trial.standInCount == unit.changes.standIns.count else {
                continue
            }
            states[unit]?.failureCount += trial.suspects.isSubset(of: refused) ? Self.failureLimit : 1
            refused.formUnion(trial.suspects)
        }
        return !tried.isEmpty
    }

    private func firstState(of unit: CompilationUnit) -> State {
        let document: SourceDocument = indexer.literals(in: unit.file)
        let count: Int = document.outline.literals.count { $0.expression != nil }
        let slots: Int = (count / Self.slotBlock + 1) * Self.slotBlock
        guard literalCount + count <= Self.literalLimit, slotCount + slots <= _LiteralSlots.capacity else {
            return State(document: document, firstSlot: nil)
        }
        literalCount += count
        slotCount += slots
        return State(document: document, firstSlot: slotCount - slots)
    }

    /// The look-ups in the smallest statement around an error, and of those the likeliest if there are such.
    private static func suspects(in file: LiveFile, for error: CompileError) -> [String] {
        guard let offset: Int = error.offset else { return [] }
        let document: SourceDocument = file.document
        let wrapped: [Literal] = file.slots.keys.map { document.outline.literals[$0] }
        let inside: [Literal] =
            document.outline.statements.lazy.filter { $0.contains(offset) }
            .map { statement in wrapped.filter { statement.overlaps($0.range) } }.first { !$0.isEmpty } ?? []
        let lines = LineTable(document.text)
        let likely: [[Literal]] =
            error.diagnostic.isTimeout
            ? [inside.filter(\.isOperand)]
            : [
                inside.filter { $0.expression?.contains(offset) == true },
                inside.filter { lines.line(at: $0.range.lowerBound) == error.diagnostic.place?.line },
            ]
        let literals: [String] = (likely.first { !$0.isEmpty } ?? inside).map { place(of: $0.range, in: document) }
        guard likely[0].isEmpty, !error.diagnostic.isTimeout || wrapped.isEmpty else { return literals }
        // No literal stands out, so the innermost mark may be at fault too.
        let site: Int? = file.markedSites.first { index in
            let range: Range<Int> = document.outline.sites[index].range
            return (range.lowerBound...range.upperBound).contains(offset)
        }
        return literals + (site.map { [place(of: document.outline.sites[$0].range.prefix(0), in: document)] } ?? [])
    }

    /// Names a literal or a site by the text around it on its line, which outlasts edits elsewhere and changes of value.
    private static func place(of range: Range<Int>, in document: SourceDocument) -> String {
        let bytes: String.UTF8View = document.text.utf8
        let newline = UInt8(ascii: "\n")
        let before: [UInt8] = bytes.prefix(range.lowerBound).reversed().prefix { $0 != newline }.reversed()
        let after: Substring.UTF8View = bytes.dropFirst(range.upperBound).prefix { $0 != newline }
        let line = String(decoding: before + [newline] + after, as: UTF8.self)
        return document.path + line.filter { !$0.isNumber && $0 != "." }
    }
}
