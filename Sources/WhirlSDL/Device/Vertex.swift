import CSDL
import WhirlGeometry
import WhirlGraphics

/// Premultiplied red, green, blue and alpha, each from 0 to 255.
typealias Tint = SIMD4<Float>

extension RGBA {
    var premultiplied: Tint { Tint(Float(red), Float(green), Float(blue), 1) * Float(alpha * 255) }
}

extension Tint {
    static let white: Tint = Tint(repeating: 255)

    /// Rounded to the nearest levels. Adding 2²³ leaves each in the low byte of its float, with no conversion to trap.
    @inline(__always)
    var pixel: Bitmap.Pixel {
        Bitmap.Pixel(truncatingIfNeeded: unsafeBitCast(self + 8_388_608, to: SIMD4<UInt32>.self))
    }
}

extension Vector {
    @inline(__always)
    var narrowed: SIMD2<Float> { SIMD2<Float>(Float(x), Float(y)) }
}

extension SDL_FPoint {
    @inline(__always)
    init(_ point: SIMD2<Float>) {
        self.init(x: point.x, y: point.y)
    }
}

extension SDL_Color {
    @inline(__always)
    init(_ tint: Tint) {
        self = unsafeBitCast(tint.pixel, to: SDL_Color.self)
    }
}

extension SDL_Vertex {
    @inline(__always)
    init(at position: SIMD2<Float>, tint: Tint) {
        self.init(position: SDL_FPoint(position), color: SDL_Color(tint), tex_coord: SDL_FPoint())
    }

    /// SDL rejects a whole draw call for one texture coordinate outside 0...1, so they are clamped.
    @inline(__always)
    init(at position: SIMD2<Float>, tint: Tint, sampling point: SIMD2<Float>) {
        func unit(_ value: Float) -> Float { value > 0 ? min(value, 1) : 0 }
        self.init(at: position, tint: tint)
        tex_coord = SDL_FPoint(x: unit(point.x), y: unit(point.y))
    }
}
