import WhirlGeometry
import WhirlRendering

/// Composes the images of glyphs into that of their run.
extension RasterizedRun {
    /// Adds up placed masks, averaging each pixel's columns.
    static func coverage(of images: [GlyphImage<UInt8>], oversampling: Int) -> RasterizedRun {
        let frame: Box = frame(around: images.map { $0.box.scaled(by: Vector(1 / Double(oversampling), 1)) })
        let width = Int(frame.size.x)
        let height = Int(frame.size.y)
        let shift: Int = oversampling.trailingZeroBitCount
        var sums = [Int32](repeating: 0, count: width * height)
        for image in images {
            let left: Int = image.corner.x - Int(frame.lower.x) * oversampling
            let top: Int = image.corner.y - Int(frame.lower.y)
            let columns: Int = image.size.x
            for y in 0..<image.size.y {
                for x in 0..<columns {
                    sums[(top + y) * width + (left + x) &>> shift] &+= Int32(image.pixels[y * columns + x])
                }
            }
        }
        let pixels: [Bitmap.Pixel] = sums.map { Bitmap.Pixel(repeating: UInt8(clamping: $0 &>> Int32(shift))) }
        return RasterizedRun(bitmap: Bitmap(width: width, height: height, pixels: pixels), origin: -frame.lower)
    }

    /// Resamples colour glyphs with a box filter: each source pixel is shared among the pixels that it overlaps.
    static func picture(of glyphs: [(id: UInt32, origin: Vector)], in font: LoadedFont, size: Double)
        -> RasterizedRun
    {
        let placed: [(image: GlyphImage<Bitmap.Pixel>, box: Box)] = glyphs.compactMap { id, origin in
            let (image, em): (GlyphImage<Bitmap.Pixel>, Double) = font.colorImage(of: id, size: size)
            return image.pixels.isEmpty
                ? nil : (image, image.box.scaled(by: Vector(repeating: size / em)).moved(by: origin))
        }
        let frame: Box = frame(around: placed.map(\.box))
        let width = Int(frame.size.x)
        let height = Int(frame.size.y)
        var sums = [SIMD4<Float>](repeating: .zero, count: width * height)
        for (image, box) in placed {
            let columns: [Overlap] = overlaps(of: image.size.x, from: box.lower.x - frame.lower.x, length: box.size.x)
            for row in overlaps(of: image.size.y, from: box.lower.y - frame.lower.y, length: box.size.y) {
                for column in columns {
                    let pixel = SIMD4<Float>(image.pixels[row.source * image.size.x + column.source])
                    sums[row.target * width + column.target] += pixel * (row.length * column.length)
                }
            }
        }
        let pixels: [Bitmap.Pixel] = sums.map { Bitmap.Pixel(pointwiseMin($0 + 0.5, SIMD4(repeating: 255))) }
        return RasterizedRun(bitmap: Bitmap(width: width, height: height, pixels: pixels), origin: -frame.lower)
    }

    private typealias Overlap = (source: Int, target: Int, length: Float)

    /// How a row of `count` pixels, stretched over a length, overlaps the pixels of the target.
    private static func overlaps(of count: Int, from start: Double, length: Double) -> [Overlap] {
        (0..<count).flatMap { source -> [Overlap] in
            let lower: Double = start + length * Double(source) / Double(count)
            let upper: Double = lower + length / Double(count)
            return (Int(lower)...Int(upper)).map {
                (source, $0, Float(min(upper, Double($0 + 1)) - max(lower, Double($0))))
            }
        }
    }

    /// The whole pixels around some boxes, with a transparent margin.
    private static func frame(around boxes: [Box]) -> Box {
        let ink: Box = boxes.dropFirst().reduce(boxes.first ?? Box(lower: .zero, upper: .zero)) { $0.union($1) }
        return Box(lower: ink.lower.rounded(.down), upper: ink.upper.rounded(.up)).outset(by: 1)
    }
}
