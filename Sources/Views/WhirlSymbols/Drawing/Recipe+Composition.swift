import Foundation
import WhirlGeometry

/// The ways in which one symbol is put in, on or across another.
extension Recipe {
    /// With details inside, which are holes in the `fill` variant.
    func marked(_ details: Recipe) -> Recipe { .either(.all(self, details), filled: removing(details)) }

    /// Around a mark, which comes first in the hierarchy of styles, and is cut out of the `fill` variant.
    func enclosing(_ mark: Recipe) -> Recipe {
        let front: Recipe = Recipe { pen throws(SymbolError) in try mark.draw(pen).cuttingOut }
            .changingLayers { $0.level = 0 }
        return .all(secondary, .either(front, filled: front.changingLayers { $0.isCutOut = true }))
    }

    /// With another drawing in front, and a gap around that.
    func behind(_ front: Recipe, gap: Double = 0.9) -> Recipe {
        let silhouette: Recipe = front.filled
        return .all(removing(silhouette, gap: gap), front)
    }

    func removing(_ other: Recipe, gap: Double = 0) -> Recipe {
        Recipe { pen throws(SymbolError) in
            var hole: Path = try other.draw(pen).reduce(Path()) { $0.adding($1.path) }
            if gap > 0 { hole = hole.adding(hole.stroked(width: 2 * gap * pen.scale)) }
            return try draw(pen).changing { $0.path = $0.path.removing(hole) }
        }
    }

    /// The `fill` variant, shrunk to lie within a radius of its centre.
    func fitted(radius: Double, x: Double = 0, y: Double = 0) -> Recipe {
        filled.measured { layers in
            let reach: Double = layers.flatMap(\.path.points).reduce(1) { max($0, $1.length) } / Pen.unit
            let side: Double = max(layers.bounds.width, layers.bounds.height, 1) / Pen.unit
            return filled.at(x, y, scale: min(radius / reach, 1.85 * radius / side, 0.75))
        }
    }

    var slashed: Recipe { secondary.behind(.line("M-6.6 -6.6 6.6 6.6")) }

    /// With a small drawing over its lower right corner, or its upper.
    func badged(_ badge: Recipe, isAbove: Bool = false) -> Recipe {
        measured { layers in
            let corner = Vector(layers.bounds.maxX, isAbove ? layers.bounds.minY : layers.bounds.maxY) / Pen.unit
            return secondary.behind(badge.at(corner.x - 1.6, corner.y + (isAbove ? 2.8 : -2.8)), gap: 0.8)
        }
    }

    /// A recipe that depends on how this one comes out when nothing moves or scales it.
    private func measured(_ make: @escaping @MainActor ([Symbol.Layer]) -> Recipe) -> Recipe {
        Recipe { pen throws(SymbolError) in
            var upright: Pen = pen
            upright.transform = .identity
            return try make(draw(upright)).draw(pen)
        }
    }
}
