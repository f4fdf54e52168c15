import CPNG
import Foundation

extension Bitmap {
    package func pngData() throws(RenderError) -> Data {
        var image = png_image()
        image.version = png_uint_32(PNG_IMAGE_VERSION)
        image.width = png_uint_32(width)
        image.height = png_uint_32(height)
        image.format = PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA
        // Room for pixels that do not compress at all, so that they are encoded only once.
        let rawCount: Int = (4 * width + 1) * height
        var count: png_alloc_size_t = rawCount + rawCount / 4 + 1024
        var bytes = [UInt8](repeating: 0, count: count)
        guard png_image_write_to_memory(&image, &bytes, &count, 0, pixels, 0, nil) != 0 else {
            throw RenderError("cannot encode a \(width)x\(height) PNG: \(String(nullTerminated: image.message))")
        }
        return Data(bytes[..<count])
    }
}
