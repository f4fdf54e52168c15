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

    /// For `BatchShader.projection`. Divided by depth, texture coordinates are linear across the picture.
    @inline(__always)
    init(projected image: SIMD3<Double>, offset: Vector, color: Bitmap.Pixel, sampling point: Vector) {
        let position: SIMD2<Float> = (Vector(image.x, image.y) / image.z).narrowed.snapped + offset.narrowed
        let divided: SIMD2<Float> = (point / image.z).narrowed
        self.init(x: position.x, y: position.y, color: color, u: divided.x, v: divided.y, w: Float(1 / image.z))
    }
}

extension SIMD2<Float> {
    /// Rounded to a 256th of a pixel, as rasterisers do. Left to itself, llvmpipe breaks ties one way for triangles and
    /// another for a pair that forms a rectangle, and so draws the pixels between them twice.
    @inline(__always)
    var snapped: SIMD2<Float> { self + 0x1.8p15 - 0x1.8p15 }

    @inline(__always)
    var widened: Vector { Vector(Double(x), Double(y)) }
}

extension Vector {
    /// As `Float`s, the precision of a vertex.
    @inline(__always)
    var narrowed: SIMD2<Float> { SIMD2<Float>(Float(x), Float(y)) }
}
