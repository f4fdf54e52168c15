import Foundation
import WhirlGeometry
import WhirlGraphics

/// Artwork that is made of paths alone, with a name for some of them: what `SwiftWriter` writes.
package struct Drawing {
    package struct Label {
        let name: String
        /// On the page.
        let outline: Path

        package init(name: String, outline: Path) {
            self.name = name
            self.outline = outline
        }
    }

    /// What paths cannot say, by the SVG element that asks for it.
    private static let unsupported: [String: String] = [
        "filter": "filters", "mask": "masks", "image": "bitmaps", "foreignObject": "foreign objects",
        "textPath": "text on a path", "flowPara": "flowed text", "meshgradient": "mesh gradients", "script": "scripts",
        "animate": "animations", "animateTransform": "animations", "animateMotion": "animations", "set": "animations",
    ]
    /// Cairo would turn what has one of these effects into a bitmap.
    private static let withoutEffects: String =
        "* { filter: none !important; mask: none !important; mix-blend-mode: normal !important }"
    private static let labelLimit: Int = 5000

    let artwork: Artwork
    let labels: [Label]
    /// What the original has and this lacks, each as a plural such as "filters".
    package private(set) var omissions: [String] = []

    package init(_ artwork: Artwork, labels: [Label], omissions: [String] = []) {
        self.artwork = artwork
        self.labels = labels
        self.omissions = omissions
    }

    package init(_ file: VectorFile) throws(ImportError) {
        let source: Data = file.isPDF ? Data() : FileManager.default.contents(atPath: file.path) ?? Data()
        // rsvg-convert has accepted the file, so only an unusual encoding can fail here, and it costs only the names.
        let elements: [XMLTree] = (try? XMLTree.root(of: source))?.descendants ?? []
        let text: String? = String(validating: source, as: UTF8.self)
        let masks = OpaqueMasks(among: text == nil ? [] : elements)
        let page: XMLTree = try file.converted(
            side: 4096, styles: Self.withoutEffects, source: text.flatMap(masks.madeClips))
        let reader = CairoReader(page, storeImage: nil)
        artwork = reader.artwork(size: file.size)

        var missing: Set<String> = reader.omissions.union(
            elements.filter { !masks.contains($0) }.compactMap { Self.unsupported[$0.name] })
        let blendModes: [String] = text?.components(separatedBy: "mix-blend-mode") ?? []
        if blendModes.dropFirst().contains(where: { !$0.prefix(10).contains("normal") }) {
            missing.insert("blend modes")
        }
        // rsvg-convert follows a link only to a file in the same folder or below it, and only when it is given a file.
        let links: [String] = elements.filter { $0.name == "use" }.compactMap(\.link).filter { !$0.hasPrefix("#") }
        if links.contains(where: { !masks.isEmpty || $0.contains(":") || $0.contains("..") || $0.hasPrefix("/") }) {
            missing.insert("links to other files")
        }
        omissions = missing.sorted()
        labels = try Self.labels(for: elements.dropFirst().compactMap { $0["id"] }.prefix(Self.labelLimit), in: file)
    }

    /// Cairo keeps no ids. So the file is converted again with each outline stroked in a colour that numbers its id, or
    /// the id of the nearest group around it.
    private static func labels(for identifiers: ArraySlice<String>, in file: VectorFile) throws(ImportError) -> [Label]
    {
        guard !identifiers.isEmpty else { return [] }
        let plain: [String] = [
            "fill: none", "stroke: inherit", "stroke-width: 1", "stroke-dasharray: none", "stroke-opacity: 1",
            "opacity: 1",
            "stroke-linejoin: bevel", "clip-path: none",
        ]
        let rules: [String] = identifiers.enumerated().map { number, identifier in
            let escaped: String = identifier.unicodeScalars.map { String(format: "\\%06x", $0.value) }.joined()
            return "#\(escaped)  { stroke: rgb(0, \(number / 256), \(number % 256)) !important }"
        }
        let styles: String = withoutEffects + "* { \(plain.map { $0 + " !important;" }.joined()) }" + rules.joined()
        func labels(in list: DisplayList) -> [Label] {
            list.flatMap { item -> [Label] in
                guard case .stroke(let path, _, .color(let color)) = item.content else {
                    return labels(in: item.children)
                }
                let number: Int = 256 * Int((color.green * 255).rounded()) + Int((color.blue * 255).rounded())
                return identifiers.dropFirst(number).prefix(1).map {
                    Label(name: $0, outline: path.applying(item.transform))
                }
            }
        }
        return labels(
            in: CairoReader(try file.converted(side: 4096, styles: styles), storeImage: nil).artwork(size: file.size)
                .items)
    }
}
