import WhirlGeometry

/// A tessellated stroke with one textured quad for each segment. Unlike a `Mesh`, it overlaps itself wherever the line
/// does, so the renderer combines its coverage first and then paints through the result once.
package struct Ribbon: Sendable {
    package struct Vertex: Sendable, BitwiseCopyable {
        package var position: SIMD2<Float>
        /// The texture coordinates in the profile: the position across the ribbon, and the heading. Both are from 0 to
        /// 1.
        package var profilePoint: SIMD2<Float>
        /// Multiplies each channel of the profile, in 255ths. It falls to 0 at butt and square caps.
        package var coverage: SIMD4<UInt8>
    }

    package var vertices: [Vertex] = []
    package var indices: [UInt32] = []
    /// The box around the vertices.
    package var bounds: Box = Box()
    package var profile: RibbonProfile
    /// Whether the line is thin and only crosses itself, hardly ever running alongside. Opaque paint can then go straight
    /// onto the picture.
    package var isSparse: Bool = false
}
