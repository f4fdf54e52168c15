import CSDL
import WhirlGeometry
import WhirlGraphics
import WhirlTessellation

/// Places and colours the vertices of meshes.
final class Painter {
    /// Clear along its top and left edges and white elsewhere. Filtered, with a ribbon's distances from its two sides
    /// as coordinates, it fades each side over one pixel, whatever the ribbon's width.
    private let ribbonProfile: Texture
    private var subdivider: Subdivider = Subdivider()

    init(device: Device) throws(RenderError) {
        let side: Int = Int(Ribbon.maximumWidth) + 1
        let profile: Bitmap = Bitmap(width: side, height: side) { x, y in x == 0 || y == 0 ? .zero : Tint.white.pixel }
        ribbonProfile = try Texture(premultiplied: profile, on: device)
    }

    func paint(_ shape: Shape, bounds: Box, opacity: Double, blending: Blending, on surface: Surface) {
        let mesh: SharedMesh = shape.mesh
        var placement: Affine = shape.placement
        placement.origin += surface.offset
        func append(texture: Texture?, vertex: (_ index: Int, _ position: Vector, _ coverage: Float) -> SDL_Vertex) {
            let source: [Mesh.Vertex] = mesh.vertices
            let vertices: UnsafeMutableBufferPointer<SDL_Vertex> = surface.sheet.append(
                indices: mesh.indices, vertexCount: source.count,
                state: surface.state(texture: texture, blending: blending, bounds: bounds))
            for index: Int in source.indices {
                let position: Vector = placement.apply(to: Vector(source[index].position))
                vertices[index] = vertex(index, position, source[index].coverage)
            }
        }

        switch shape.ink {
        case .color(let color) where mesh.isRibbon:
            let (tint, insets, width): (Tint, [Float], Float) = (color.premultiplied, mesh.insets, mesh.ribbonWidth)
            let texel: Float = 1 / Float(ribbonProfile.size.width)
            append(texture: ribbonProfile) { index, position, coverage in
                let sides: SIMD2<Float> = SIMD2(insets[index], width - insets[index])
                return SDL_Vertex(at: SIMD2<Float>(position), tint: tint * coverage, sampling: (sides + 0.5) * texel)
            }
        case .color(let color):
            let tint: Tint = color.premultiplied * Float(opacity)
            append(texture: nil) { _, position, coverage in
                SDL_Vertex(at: SIMD2<Float>(position), tint: tint * coverage)
            }
        case .texture(let texture, let map, let color):
            let tint: Tint = color.premultiplied * Float(opacity)
            subdivider.subdivide(shape, map: map, within: surface.clip)
            let vertices: UnsafeMutableBufferPointer<SDL_Vertex> = surface.sheet.append(
                indices: subdivider.indices, vertexCount: subdivider.corners.count,
                state: surface.state(texture: texture, blending: blending, bounds: bounds))
            // A ramp's ends are the centres of its first and last texels.
            let inset: Double = if case .picture = map.layout { 0 } else { 0.5 / Double(texture.size.width) }
            for (index, corner): (Int, Subdivider.Corner) in subdivider.corners.enumerated() {
                vertices[index] = SDL_Vertex(
                    at: SIMD2<Float>(corner.position + surface.offset), tint: tint * Float(corner.coverage),
                    sampling: SIMD2<Float>(inset + corner.coordinates * (1 - 2 * inset)))
            }
        }
    }
}
