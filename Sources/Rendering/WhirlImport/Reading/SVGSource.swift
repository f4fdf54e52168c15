import Foundation

/// An SVG file as its author wrote it, which tells what rsvg-convert will drop without a word.
struct SVGSource {
    // Each table gives a feature, as a plural, with the names that ask for it.
    private static let droppedElements: [String: [String]] = [
        "foreign objects": ["foreignObject"], "text on a path": ["textPath"], "flowed text": ["flowPara"],
        "mesh gradients": ["meshgradient"], "scripts": ["script"],
        "animations": ["animate", "animateTransform", "animateMotion", "set"],
    ]
    private static let droppedProperties: [String: [String]] = [
        "transform origins": ["transform-origin", "transform-box"], "non-scaling strokes": ["vector-effect"],
        "separate rotate, scale and translate properties": ["rotate", "scale", "translate"],
        "paths given in CSS": ["d"], "text baselines": ["dominant-baseline", "alignment-baseline"],
        "word spacing": ["word-spacing"], "text transforms": ["text-transform"], "text shadows": ["text-shadow"],
    ]
    private static let droppedFunctions: [String: [String]] = [
        "CSS variables": ["var"], "CSS calculations": ["calc", "min", "max", "clamp"],
        "CSS clip shapes": ["circle", "ellipse", "inset", "polygon", "path"],
        "newer CSS colours": ["color", "color-mix", "light-dark", "hwb", "lab", "lch", "oklab", "oklch"],
        "3D transforms": ["matrix3d", "perspective", "rotate3d", "rotatex", "rotatey", "scale3d", "translate3d"],
    ]
    private static let droppedAtRules: [String: [String]] = [
        "animations": ["keyframes"], "web fonts": ["font-face"], "media queries": ["media"],
    ]
    /// The attributes that are also CSS properties start with one of these.
    private static let presentationPrefixes: [String] = [
        "fill", "stroke", "stop-", "flood-", "color", "opacity", "clip-path", "transform", "font", "vector-effect",
        "dominant-baseline", "alignment-baseline", "word-spacing",
    ]
    /// Editors write many properties with these values, which ask for nothing.
    private static let initialValues: Set<String> = [
        "none", "normal", "auto", "inherit", "initial", "baseline", "alphabetic", "view-box", "0", "0px", "0 0",
        "0px 0px",
    ]

    /// Nil unless it is UTF-8.
    let text: String?
    /// Nil if it is not XML that expat reads. rsvg-convert may read it still, and says why if it does not.
    let root: XMLTree?
    let elements: [XMLTree]

    init(_ data: Data) {
        text = String(validating: data, as: UTF8.self)
        root = try? XMLTree.root(of: data)
        elements = root?.descendants ?? []
    }

    /// The files that elements refer to.
    var links: [String] {
        elements.filter { ["use", "image"].contains($0.name) }.compactMap(\.link)
            .filter { !$0.hasPrefix("#") && !$0.hasPrefix("data:") }
    }

    /// The values that style sheets and presentation attributes give to each property, and the sheets' at-rules.
    var styles: (values: [String: Set<String>], atRules: Set<String>) {
        let texts = Set<[UInt8]>(elements.map { $0.text + ($0["style"] ?? "").utf8 })
        let sheets: [StyleSheet] = texts.map(StyleSheet.init)
        var values: [String: Set<String>] = [:]
        for (property, value) in sheets.flatMap(\.declarations) { values[property, default: []].insert(value) }
        for (name, value) in elements.lazy.flatMap(\.attributes)
        where Self.presentationPrefixes.contains(where: name.hasPrefix) {
            values[name, default: []].insert(value)
        }
        return (
            values.mapValues { $0.subtracting(Self.initialValues) }.filter { !$1.isEmpty },
            Set(sheets.flatMap(\.atRules))
        )
    }

    /// What the file has and no conversion of it does.
    var droppedFeatures: Set<String> {
        func features(in table: [String: [String]], named names: Set<String>) -> [String] {
            table.filter { !names.isDisjoint(with: $1) }.map(\.key)
        }
        let (values, atRules): ([String: Set<String>], Set<String>) = styles
        let functions = Set<String>(values.values.joined().flatMap(StyleSheet.functions))
        // An element that requires an extension has an alternative beside it.
        let names = Set<String>(elements.filter { $0["requiredExtensions"] == nil }.map(\.name))
        var found = Set<String>(features(in: Self.droppedElements, named: names))
        found.formUnion(features(in: Self.droppedProperties, named: Set(values.keys)))
        found.formUnion(features(in: Self.droppedFunctions, named: functions))
        found.formUnion(features(in: Self.droppedAtRules, named: atRules))
        if values["stroke-dasharray"] != nil, elements.contains(where: { $0["pathLength"] != nil }) {
            found.insert("pathLength")
        }
        if elements.contains(where: \.placesGlyphs) { found.insert("the placing of single letters") }
        // rsvg-convert follows a link only to a file in the same folder or below it.
        if links.contains(where: { $0.contains(":") || $0.contains("..") || $0.hasPrefix("/") }) {
            found.insert("links to other files")
        }
        return found
    }
}

extension XMLTree {
    fileprivate var placesGlyphs: Bool {
        guard ["text", "tspan"].contains(name) else { return false }
        return self["textLength"] != nil || self["rotate"] != nil
            || ["x", "y", "dx", "dy"].contains { (self[$0] ?? "").split { $0 == "," || $0.isWhitespace }.count > 1 }
    }
}
