import WhirlGeometry
import WhirlGraphics
import WhirlTessellation

/// The last step of compositing a shape: places and colours its mesh's vertices, and adds them to a render target.
final class MeshPainter {
    /// In pixels. An opaque rectangle this large is quicker to draw without blending, though that costs a draw call.
    private static let areaWorthACall: Double = 50_000

    /// For as many quads as the longest glyph run has had.
    private var quadIndices: [UInt32] = []

    func paint(_ shape: PlacedMesh, bounds: Box, opacity: Double, blending: BlendState, on surface: Surface) {
        switch shape.resolvedPaint {
        case .color(let color):
            let tint: PremultipliedColor = color.premultiplied * Float(opacity)
            let place = VertexTransform(shape.placement, on: surface)
            let hidesMuch: Bool =
                tint.w == 255 && bounds.size.x * bounds.size.y > Self.areaWorthACall
                && shape.mesh === CachedMesh.unitSquare
            surface.append(
                shape.mesh.vertices, indices: shape.mesh.indices,
                blending: hidesMuch && blending == .over ? .replace : blending, bounds: bounds
            ) { vertex in
                RenderVertex(at: place(vertex.position), tint: tint * vertex.coverage)
            }
        case .texture(let texture, let map, let color, let recolorings):
            let tint: PremultipliedColor = color.premultiplied * Float(opacity)
            let place = VertexTransform(shape.placement, on: surface)
            let shader: BatchShader? = map.shader
            let coordinates: ProjectionTransform = map.coordinates(in: texture)
            surface.append(
                shape.mesh.vertices, indices: shape.mesh.indices, texture: texture, shader: shader,
                recolorings: recolorings, blending: blending, bounds: bounds
            ) { vertex in
                let position: SIMD2<Float> = place(vertex.position)
                let image: SIMD3<Double> = coordinates.homogeneous(position.widened - surface.offset)
                let point: SIMD2<Float> = Vector(image.x, image.y).narrowed
                guard shader != nil else {
                    return RenderVertex(at: position, tint: tint * vertex.coverage, sampling: point)
                }
                return RenderVertex(
                    x: position.x, y: position.y, color: (tint * vertex.coverage).pixel, u: point.x, v: point.y,
                    w: Float(image.z))
            }
        }
    }

    func paint(_ glyphs: PlacedGlyphs, bounds: Box, opacity: Double, blending: BlendState, on surface: Surface) {
        let color: Bitmap.Pixel = (glyphs.color.premultiplied * Float(opacity)).pixel
        for first in stride(from: UInt32(quadIndices.count / 6 * 4), to: UInt32(glyphs.corners.count), by: 4) {
            quadIndices += CachedMesh.unitSquare.indices.map { first + $0 }
        }
        let indices = Array(quadIndices[..<(glyphs.corners.count / 4 * 6)])
        let affine: Affine? = glyphs.transform.affine.map(Affine.init)
        let place = VertexTransform(affine ?? Affine(), on: surface)
        surface.append(
            glyphs.corners, indices: indices, texture: glyphs.texture, shader: affine == nil ? .projection : nil,
            recolorings: glyphs.recolorings, blending: blending, bounds: bounds
        ) { corner in
            guard affine != nil else {
                return RenderVertex(
                    projected: glyphs.transform.homogeneous(corner.position.widened), offset: surface.offset,
                    color: color, sampling: corner.coordinates.widened)
            }
            let position: SIMD2<Float> = place(corner.position)
            return RenderVertex(
                x: position.x, y: position.y, color: color, u: corner.coordinates.x, v: corner.coordinates.y)
        }
    }

    /// - Parameter color: If given, the ribbon is drawn straight onto the surface, and is blended twice where it overlaps
    ///   itself. Otherwise each channel takes the coverage of one quarter of a pixel.
    func paint(ribbon shape: PlacedMesh, color: RGBA?, on surface: Surface) {
        guard let ribbon: Ribbon = shape.mesh.ribbon else { return }
        let place = VertexTransform(shape.placement, on: surface)
        let tint: PremultipliedColor = color?.premultiplied ?? .white
        surface.append(
            ribbon.vertices, indices: shape.mesh.indices,
            shader: .ribbon(width: Float(ribbon.lineWidth), isResolved: color != nil),
            blending: color == nil ? .screen : .over, bounds: shape.bounds
        ) { vertex in
            let position: SIMD2<Float> = place(vertex.position)
            return RenderVertex(
                x: position.x, y: position.y, color: (tint * vertex.coverage).pixel, u: vertex.quarters.x,
                v: vertex.quarters.y, w: vertex.distance)
        }
    }
}

/// From a mesh's coordinates to a render target's pixels, in `Float`s.
private struct VertexTransform {
    let x: SIMD2<Float>
    let y: SIMD2<Float>
    let origin: SIMD2<Float>
    /// Whole pixels. They are added after rounding, so that a layer is the same anywhere in its page.
    let offset: SIMD2<Float>

    init(_ placement: Affine, on surface: Surface) {
        x = placement.x.narrowed
        y = placement.y.narrowed
        origin = placement.origin.narrowed
        offset = surface.offset.narrowed
    }

    @inline(__always)
    func callAsFunction(_ point: SIMD2<Float>) -> SIMD2<Float> {
        (x * point.x + y * point.y + origin).snapped + offset
    }
}
