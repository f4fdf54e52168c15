import Foundation
import WhirlGeometry

/// An image in main memory, with 8 bits a channel and the top row first.
package struct Bitmap: Equatable, Sendable {
    /// Red, green, blue and alpha.
    package typealias Pixel = SIMD4<UInt8>

    package let width: Int
    package let height: Int
    /// With straight alpha, except on the way to or from a texture.
    package var pixels: [Pixel]

    package init(width: Int, height: Int, pixels: [Pixel]) {
        precondition(pixels.count == width * height)
        self.width = width
        self.height = height
        self.pixels = pixels
    }

    package init(width: Int, height: Int, pixel: (_ x: Int, _ y: Int) -> Pixel) {
        self.width = width
        self.height = height
        pixels = Array(unsafeUninitializedCapacity: width * height) { room, count in
            for y in 0..<height {
                for x in 0..<width { room[y * width + x] = pixel(x, y) }
            }
            count = width * height
        }
    }

    package subscript(x: Int, y: Int) -> Pixel { pixels[y * width + x] }

    /// The part inside a rectangle, whose edges are rounded to whole pixels. It may be empty.
    package func cropped(to rect: CGRect) -> Bitmap {
        let whole = Box(PixelSize(width: width, height: height))
        let part = Box(rect).rounded.intersection(whole)
        guard !part.isEmpty else { return Bitmap(width: 0, height: 0, pixels: []) }
        let left = Int(part.lower.x)
        let top = Int(part.lower.y)
        return Bitmap(width: Int(part.size.x), height: Int(part.size.y)) { x, y in self[left + x, top + y] }
    }

    /// Averages each two by two block. An odd last row or column counts twice.
    func halved() -> Bitmap {
        Bitmap(width: (width + 1) / 2, height: (height + 1) / 2) { x, y in
            let right: Int = min(2 * x + 1, width - 1)
            let bottom: Int = min(2 * y + 1, height - 1)
            let upper: SIMD4<UInt16> = self[2 * x, 2 * y].widened &+ self[right, 2 * y].widened
            let lower: SIMD4<UInt16> = self[2 * x, bottom].widened &+ self[right, bottom].widened
            return Pixel(truncatingIfNeeded: (upper &+ lower &+ 2) &>> 2)
        }
    }

    mutating func premultiply() {
        for index in pixels.indices where pixels[index].w < 255 {
            let pixel: SIMD4<UInt16> = pixels[index].widened
            let factors = SIMD4<UInt16>(pixel.w, pixel.w, pixel.w, 255)
            pixels[index] = Pixel(truncatingIfNeeded: (pixel &* factors &+ 127) / 255)
        }
    }

    package mutating func unpremultiply() {
        for index in pixels.indices where pixels[index].w > 0 && pixels[index].w < 255 {
            let pixel: SIMD4<UInt16> = pixels[index].widened
            let divisors = SIMD4<UInt16>(pixel.w, pixel.w, pixel.w, 255)
            pixels[index] = Pixel(clamping: (pixel &* 255 &+ divisors / 2) / divisors)
        }
    }
}

extension Bitmap.Pixel {
    var widened: SIMD4<UInt16> { SIMD4<UInt16>(truncatingIfNeeded: self) }
}
