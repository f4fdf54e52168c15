@_exported import Foundation
@_exported import WhirlGeometry

/// Turns paths into meshes of triangles that do not overlap, so that translucent paint is blended once.
///
/// A tessellator keeps its working memory, so reuse it, and give each thread its own: a path like the previous one
/// allocates nothing.
public struct Tessellator: Sendable {
    private var polylines: Polylines = Polylines()
    private var filler: FillTessellator = FillTessellator()
    private var stroker: StrokeTessellator = StrokeTessellator()
    private var flattener: Flattener = Flattener()

    public init() {}

    /// - Parameter tolerance: How far a fill's edges may stray from its curves, in pixels.
    package init(tolerance: Double) {
        flattener = Flattener(tolerance: tolerance)
    }

    /// Appends the inside of a path to a mesh. The path may cross, touch and repeat itself in any way.
    ///
    /// A subpath with a point that is not finite is left out. If this throws, the mesh is as it was.
    /// - Parameters:
    ///   - path: Its subpaths are treated as closed.
    ///   - style: The fill rule, and whether the edges fade over one pixel.
    ///   - transform: From the path's coordinates to pixels.
    ///   - clip: The pixels that matter. What lies outside may be cut away.
    ///   - mesh: Receives the triangles.
    public mutating func fill(
        _ path: Path, style: FillStyle = FillStyle(), transform: CGAffineTransform = .identity, clip: CGRect? = nil,
        into mesh: inout Mesh
    ) throws(PathError) {
        try fill(path, style: style, transform: ProjectionTransform(transform), clip: clip, into: &mesh)
    }

    /// Appends an anti-aliased stroke to a mesh, with its caps, joins and dashes. The transform applies to the stroke's
    /// width as well as to the path.
    ///
    /// A stroke thinner than a pixel is drawn one pixel wide, and that much fainter. The rest is as for `fill`.
    public mutating func stroke(
        _ path: Path, style: StrokeStyle = StrokeStyle(), transform: CGAffineTransform = .identity, clip: CGRect? = nil,
        into mesh: inout Mesh
    ) throws(PathError) {
        try stroker.stroke(path, style: style, transform: ProjectionTransform(transform), clip: clip, into: &mesh)
    }

    package mutating func fill(
        _ path: Path, style: FillStyle = FillStyle(), transform: ProjectionTransform, clip: CGRect? = nil,
        into mesh: inout Mesh
    ) throws(PathError) {
        try flattener.flatten(
            path, transform: transform, clip: FillTessellator.window(around: clip).rect, into: &polylines)
        try filler.fill(polylines, evenOdd: style.isEOFilled, antialiased: style.isAntialiased, clip: clip, into: &mesh)
    }
}
