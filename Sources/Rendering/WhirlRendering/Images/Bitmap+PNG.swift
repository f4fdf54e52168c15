import CPNG
import Foundation

extension Bitmap {
    package init(pngAt path: String) throws(RenderError) {
        let image = try PNGImage(readingHeaderAt: path)
        let size: PixelSize = image.size
        var pixels = [Pixel](repeating: .zero, count: size.width * size.height)
        guard let file: UnsafeMutablePointer<FILE> = fopen(path, "rbe") else {
            throw RenderError("cannot read \(path): \(String(cString: strerror(errno)))")
        }
        defer { fclose(file) }
        let isRead: Bool = pixels.withUnsafeMutableBytes { bytes in
            var rows: [png_bytep?] = (0..<size.height).map {
                bytes.baseAddress?.assumingMemoryBound(to: png_byte.self).advanced(by: 4 * size.width * $0)
            }
            return whirl_png_read_rgba(image.pointer, file, &rows) != 0
        }
        guard isRead else { throw image.failure("cannot read \(path)") }
        self.init(width: size.width, height: size.height, pixels: pixels)
    }

    /// The size of a PNG file's picture, from its header alone.
    package static func size(ofPNGAt path: String) throws(RenderError) -> PixelSize {
        try PNGImage(readingHeaderAt: path).size
    }

    package func pngData() throws(RenderError) -> Data {
        let image = PNGImage()
        image.pointer.pointee.width = png_uint_32(width)
        image.pointer.pointee.height = png_uint_32(height)
        image.pointer.pointee.format = PNGImage.rgba
        // Room for pixels that do not compress at all, so that they are encoded only once.
        let rawCount: Int = (4 * width + 1) * height
        var count: png_alloc_size_t = rawCount + rawCount / 4 + 1024
        var bytes = [UInt8](repeating: 0, count: count)
        guard png_image_write_to_memory(image.pointer, &bytes, &count, 0, pixels, 0, nil) != 0 else {
            throw image.failure("cannot encode a \(width)x\(height) PNG")
        }
        return Data(bytes[..<count])
    }
}

/// libpng's state for one file, which must keep its address from call to call.
private final class PNGImage {
    static let rgba: png_uint_32 = PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA

    let pointer: UnsafeMutablePointer<png_image> = .allocate(capacity: 1)

    var size: PixelSize { PixelSize(width: Int(pointer.pointee.width), height: Int(pointer.pointee.height)) }

    init() {
        pointer.initialize(to: png_image())
        pointer.pointee.version = png_uint_32(PNG_IMAGE_VERSION)
    }

    convenience init(readingHeaderAt path: String) throws(RenderError) {
        self.init()
        guard png_image_begin_read_from_file(pointer, path) != 0 else { throw failure("cannot read \(path)") }
        guard max(size.width, size.height) <= Renderer.maximumSide else {
            throw RenderError("cannot read \(path): a side is longer than \(Renderer.maximumSide) pixels")
        }

    }

    deinit {
        png_image_free(pointer)
        pointer.deallocate()
    }

    func failure(_ attempt: String) -> RenderError {
        RenderError("\(attempt): \(String(nullTerminated: pointer.pointee.message))")
    }
}
