import Foundation
import WhirlAssets
import WhirlSourceIndex

/// The source that the compiler is given: a copy of each of the user's files, followed by an exported function for each
/// view to show. Sharing the file lets that function name private types. A copy keeps every line and column in place,
/// so errors and traps point into the user's own text.
struct GeneratedModule {
    /// File names and their texts.
    private(set) var sources: [(name: String, text: String)]
    let files: [SourceFile]
    let index: ModuleIndex
    let candidates: [ViewCandidate]
    /// Whether this is the window's build, in which `LiveCompiler` has made the literals look-ups, and columns have moved.
    let isLive: Bool

    init(files: [SourceFile], index: ModuleIndex, candidates: [ViewCandidate], isLive: Bool = false) {
        let listing: ResourceListing = files.resources.listing
        self.files = files
        self.index = index
        self.candidates = candidates
        self.isLive = isLive
        sources = files.enumerated().map { position, file in
            let own: [(offset: Int, element: ViewCandidate)] = candidates.enumerated().filter { $1.file == position }
            // An exported function repeats its preview, so the original is blanked to compile it only once.
            let previews: [Range<Int>] = own.compactMap {
                if case .preview(let preview) = $1.source { preview.range } else { nil }
            }
            let name: String = Self.name(ofCopy: position)
            // So `#filePath` gives the original's path, beside which a scene may look for other files.
            let location: String = index.filesUsingTheirPaths.contains(file.path) ? file.absolutePath : name
            let start: String = location == name ? "" : Self.directive(file: location, line: 1)
            let exports: [String] = own.map {
                Self.export($1, as: Self.symbol(ofView: $0), from: file, at: location, listing: listing)
            }
            return (name, start + file.overwriting(previews).text + exports.joined())
        }
        let additions: [String] = [
            Prelude.source(for: index), AssetSymbols(index: index, listing: listing).source,
            BundleOverrides.source(for: index), DefaultsOverrides.source(for: index),
        ]
        sources.append(("whirl-prelude.swift", additions.joined()))
    }

    static func symbol(ofView index: Int) -> String { "whirl_view_\(index)" }

    static func name(ofCopy index: Int) -> String { "whirl-source-\(index).swift" }

    private static func directive(file: String, line: Int) -> String {
        "#sourceLocation(file: \(file.debugDescription), line: \(line))\n"
    }

    /// - Parameter location: the name by which the compiler is to know the file.
    private static func export(
        _ candidate: ViewCandidate, as symbol: String, from file: SourceFile, at location: String,
        listing: ResourceListing
    ) -> String {
        func placed(_ code: String, at offset: Int?) -> String {
            let (line, column): (Int, Int) = offset.map(file.position) ?? (1, 1)
            return directive(file: offset == nil ? "--view" : location, line: line)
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
            let unmarked: SourceFile = file.overwriting(preview.markers)
            properties = preview.properties.map { placed(unmarked.text(in: $0), at: $0.lowerBound) + "\n" }.joined()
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
            @_cdecl("\(symbol)") @MainActor public func \(symbol)() {
            SwiftUI.LoadedFile.show(stringCatalogs: \(listing.stringCatalogs)) { \(root) }
            }

            """
    }
}
