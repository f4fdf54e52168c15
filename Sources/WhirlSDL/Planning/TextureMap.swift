import Foundation
import WhirlGeometry
import WhirlGraphics

/// Says which point of a texture shows at each point of the picture.
struct TextureMap {
    /// How the plane of the ink lies on the texture.
    enum Layout {
        /// Its unit square is the texture.
        case picture
        /// The rest read a ramp from 0 to 1: this one by x,
        case linear
        /// this by the distance from the origin,
        case radial(start: Double, length: Double)
        /// and this by the fraction of a turn from the x axis.
        case angular
    }

    let layout: Layout
    /// How far off a texture coordinate may be without showing.
    let tolerance: Double
    /// From the picture's pixels to the plane of the ink, as the rows of a projective matrix.
    private let rows: (x: SIMD3<Double>, y: SIMD3<Double>, origin: SIMD3<Double>)

    /// Whether the GPU's own interpolation across a triangle gives the right coordinates.
    var isAffine: Bool {
        switch layout {
        case .picture, .linear: rows.x.z == 0 && rows.y.z == 0
        case .radial, .angular: false
        }
    }

    /// - Parameters:
    ///   - plane: From the plane of the ink to the item's coordinates.
    ///   - transform: From there to the picture's pixels.
    init(_ layout: Layout, plane: Affine, transform: ProjectionTransform, tolerance: Double) {
        let inverse: ProjectionTransform = plane.projection.concatenating(transform).inverted()
        rows = (
            SIMD3(inverse.m11, inverse.m12, inverse.m13), SIMD3(inverse.m21, inverse.m22, inverse.m23),
            SIMD3(inverse.m31, inverse.m32, inverse.m33)
        )
        (self.layout, self.tolerance) = (layout, tolerance)
    }

    /// Not clamped. A ramp's coordinate is x.
    @inline(__always)
    func coordinates(at pixel: Vector) -> Vector {
        let image: SIMD3<Double> = rows.x * pixel.x + rows.y * pixel.y + rows.origin
        let point: Vector = Vector(image.x, image.y) / image.z
        switch layout {
        case .picture: return point
        case .linear: return Vector(point.x, 0)
        case .radial(let start, let length): return Vector((point.dot(point).squareRoot() - start) / length, 0)
        case .angular: return Vector(atan2(-point.y, -point.x) / (2 * .pi) + 0.5, 0)
        }
    }
}
