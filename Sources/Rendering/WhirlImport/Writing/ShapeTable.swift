import Foundation
import WhirlGeometry

/// The distinct outlines of a drawing, each with the name of its `Shape`.
struct ShapeTable {
    /// The names that the written code uses, or that Swift keeps for itself.
    private static let reserved: Set<String> = [
        "Any", "Self", "Type", "Protocol", "Body", "AnimatableData", "Swift", "SwiftUI", "View", "Animatable", "Shape",
        "ShapeStyle", "Path", "Color", "Gradient", "UnitPoint", "StrokeStyle", "FillStyle", "GeometryReader", "ZStack",
        "TimelineView", "Double", "Bool", "String", "CGPoint", "CGSize", "CGRect", "CGFloat", "CGAffineTransform",
    ]

    /// Of the view, in which the shapes are nested.
    let typeName: String
    private(set) var shapes: [(name: String, outline: Path)] = []
    private let labels: [Drawing.Label]
    private let tolerance: Double
    private var usedNames: Set<String>

    init(viewName: String, drawing: Drawing) {
        typeName = Self.typeName(from: viewName, noun: "Drawing")
        labels = drawing.labels
        usedNames = [typeName]
        tolerance = max(drawing.artwork.size.width, drawing.artwork.size.height) * 2e-5
    }

    /// Adds the outline if it is new.
    /// - Parameter noun: names an outline that has no label.
    mutating func name(of outline: Path, noun: String = "Outline") -> String {
        if let known: String = shapes.last(where: { isAlike($0.outline, outline) })?.name { return known }
        let label: String? = labels.first { isAlike($0.outline, outline) }?.name
        let stem: String = Self.typeName(from: label ?? "", noun: noun)
        var name: String = stem
        var number: Int = 1
        while !usedNames.insert(name).inserted {
            number += 1
            name = stem + (stem.last?.isNumber == true ? "_" : "") + String(number)
        }
        shapes.append((name, outline))
        return name
    }

    /// Cairo rounds a fill's points and a stroke's differently.
    private func isAlike(_ first: Path, _ second: Path) -> Bool {
        first.points.count == second.points.count
            && zip(first.points, second.points).allSatisfy { ($0 - $1).length <= tolerance }
            && first.verbs == second.verbs
    }

    /// "left-eye" gives "LeftEye". Only letters and digits pass, so no text can become code.
    private static func typeName(from text: String, noun: String) -> String {
        let letters: [Unicode.GeneralCategory] = [.uppercaseLetter, .lowercaseLetter, .otherLetter]
        let words: [String] = text.precomposedStringWithCanonicalMapping.unicodeScalars
            .split { !letters.contains($0.properties.generalCategory) && !("0"..."9").contains($0) }.map {
                String(Substring($0))
            }
        let name = String(words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined().prefix(60))
        return name.first?.isLetter != true ? noun + name : reserved.contains(name) ? name + noun : name
    }
}
