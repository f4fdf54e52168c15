/// The symbols that have entries of their own. The names are SwiftUI's; none of the artwork is Apple's.
@MainActor
enum Catalog {
    /// Where there is room for a mark in a symbol that can enclose one.
    struct Enclosure {
        let radius: Double
        var x: Double = 0
        var y: Double = 0
        /// Whether it has no solid form, so that a mark cannot be cut out of it.
        var isOpen: Bool = false
    }

    /// Drawings, each under its names with spaces between them.
    typealias Drawings = KeyValuePairs<String, Recipe>

    static let entries: [String: Recipe] = {
        var entries: [String: Recipe] = directedArrows.merging(icons) { first, _ in first }
        for (names, recipe) in [shapes, marks, arrows, layouts, media, signals, people, things, weather].joined() {
            for name in names.split(separator: " ") { entries[String(name)] = recipe }
        }
        return entries
    }()

    static let enclosures: [String: Enclosure] = [
        "circle": Enclosure(radius: 4.9), "square": Enclosure(radius: 4.7), "app": Enclosure(radius: 4.7),
        "rectangle": Enclosure(radius: 4.4), "capsule": Enclosure(radius: 3.9), "diamond": Enclosure(radius: 3.9),
        "triangle": Enclosure(radius: 3.7, y: 1.5), "octagon": Enclosure(radius: 4.5),
        "hexagon": Enclosure(radius: 4.3), "seal": Enclosure(radius: 4.3), "shield": Enclosure(radius: 3.9, y: -0.3),
        "bubble": Enclosure(radius: 3.8, y: -1), "message": Enclosure(radius: 4, y: -0.5),
        "heart": Enclosure(radius: 3.3, y: -0.3), "icloud": Enclosure(radius: 3.2, y: 0.9),
        "doc": Enclosure(radius: 3.3, y: 2), "bin": Enclosure(radius: 3.1, y: 2), "house": Enclosure(radius: 3, y: 2),
        "viewfinder": Enclosure(radius: 4.6, isOpen: true), "magnifyingglass": Enclosure(radius: 3.1, x: -1.4, y: -1.4),
        "display": Enclosure(radius: 3.4, y: -1.5), "tv": Enclosure(radius: 3.6, y: -1.2),
        "clipboard": Enclosure(radius: 3.8, y: 1.5), "iphone": Enclosure(radius: 2.9),
    ]

    /// The colours of multicolour symbols, by whole name or else by first word.
    static let colors: [String: Symbol.NaturalColor] = [
        "heart": .red, "suit.heart": .red, "suit.diamond": .red, "mappin": .red, "pin": .orange, "bookmark": .red,
        "trash": .red, "minus": .red, "xmark.octagon": .red, "exclamationmark": .red, "flame": .orange, "flag": .orange,
        "star": .yellow, "sparkles": .yellow, "sun": .yellow, "bolt": .yellow, "bell": .yellow, "lightbulb": .yellow,
        "exclamationmark.triangle": .yellow, "plus": .green, "checkmark": .green, "leaf": .green, "phone": .green,
        "video": .green, "drop": .cyan, "folder": .cyan, "info": .blue, "paperplane": .blue, "wifi": .blue,
        "cloud": .white, "moon": .white, "snowflake": .white, "wind": .white,
    ]
}
