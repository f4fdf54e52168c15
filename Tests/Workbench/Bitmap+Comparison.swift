import WhirlRendering

extension Bitmap {
    package init(pngAt path: String) throws {
        self = try ImageFile(path: path).bitmap()
    }

    /// Whether the sizes match, and no channel of any pixel differs by more than 8 of 255.
    package func resembles(_ other: Bitmap) -> Bool {
        width == other.width && height == other.height
            && zip(pixels, other.pixels).allSatisfy {
                $0 == $1 || (pointwiseMax($0, $1) &- pointwiseMin($0, $1)).max() <= 8
            }
    }
}
