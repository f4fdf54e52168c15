import EarClip
import Foundation
import WhirlCollections
import WhirlGeometry

/// Tessellates the fill of any flattened outlines: clips them, snaps them to a grid, resolves their crossings into a
/// clean boundary, lays an anti-aliasing fringe along the boundary, and ear-clips the interior.
package struct FillTessellator: Sendable {
    private var stages: Scratch<FillStages> = Scratch { FillStages() }

    package init() {}

    /// Appends to the mesh, or leaves it as it was and throws. The outlines are in pixels, and all count as closed.
    package mutating func fill(
        _ outlines: Polylines, evenOdd: Bool, antialiased: Bool, clip: CGRect?, into mesh: inout Mesh
    ) throws(PathError) {
        let window: Box = Self.window(around: clip)
        guard window.lower.x < window.upper.x else { return }
        try stages.use { (stages: inout FillStages) throws(PathError) in
            try stages.fill(
                outlines, rule: evenOdd ? .evenOdd : .nonZero, antialiased: antialiased,
                window: window, into: &mesh)
        }
    }

    /// The region to which outlines are clipped: enough around `clip` to hide the fringe along the cut, and nothing so
    /// far out that a `Float` no longer holds a sixteenth of a pixel.
    static func window(around clip: CGRect?) -> Box {
        let world = Box(lower: .zero, upper: .zero).outset(by: 1_000_000)
        return clip.map { Box($0).outset(by: 2).intersection(world) } ?? world
    }
}

/// The stages of a fill, with the working memory that they keep between paths.
private struct FillStages: ~Copyable {
    private var snapper: OutlineSnapper = OutlineSnapper()
    private var resolver: CrossingResolver = CrossingResolver()
    private var fringe: Fringe = Fringe()
    private var clipper: EarClipper = EarClipper()
    private var boundary: Boundary = Boundary()
    private var output: MeshWriter = MeshWriter()

    mutating func fill(
        _ outlines: Polylines, rule: FillRule, antialiased: Bool, window: Box, into mesh: inout Mesh
    ) throws(PathError) {
        var bounds = Box()
        for point in outlines.points { bounds.include(point) }
        let grid = SnapGrid(covering: bounds.intersection(window))
        let outlineGrid: SnapGrid = antialiased ? grid.coarsened : grid
        // Points much closer than this would round to a staircase, whose every corner makes work for the wavefronts.
        let spacing: Double = antialiased ? 1 / 20 : 0
        snapper.snap(outlines, in: bounds, to: outlineGrid, spacing: spacing, window: window)
        try resolver.resolve(snapper.rings, on: outlineGrid, rule: rule, into: &boundary)
        output.begin(after: mesh)
        if antialiased {
            fringe.tessellate(along: boundary, on: grid, into: &output)
            if clipper.triangulate(fringe.core) {
                output.addTriangles(clipper.triangles, vertices: fringe.coreVertices)
            } else {
                // Simultaneous wavefront events can leave the core crossing itself, so resolve it like any outline.
                try resolver.resolve(fringe.core, on: grid, rule: .positive, into: &boundary)
                fillBoundary()
            }
        } else {
            fillBoundary()
        }
        output.append(to: &mesh)
    }

    private mutating func fillBoundary() {
        let isExact: Bool = clipper.triangulate(boundary.rings)
        assert(isExact, "A resolved boundary always has an ear")
        output.addTriangles(clipper.triangles, solidAt: boundary.rings.points)
    }
}
