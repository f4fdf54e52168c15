import Foundation
import WhirlGeometry

/// How to draw a symbol in any weight, outlined or filled.
@MainActor
struct Recipe {
    let draw: @MainActor (Pen) throws(SymbolError) -> [Symbol.Layer]

    private static func area(_ path: @escaping @MainActor (Pen) throws(SymbolError) -> Path) -> Recipe {
        Recipe { pen throws(SymbolError) in [Symbol.Layer(path: try path(pen))] }
    }

    static func line(_ figures: Figure...) -> Recipe {
        area { pen in pen.stroke(figures.reduce("", +).path) }
    }

    /// The figures' areas, with their outlines.
    static func solid(_ figures: Figure...) -> Recipe {
        area { pen in pen.fill(figures.reduce("", +).path, growth: pen.width) }
    }

    /// An outline, which is solid in the `fill` variant.
    static func shape(_ figures: Figure...) -> Recipe {
        either(line(figures.reduce("", +)), filled: solid(figures.reduce("", +)))
    }

    /// An icon of Bootstrap's. The `fill` variant is `filled`, or else the icon's own if it has one.
    static func icon(_ name: String, filled: String? = nil) -> Recipe {
        area { pen throws(SymbolError) in
            let solid: String? = filled ?? (pen.sources.icons.has(name + "-fill") ? name + "-fill" : nil)
            let chosen: String = pen.isFilled ? solid ?? name : name
            // The icons are more detailed than plain figures, so they gain less. The gaps in solid ones would close.
            let excess: Double = pen.width - pen.scale
            let growth: Double =
                chosen.hasSuffix("-fill") ? 0.2 * max(excess - 0.4, 0) : 0.8 * excess / (1 + 0.6 * max(excess, 0))
            return try pen.sources.icons.paths(of: chosen).reduce(Path()) {
                $0.adding(pen.fill($1.path, evenOdd: $1.isEvenOdd, growth: growth))
            }
        }
    }

    /// Characters of the system font, centred on their ink.
    static func text(_ string: String) -> Recipe {
        area { pen in
            let outline: Path = pen.sources.lettering(string, 17)
            guard !outline.isEmpty else { return outline }
            let ink: CGRect = outline.boundingRect
            let stem: Double = 1.45 * pen.scale
            return pen.fill(outline.offsetBy(dx: -ink.midX, dy: -ink.midY), growth: max(pen.width - stem, -stem / 2))
        }
    }

    /// Another symbol.
    static func symbol(_ name: String) -> Recipe {
        Recipe { pen throws(SymbolError) in
            guard let recipe: Recipe = SymbolName(name).exactRecipe else { throw .unknownName(name) }
            return try recipe.draw(pen)
        }
    }

    static func either(_ outlined: Recipe, filled: Recipe) -> Recipe {
        Recipe { pen throws(SymbolError) in try (pen.isFilled ? filled : outlined).draw(pen) }
    }

    static func all(_ parts: Recipe...) -> Recipe { all(parts) }

    static func all(_ parts: [Recipe]) -> Recipe {
        Recipe { pen throws(SymbolError) in
            var layers: [Symbol.Layer] = []
            for part in parts { layers += try part.draw(pen) }
            return layers
        }
    }

    /// Parts that a variable value lights in order.
    static func steps(_ parts: [Recipe]) -> Recipe {
        all(parts.enumerated().map { step, part in part.changingLayers { $0.step = step } })
    }

    // MARK: Changing the pen

    var filled: Recipe { changingPen { $0.isFilled = true } }
    var outlined: Recipe { changingPen { $0.isFilled = false } }
    var mirrored: Recipe { transformed(by: CGAffineTransform(scaleX: -1, y: 1)) }
    var flipped: Recipe { transformed(by: CGAffineTransform(scaleX: 1, y: -1)) }

    func turned(_ degrees: Double) -> Recipe { transformed(by: CGAffineTransform(rotationAngle: degrees * .pi / 180)) }

    /// Scaled about its centre, which then goes to a point. Its lines change less than its size does.
    func at(_ x: Double, _ y: Double, scale: Double = 1) -> Recipe {
        transformed(by: CGAffineTransform(translationX: x, y: y).scaledBy(x: scale, y: scale))
            .weighted(pow(scale, 0.25))
    }

    func weighted(_ factor: Double) -> Recipe { changingPen { $0.width *= factor } }

    private func transformed(by transform: CGAffineTransform) -> Recipe {
        changingPen { $0.transform = transform.concatenating($0.transform) }
    }

    private func changingPen(_ change: @escaping @MainActor (inout Pen) -> Void) -> Recipe {
        Recipe { pen throws(SymbolError) in
            var pen: Pen = pen
            change(&pen)
            return try draw(pen)
        }
    }

    // MARK: Changing the layers

    /// One level lower in the hierarchy of styles.
    var secondary: Recipe { changingLayers { $0.level = min($0.level + 1, 2) } }

    /// Gives a colour to the layers that have none.
    func colored(_ color: Symbol.NaturalColor) -> Recipe {
        changingLayers { if $0.color == nil { $0.color = $0.isCutOut ? .white : color } }
    }

    func changingLayers(_ change: @escaping @MainActor (inout Symbol.Layer) -> Void) -> Recipe {
        Recipe { pen throws(SymbolError) in try draw(pen).changing(change) }
    }
}
