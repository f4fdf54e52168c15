import Foundation
import WhirlGeometry

/// What to draw, back to front, in points with y down.
package typealias DisplayList = [DisplayItem]

package struct DisplayItem: Equatable, Sendable {
    package enum Content: Equatable, Sendable {
        case fill(Path, FillStyle, Paint)
        case stroke(Path, StrokeStyle, Paint)
        /// One line, whose baseline starts at the origin.
        case text(String, Typeface, Paint)
        /// The PNG file at this path, stretched from the origin to this size.
        case image(file: String, size: CGSize)
        case group(Effect, DisplayList)
    }

    package var content: Content
    /// From the content's coordinates, its paint's and effect's included, to those of the list that holds it.
    package var transform: CGAffineTransform

    package init(_ content: Content, transform: CGAffineTransform = .identity) {
        self.content = content
        self.transform = transform
    }
}
