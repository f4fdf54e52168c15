import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// The state that an item inherits from the groups around it, on its way into an SVG or a vector movie.
struct PageContext {
    /// From the item's coordinates to the page's.
    var transform: ProjectionTransform
    /// The part of the page that can affect the picture.
    var visible: Box
    var recolorings: [ColorTransform] = []

    /// The bounds on the page of a box in the item's coordinates, or nil if the box is out of sight.
    func place(_ box: Box) -> Box? {
        guard box.lower.x <= box.upper.x else { return nil }
        let image: Box = transform.project(box.rect).map(Box.init) ?? visible
        return image.overlaps(visible) ? image : nil
    }

    /// A path in the page's coordinates. SVG has no perspective, so a projected path is flattened into short lines.
    func outline(of path: Path) -> Path {
        if let affine: CGAffineTransform = transform.affine { return path.applying(affine) }
        var lines = Polylines()
        guard
            (try? Flattener(tolerance: 0.01).flatten(path, transform: transform, clip: visible.rect, into: &lines))
                != nil
        else { return Path() }
        var flat = Path()
        for contour in lines.contours {
            flat.addLines(lines.points[contour.range].map { CGPoint($0) })
            flat.closeSubpath()
        }
        return flat
    }

    /// False for an upright rectangle, such as a canvas's frame, that holds all that shows of some bounds on the page.
    func clip(_ path: Path, cuts bounds: Box) -> Bool {
        let isUpright: Bool = transform.affine.map { $0.b == 0 && $0.c == 0 } ?? false
        return !isUpright || path.rectangle == nil
            || place(path.controlBox)?.contains(bounds.intersection(visible)) != true
    }

    /// The context for a blur's content, which includes what lies out of sight and blurs into view.
    func inside(blurOf radius: Double, offset: CGSize) -> PageContext {
        var inner: PageContext = self
        inner.visible = blur(radius: radius, offset: offset, of: visible).inputBounds(for: visible)
        return inner
    }

    /// The blur of what lies in some bounds on the page.
    func blur(radius: Double, offset: CGSize, of bounds: Box) -> GaussianBlur {
        GaussianBlur(radius: radius, offset: offset, transform: transform, near: bounds.intersection(visible).center)
    }
}
