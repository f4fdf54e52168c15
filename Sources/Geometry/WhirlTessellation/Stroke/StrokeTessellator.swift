import Foundation
import WhirlGeometry

/// Turns a stroke into anti-aliased triangles that cover each point once, however the stroke overlaps itself.
///
/// The stroke is outlined in the path's own coordinates, so that its width stretches and foreshortens with the
/// transform, and the outline is then filled by `FillTessellator`. The buffers are reused between calls.
package struct StrokeTessellator: Sendable {
    /// An outline has two sides and extra points at each corner, so it gets a higher limit. The outliner applies the
    /// usual limit to the path's own points.
    private var flattener: Flattener = Flattener(pointLimit: 8 * Flattener.pointLimit)
    private var outliner: StrokeOutliner = StrokeOutliner()
    private(set) var outlines: Polylines = Polylines()
    private var filler: FillTessellator = FillTessellator()

    package init() {}

    /// - Parameter tolerance: How far the stroke's edges may stray from its curves, in pixels.
    package init(tolerance: Double) {
        flattener.tolerance = tolerance
    }

    /// Appends to `mesh`. A stroke thinner than a pixel is drawn one pixel wide, and that much fainter.
    /// - Parameters:
    ///   - transform: From the path's coordinates to pixels.
    ///   - clip: In pixels. The mesh need only be correct inside this rectangle.
    package mutating func stroke(
        _ path: Path, style: StrokeStyle, transform: ProjectionTransform, clip: CGRect?, into mesh: inout Mesh
    ) throws(PathError) {
        let coverage: Double = try outline(path, style: style, transform: transform, clip: clip)
        guard coverage > 0 else { return }
        let firstVertex: Int = mesh.vertices.count
        try filler.fill(outlines, evenOdd: false, antialiased: true, clip: clip, into: &mesh)
        guard coverage < 1 else { return }
        for index in firstVertex..<mesh.vertices.count { mesh.vertices[index].coverage *= Float(coverage) }
    }

    /// Replaces `outlines` with the stroke's, in pixels, and returns the coverage to fill them with.
    mutating func outline(_ path: Path, style: StrokeStyle, transform: ProjectionTransform, clip: CGRect?)
        throws(PathError) -> Double
    {
        outlines.removeAll()
        let window: CGRect = FillTessellator.window(around: clip).rect
        let visible: CGRect? = transform.preimage(of: window)
        let bounds: Box = path.controlBox.outset(by: abs(style.lineWidth))
        let region: Box = visible.map { bounds.intersection(Box($0)) } ?? bounds
        let stretch: Double = transform.greatestStretch(in: region.rect)
        let coverage: Double = min(abs(style.lineWidth) * stretch, 1)
        guard transform.isFinite, coverage > Self.faintestCoverage else { return 0 }

        // Near the eye the stretch is unbounded, so the tolerance has a floor that bounds the work.
        let tolerance: Double = max(flattener.tolerance / stretch, 1e-7 * region.extent)
        let outline: Path = try outliner.outline(
            path, style: style, widening: 1 / coverage, tolerance: tolerance, visible: visible)
        try flattener.flatten(outline, transform: transform, clip: window, into: &outlines)
        return coverage
    }

    /// Less would round to nothing in eight bits.
    private static let faintestCoverage: Double = 1 / 512
}
