/// The size of a window, texture or image, in whole pixels.
package struct PixelSize: Hashable, Sendable {
    package var width: Int
    package var height: Int

    package init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    package init(_ size: SIMD2<Double>) {
        self.init(width: Int(size.x), height: Int(size.y))
    }

    package var area: Int { width * height }
    package var vector: SIMD2<Double> { SIMD2(Double(width), Double(height)) }
}
