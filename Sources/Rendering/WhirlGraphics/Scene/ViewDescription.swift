import Foundation
import WhirlGeometry

/// A view, or one call in a `Canvas`, as it is drawn at a frame's time.
package struct ViewDescription: Equatable, Codable, Sendable {
    /// The same in every run of a scene with the same input. A call has that of its canvas.
    package var id: Int
    /// Such as "Circle", or "Canvas.fill" for a call.
    package var type: String
    package var site: Int?
    /// Before any effects.
    package var bounds: CGRect
    /// From the space of the bounds to the scene's.
    package var transform: ProjectionTransform
    /// With that of every view around it.
    package var opacity: Double
    /// For a call, its position among all that its canvas draws.
    package var call: Int?
    /// Whether it is a text that is cut short.
    package var isTruncated: Bool = false
    /// The corners of each `padding` and `frame` that makes the view larger, from the inside out.
    package var margins: [[CGPoint]] = []
    /// What is being animated in the view and around it. Only a chosen view has these.
    package var values: [ValueReading] = []

    package init(id: Int, type: String, site: Int?, bounds: CGRect, transform: ProjectionTransform, opacity: Double) {
        self.id = id
        self.type = type
        self.site = site
        self.bounds = bounds
        self.transform = transform
        self.opacity = opacity
    }

    /// In the scene, after the effects.
    package var frame: CGRect { transform.project(bounds) ?? .zero }

    package var corners: [CGPoint] { transform.corners(of: bounds) }
}

extension ProjectionTransform {
    /// Where the corners of a rectangle land, in order around it.
    package func corners(of rect: CGRect) -> [CGPoint] {
        [(rect.minX, rect.minY), (rect.maxX, rect.minY), (rect.maxX, rect.maxY), (rect.minX, rect.maxY)].map {
            CGPoint(x: $0, y: $1).applying(self)
        }
    }
}
