import WhirlGeometry
import WhirlGraphics

/// A mesh, where it goes and what colours it.
struct Shape {
    var mesh: SharedMesh
    /// From the mesh's coordinates to the picture's pixels.
    var placement: Affine
    var ink: Ink
    var showsTriangles: Bool = false

    var bounds: Box { mesh.bounds.isEmpty ? Box() : placement.apply(to: mesh.bounds) }
}

enum Ink {
    case color(RGBA)
    /// Text, an image or a gradient's ramp, multiplied by a colour.
    indirect case texture(Texture, TextureMap, RGBA)
}
