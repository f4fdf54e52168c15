import Foundation

/// A grid of small quads with a colour at each corner. Beyond the grid, the colours at its edge run on.
package struct MeshPaint: Hashable, Codable, Sendable {
    package struct Vertex: Hashable, Codable, Sendable {
        /// As fractions of the frame.
        package let position: SIMD2<Double>
        package let color: RGBA

        package init(position: SIMD2<Double>, color: RGBA) {
            self.position = position
            self.color = color
        }
    }

    /// How many vertices a row has.
    package let columns: Int
    /// Row by row. Where the grid folds, later quads hide earlier ones.
    package let vertices: [Vertex]
    /// In the coordinates of the painted item.
    package let frame: CGRect

    package init(columns: Int, vertices: [Vertex], frame: CGRect) {
        self.columns = columns
        self.vertices = vertices
        self.frame = frame
    }
}
