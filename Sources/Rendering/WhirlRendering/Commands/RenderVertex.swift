import WhirlGeometry

/// A vertex as compositing writes it and the device reads it. Its fields are scalars so that it packs into 24 bytes.
package struct RenderVertex: BitwiseCopyable {
    /// In the render target's pixels.
    package var x: Float
    package var y: Float
    /// Premultiplied.
    package var color: Bitmap.Pixel
    /// Texture coordinates, from 0 to 1.
    package var u: Float
    package var v: Float
    /// A third coordinate, which only shaders read.
    package var w: Float = 0
}

extension RenderVertex {
    @inline(__always)
    init(at position: SIMD2<Float>, tint: PremultipliedColor) {
        self.init(x: position.x, y: position.y, color: tint.pixel, u: 0, v: 0)
    }

    /// SDL rejects a whole draw call for one texture coordinate outside 0...1, so the coordinates are clamped.
    @inline(__always)
    init(at position: SIMD2<Float>, tint: PremultipliedColor, sampling point: SIMD2<Float>) {
        func unit(_ value: Float) -> Float { value > 0 ? min(value, 1) : 0 }
        self.init(x: position.x, y: position.y, color: tint.pixel, u: unit(point.x), v: unit(point.y))
    }
}

extension Vector {
    /// As `Float`s, the precision of a vertex.
    @inline(__always)
    var narrowed: SIMD2<Float> { SIMD2<Float>(Float(x), Float(y)) }
}
