/// A stroke as one textured quad to a segment. Unlike a `Mesh`, it overlaps itself wherever the line does.
package struct Ribbon: Sendable {
    package struct Vertex: Sendable, BitwiseCopyable {
        package var position: SIMD2<Float>
        /// Where to read the profile: across the ribbon, and the heading.
        package var profilePoint: SIMD2<Float>
        /// Multiplies the profile. It falls to 0 at butt and square caps.
        package var coverage: Float
    }

    package var vertices: [Vertex] = []
    package var indices: [UInt32] = []
    package var profile: RibbonProfile
}
