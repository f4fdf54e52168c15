import Foundation
import WhirlSourceIndex

/// The source that the compiler is given: a copy of each of the user's files, followed by an exported function for each
/// view to show. Sharing the file lets that function name private types. A copy keeps every line and column in place,
/// so errors and traps point into the user's own text.
struct GeneratedModule {
    /// File names and their texts.
    private(set) var sources: [(name: String, text: String)]
    let files: [SourceFile]
    let candidates: [ViewCandidate]
    /// Whether this is the window's build, in which `LiveCompiler` has made the literals look-ups, and columns have moved.
    let isLive: Bool

    init(files: [SourceFile], candidates: [ViewCandidate], isLive: Bool = false) {
        self.files = files
        self.candidates = candidates
        self.isLive = isLive
        sources = files.enumerated().map { position, file in
            let own: [(offset: Int, element: ViewCandidate)] = candidates.enumerated().filter { $1.file == position }
            // An exported function repeats its preview, so the original is blanked to compile it only once.
            let previews: [Range<Int>] = own.compactMap {
                if case .preview(let preview) = $1.source { preview.range } else { nil }
            }
            let exports: [String] = own.map { Self.export($1, as: Self.symbol(ofView: $0), from: file) }
            let name: String = Self.name(ofCopy: position)
            return (name, file.locating(file.overwriting(previews).text + exports.joined(), named: name))
        }
        sources.append(("whirl-assets.swift", AssetSymbols(files: files).source))
        sources.append(("whirl-clock.swift", ClockOverrides.source(for: files) + RandomOverrides.source(for: files)))
    }

    static func symbol(ofView index: Int) -> String { "whirl_view_\(index)" }

    static func name(ofCopy index: Int) -> String { "whirl-source-\(index).swift" }

    private static func export(_ candidate: ViewCandidate, as symbol: String, from file: SourceFile) -> String {
        func placed(_ code: String, at offset: Int?) -> String {
            let (line, column): (Int, Int) = offset.map(file.position) ?? (1, 1)
            return
                "#sourceLocation(file: \"\(offset == nil ? "--view" : name(ofCopy: candidate.file))\", line: \(line))\n"
                + String(repeating: " ", count: column - 1) + code
        }
        func quoted(_ range: Range<Int>) -> String { placed(file.text(in: range), at: range.lowerBound) }
        var properties = ""
        var root = "\(symbol)_content()"
        let body: String
        switch candidate.source {
        case .expression(let expression, let offset):
            body = placed(expression, at: offset)
        case .preview(let preview):
            properties = preview.properties.map { quoted($0).replacing("@Previewable", with: "            ") + "\n" }
                .joined()
            body = quoted(preview.body)
            if let trait: Range<Int> = preview.fixedLayout {
                root =
                    "\n"
                    + placed(
                        "SwiftUI.LoadedFile.view(of: \(root), trait: \(file.text(in: trait)))", at: trait.lowerBound)
            }
        case .unbalanced: return ""
        }
        return """

            @_spi(Loader) import SwiftUI
            private struct \(symbol)_content: SwiftUI.View {
            \(properties)\(placed("var body: some SwiftUI.View {", at: candidate.offset))
            \(body)
            }}
            @_cdecl("\(symbol)") @MainActor public func \(symbol)() { SwiftUI.LoadedFile.show { \(root) } }

            """
    }
}
