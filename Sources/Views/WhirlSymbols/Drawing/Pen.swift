import Foundation
import WhirlGeometry
import WhirlTessellation

/// What a recipe draws with. Recipes measure in sixteenths of an em from the symbol's centre, and the pen turns that
/// into polygons that wind once around their area. A line keeps its width however its figure is scaled.
@MainActor
struct Pen {
    struct Sources {
        let icons: IconSet
        let lettering: @MainActor (String, Double) -> Path
    }

    /// The size at which polygons are made. It keeps them within a ten-thousandth of an em of their curves.
    static let em: Double = 512
    static let unit: Double = em / 16

    var width: Double
    let sources: Sources
    /// Whether the `fill` variant is being drawn.
    var isFilled: Bool = false
    /// From the recipe's coordinates to the symbol's, both in sixteenths of an em.
    var transform: CGAffineTransform = .identity

    var scale: Double { abs(transform.a * transform.d - transform.b * transform.c).squareRoot() }

    func placed(_ path: Path) -> Path {
        path.applying(transform.concatenating(CGAffineTransform(scaleX: Self.unit, y: Self.unit)))
    }

    func stroke(_ path: Path) -> Path { placed(path).stroked(width: width) }

    /// The area inside a path, with its edges moved outwards by half of `growth`.
    func fill(_ path: Path, evenOdd: Bool = false, growth: Double = 0) -> Path {
        let area: Path = placed(path).boundary(evenOdd: evenOdd)
        guard abs(growth) > 0.01 else { return area }
        return growth > 0
            ? area.adding(placed(path).stroked(width: growth)) : area.removing(area.stroked(width: -growth))
    }
}

// These take and give polygons at the pen's size.
extension Path {
    func adding(_ other: Path) -> Path { isEmpty ? other : overlaid(with: other) }

    func removing(_ other: Path) -> Path { overlaid(with: other.boundary(evenOdd: false, isReversed: true)) }

    @MainActor
    func stroked(width: Double) -> Path {
        strokedPath(StrokeStyle(lineWidth: width * Pen.unit, lineCap: .round, lineJoin: .round))
            .boundary(evenOdd: false)
    }
}
