import Foundation
import WhirlSyntax

/// A view to show, and how to make it.
struct Candidate {
    enum Recipe {
        /// Mistakes in it are reported at this offset of the file; with none, as mistakes in `--view`.
        case expression(String, offset: Int?)
        case preview(Statement)
    }

    let name: String
    /// The file whose private declarations it can see.
    let file: Int
    let recipe: Recipe
}

/// Decides which views of some files are shown.
struct ViewChooser {
    private let files: [SourceFile]
    private let outline: Outline

    init(files: [SourceFile]) {
        self.files = files
        outline = Outline(files: files)
    }

    /// - Parameter request: an expression, a type's name or a preview's name.
    func choose(_ request: String?) throws(LoadError) -> [Candidate] {
        let featured: [Candidate] = previews + outline.types(conformingTo: ["App"]).map(application)
        if let request { return [featured.first { $0.name == request } ?? candidate(forExpression: request)] }
        if !featured.isEmpty { return featured }

        let views: [DeclaredType] = outline.types(conformingTo: ["View", "Shape", "InsettableShape"])
        let ready: [DeclaredType] = views.filter { !$0.needsArguments }
        let used: Set<String> = views.reduce(into: []) { $0.formUnion($1.words.subtracting([$1.name])) }
        let outermost: [DeclaredType] = ready.filter { !used.contains($0.name) }
        for shortlist in [ready.filter { $0.name == "ContentView" }, ready, outermost] where shortlist.count == 1 {
            return [candidate(shortlist[0], making: shortlist[0].name + "()")]
        }
        let subject: String = files.count == 1 ? files[0].path : "these files"
        guard !views.isEmpty else { throw LoadError("there is no View, Shape or #Preview in \(subject)") }
        let calls: [String] = (ready + views.filter(\.needsArguments)).map {
            "  \($0.name)(\($0.requiredArguments.map { $0 + ": …" }.joined(separator: ", ")))"
        }
        throw LoadError(
            "cannot tell which view of \(subject) to show; add a #Preview, or give --view one of:\n"
                + calls.joined(separator: "\n"))
    }

    /// In the order written, starting with the file that has `ContentView`. No two have one name.
    private var previews: [Candidate] {
        let macros: [(offset: Int, candidate: Candidate)] = outline.previews.map { preview in
            let subject: String? = preview.statement.block?.words.first { outline.type(named: $0) != nil }
            let name: String = preview.title ?? subject ?? "Preview"
            return (
                preview.statement.range.lowerBound,
                Candidate(name: name, file: preview.file, recipe: .preview(preview.statement))
            )
        }
        let providers: [(offset: Int, candidate: Candidate)] = outline.types(conformingTo: ["PreviewProvider"]).map {
            let name: Substring = $0.name.split(separator: "_Preview").first ?? "Preview"
            return ($0.declaration.range.lowerBound, candidate($0, named: String(name), making: $0.name + ".previews"))
        }
        let main: Int? = outline.type(named: "ContentView")?.file
        func rank(_ entry: (offset: Int, candidate: Candidate)) -> (Int, Int) {
            (entry.candidate.file == main ? -1 : entry.candidate.file, entry.offset)
        }
        var counts: [String: Int] = [:]
        return (macros + providers).sorted { rank($0) < rank($1) }.map(\.candidate).map { preview in
            let count: Int = counts[preview.name, default: 0] + 1
            counts[preview.name] = count
            return count == 1
                ? preview : Candidate(name: "\(preview.name) \(count)", file: preview.file, recipe: preview.recipe)
        }
    }

    private func application(_ type: DeclaredType) -> Candidate {
        candidate(type, making: "SwiftUI.LoadedFile.view(of: \(type.name)())")
    }

    private func candidate(_ type: DeclaredType, named name: String? = nil, making expression: String) -> Candidate {
        Candidate(
            name: name ?? type.name, file: type.file,
            recipe: .expression(expression, offset: type.declaration.range.lowerBound))
    }

    private func candidate(forExpression request: String) -> Candidate {
        let expression: String = outline.type(named: request) == nil ? request : request + "()"
        let subject: DeclaredType? = Lexer.tokens(in: request)?.flatMap(\.words).lazy.compactMap(outline.type).first
        return Candidate(
            name: subject?.name ?? "View", file: subject?.file ?? 0, recipe: .expression(expression, offset: nil))
    }
}
