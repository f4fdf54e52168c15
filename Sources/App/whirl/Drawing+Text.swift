import SwiftUI
import WhirlFonts
import WhirlImport
import WhirlPlayground

extension Drawing {
    private static let characterLimit: Int = 500

    /// The outline of each letter, as a `Text` of 100 points sets it, on a page that just holds them.
    /// - Parameter font: a font's name. If nil, the system font in bold.
    @MainActor
    init(text: String, font: String?, assets: AssetLibrary) throws {
        guard text.count <= Self.characterLimit else {
            throw UsageError("--text takes at most \(Self.characterLimit) characters")
        }
        let folders: [URL] = [.currentDirectory()]
        if let font, assets.fontFamily(named: font, in: folders) == nil {
            throw ImportError("there is no font called \(font.debugDescription), installed or in this folder")
        }
        let host = ViewHost(measurer: assets, imageFolders: folders) {
            Text(verbatim: text).font(font.map { .custom($0, size: 100) } ?? .system(size: 100, weight: .bold))
                .fixedSize()
        }
        var letters: [(name: String, outline: Path)] = []
        var omissions: Set<String> = []
        func add(_ list: DisplayList, transform outer: CGAffineTransform) {
            for item in list {
                let transform: CGAffineTransform = item.transform.concatenating(outer)
                add(item.children, transform: transform)
                guard case .text(let run, _) = item.content else { continue }
                if run.face.traits.hasColor { omissions.insert("emoji") }
                for letter in run.clusters.map(run.slice) {
                    if letter.glyphs.contains(where: { $0.id == 0 }) { omissions.insert("characters that no font has") }
                    let outline: Path = assets.outline(of: letter).applying(transform)
                    if !outline.isEmpty { letters.append(("Letter " + letter.string, outline)) }
                }
            }
        }
        add(host.frame(for: FrameRequest(time: 0, size: .zero)).displayList, transform: .identity)
        let ink: Box = letters.reduce(Box()) { $0.union(Box($1.outline.boundingRect)) }
        let page: CGRect = ink.isEmpty ? .zero : ink.outset(by: 4).rect.integral
        let outlines: [Path] = letters.map { $0.outline.offsetBy(dx: -page.minX, dy: -page.minY) }
        self.init(
            Artwork(size: page.size, items: outlines.map { DisplayItem(.fill($0, FillStyle(), .color(.black))) }),
            labels: zip(letters, outlines).map { Label(name: $0.name, outline: $1) }, omissions: omissions.sorted())
    }
}
