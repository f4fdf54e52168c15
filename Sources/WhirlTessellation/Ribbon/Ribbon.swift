import WhirlGeometry

/// A stroke as one textured quad to a segment. Unlike a `Mesh`, it overlaps itself wherever the line does.
package struct Ribbon: Sendable {
    package struct Vertex: Sendable, BitwiseCopyable {
        package var position: SIMD2<Float>
        /// Where to read the profile: across the ribbon, and the heading. Both are from 0 to 1.
        package var profilePoint: SIMD2<Float>
        /// Multiplies each channel of the profile, in 255ths. It falls to 0 at butt and square caps.
        package var coverage: SIMD4<UInt8>
    }

    package var vertices: [Vertex] = []
    package var indices: [UInt32] = []
    /// Around the vertices.
    package var bounds: Box = Box()
    package var profile: RibbonProfile
}
