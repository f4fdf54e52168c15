import Foundation
import WhirlGeometry

/// Equal tiles that fill a rectangle. One of them has its corner at the origin.
package struct TileGrid: Equatable, Sendable {
    package var tileSize: CGSize
    package var area: CGRect

    package init(tileSize: CGSize, area: CGRect) {
        self.tileSize = tileSize
        self.area = area
    }

    package var tileBox: Box { Box(CGRect(origin: .zero, size: tileSize)) }

    /// The part of the area that a transform may bring into a box.
    package func part(seenIn visible: Box, under transform: ProjectionTransform) -> Box {
        transform.inverted().project(visible.rect).map { Box(area).intersection(Box($0)) } ?? Box(area)
    }

    /// The translations of the tiles that touch a box, or nil if there are more than `limit`.
    package func placements(over box: Box, limit: Int) -> [CGAffineTransform]? {
        guard !box.isEmpty else { return [] }
        let first: Vector = (box.lower / tileBox.size).rounded(.down)
        let counts: Vector = (box.upper / tileBox.size).rounded(.up) - first
        guard counts.min() >= 1, counts.x * counts.y <= Double(limit) else { return nil }
        return (0..<Int(counts.y)).flatMap { row in
            (0..<Int(counts.x)).map { column in
                let corner: Vector = (first + Vector(Double(column), Double(row))) * tileBox.size
                return CGAffineTransform(translationX: corner.x, y: corner.y)
            }
        }
    }
}
