import Foundation
import WhirlGeometry
import WhirlGraphics

/// Covers an analytic shape with triangles for its shader to run on. Without a GPU, each pixel that a shader visits
/// costs time, so a large shape gets a closer fit than a quad, and its shader skips the inside.
final class AnalyticPainter {
    /// In pixels: the area that takes as long to shade as a triangle takes to set up.
    private static let sharpAreaOfTriangle: Double = 100
    private static let blurredAreaOfTriangle: Double = 35
    /// An inside that takes longer to shade than this many triangles is filled with no shader, for two more draw calls.
    private static let trianglesWorthTwoCalls: Double = 150
    /// In sigmas. Interpolating an opaque blur across cells of this size is off by less than 1%. The error grows with the
    /// square of the size, and shrinks with the alpha.
    private static let cellSize: Double = 0.5

    /// In the box's own coordinates.
    private var points: [Vector] = []
    private var indices: [UInt32] = []

    func paint(_ shape: AnalyticShape, bounds: Box, opacity: Double, blending: BlendState, on surface: Surface) {
        let tint: PremultipliedColor = shape.color.premultiplied * Float(opacity)
        let outer: PlacedBox = shape.box.outset(by: shape.halfWidth + shape.spread)
        let areaOfTriangle: Double = shape.isBlurred ? Self.blurredAreaOfTriangle : Self.sharpAreaOfTriangle
        points.removeAll(keepingCapacity: true)
        indices.removeAll(keepingCapacity: true)

        func draw(with shader: BatchShader?) {
            append(shape, tint: tint, shader: shader, bounds: bounds, blending: blending, on: surface)
            indices.removeAll(keepingCapacity: true)
        }
        // Below this area, no closer fit can repay its triangles.
        let smallArea: Double = 16 * areaOfTriangle
        guard outer.area >= smallArea else {
            addPolygon(around: outer, sidesPerCorner: 1)
            addFan()
            return draw(with: shape.shader(isPerVertex: false))
        }

        let (inner, isSolid): (PlacedBox, Bool) = shape.inside
        if shape.isBlurred {
            let columns: [Double] = gridLines(of: shape, axis: 0)
            let rows: [Double] = gridLines(of: shape, axis: 1)
            // A cell has two triangles, but about a quarter of the cells are skipped.
            if Double(columns.count * rows.count) * 1.5 * areaOfTriangle < outer.area - inner.area {
                addGrid((columns, rows), of: shape.box, skipping: isSolid ? nil : inner)
                return draw(with: shape.shader(isPerVertex: true))
            }
        }

        let sides: Int = Self.sidesPerCorner(of: outer, areaOfTriangle: areaOfTriangle)
        let isRing: Bool = inner.area > (isSolid ? Self.trianglesWorthTwoCalls * areaOfTriangle : smallArea)
        if isRing { addPolygon(inside: inner, of: shape.box, sidesPerCorner: sides) }
        if isRing, isSolid {
            addFan()
            draw(with: nil)
        }
        addPolygon(around: outer, sidesPerCorner: sides)
        if isRing { addRing() } else { addFan() }
        draw(with: shape.shader(isPerVertex: false))
    }

    private func append(
        _ shape: AnalyticShape, tint: PremultipliedColor, shader: BatchShader?, bounds: Box, blending: BlendState,
        on surface: Surface
    ) {
        let box: PlacedBox = shape.box
        let unit: Vector = shape.isBlurred ? 1 / shape.sigma : .one
        let halfWidth = Float(shape.halfWidth * unit.x)
        let color: Bitmap.Pixel = tint.pixel
        let offset: SIMD2<Float> = surface.offset.narrowed
        let isOpaque: Bool = shader == nil && tint.w == 255 && blending == .over
        surface.append(
            points, indices: indices, shader: shader, box: shape.shaderBox, blending: isOpaque ? .replace : blending,
            bounds: bounds
        ) { point in
            let pixel: SIMD2<Float> = box.pixel(at: point).narrowed.snapped
            let own: SIMD2<Float> = (box.point(at: pixel.widened) * unit).narrowed
            return RenderVertex(
                x: pixel.x + offset.x, y: pixel.y + offset.y, color: color, u: own.x, v: own.y, w: halfWidth)
        }
    }

    // MARK: - Polygons

    /// The count at which one more side would save less shading than its triangles cost.
    private static func sidesPerCorner(of box: PlacedBox, areaOfTriangle: Double) -> Int {
        min(max(Int(cbrt(box.radii.x * box.radii.y / (3 * areaOfTriangle)) + 0.5), 1), 16)
    }

    private func addPolygon(around box: PlacedBox, sidesPerCorner sides: Int) {
        let reach: Double = sides == 1 ? 2.0.squareRoot() : 1 / cos(.pi / 4 / Double(sides))
        addPolygon(core: box.halfSize - box.radii, radii: box.radii * reach, center: .zero, sidesPerCorner: sides)
    }

    private func addPolygon(inside box: PlacedBox, of frame: PlacedBox, sidesPerCorner sides: Int) {
        addPolygon(
            core: box.halfSize - box.radii, radii: box.radii, center: frame.point(at: box.center), sidesPerCorner: sides
        )
    }

    /// Adds the corners of a polygon that is inscribed in a rounded box. With one to a corner, it is a rectangle.
    private func addPolygon(core: Vector, radii: Vector, center: Vector, sidesPerCorner sides: Int) {
        var direction: Vector =
            sides == 1 ? Vector(repeating: 0.5.squareRoot()) : Vector(angle: .pi / 4 / Double(sides))
        let step: Vector = direction * direction.x + direction.perpendicular * direction.y
        for _ in 0..<4 * sides {
            let corner = Vector(direction.x > 0 ? core.x : -core.x, direction.y > 0 ? core.y : -core.y)
            points.append(center + corner + radii * direction)
            direction = direction * step.x + direction.perpendicular * step.y
        }
    }

    /// Fills the one polygon in `points`.
    private func addFan() {
        for corner: UInt32 in 1..<UInt32(points.count - 1) { addTriangle(0, corner, corner + 1) }
    }

    /// Fills the space between the two polygons in `points`.
    private func addRing() {
        let count = UInt32(points.count / 2)
        for corner: UInt32 in 0..<count {
            let next: UInt32 = (corner + 1) % count
            addTriangle(corner, count + corner, count + next)
            addTriangle(corner, count + next, next)
        }
    }

    @inline(__always)
    private func addTriangle(_ first: UInt32, _ second: UInt32, _ third: UInt32) {
        indices.append(first)
        indices.append(second)
        indices.append(third)
    }

    // MARK: - Grids

    /// Lines across one axis of a blur, in order. Along its straight sides nothing changes, so there they leave a gap.
    private func gridLines(of shape: AnalyticShape, axis: Int) -> [Double] {
        let reach: Double = shape.halfWidth + shape.spread
        let outermost: Double = shape.box.halfSize[axis] + reach
        let innermost: Double = max(shape.box.halfSize[axis] - shape.box.radii[axis] - reach, 0)
        let step: Double = Self.cellSize / max(shape.color.alpha, 0.35).squareRoot() * shape.sigma[axis]
        let count = Int(((outermost - innermost) / step).rounded(.up))
        let half: [Double] = (0...count).map { innermost + (outermost - innermost) * Double($0) / Double(count) }
        return half.reversed().map { -$0 } + half.dropFirst(innermost == 0 ? 1 : 0)
    }

    private func addGrid(_ lines: (x: [Double], y: [Double]), of box: PlacedBox, skipping hole: PlacedBox?) {
        for y in lines.y {
            for x in lines.x { points.append(Vector(x, y)) }
        }
        let isInHole: [Bool] = points.map { hole?.contains(box.pixel(at: $0)) == true }
        let columns: Int = lines.x.count
        for row in 0..<lines.y.count - 1 {
            for corner in row * columns..<(row + 1) * columns - 1 {
                let below: Int = corner + columns
                if isInHole[corner], isInHole[corner + 1], isInHole[below], isInHole[below + 1] { continue }
                addTriangle(UInt32(corner), UInt32(corner + 1), UInt32(below + 1))
                addTriangle(UInt32(corner), UInt32(below + 1), UInt32(below))
            }
        }
    }
}
