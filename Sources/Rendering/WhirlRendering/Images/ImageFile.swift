import CImages
import Foundation

/// A PNG, JPEG or WebP file. Its first bytes tell which, since pictures saved from the web often have the wrong ending.
package struct ImageFile {
    private enum Format {
        case png
        case jpeg(orientation: Int)
        case webP
    }

    /// As the picture is shown, so a photograph that was taken on its side is upright.
    package let size: PixelSize
    private let path: String
    private let format: Format
    private let bytes: [UInt8]

    /// Decodes no pixels.
    package init(path: String) throws(RenderError) {
        let data: Data = (try? Data(contentsOf: URL(filePath: path), options: .alwaysMapped)) ?? Data()
        var width: Int32 = 0
        var height: Int32 = 0
        self.path = path
        if data.starts(with: [0xFF, 0xD8]) {
            bytes = Array(data)
            var subsampling: Int32 = 0
            var colorSpace: Int32 = 0
            try Self.withJPEGDecoder(for: path) { [bytes] in
                tjDecompressHeader3($0, bytes, UInt(bytes.count), &width, &height, &subsampling, &colorSpace)
            }
            let orientation = Int(whirl_jpeg_orientation(bytes, UInt32(clamping: bytes.count)))
            if orientation > 4 { swap(&width, &height) }
            format = .jpeg(orientation: orientation)
            size = PixelSize(width: Int(width), height: Int(height))
        } else if data.starts(with: "RIFF".utf8) {
            bytes = Array(data)
            WebPGetInfo(bytes, bytes.count, &width, &height)
            format = .webP
            size = PixelSize(width: Int(width), height: Int(height))
        } else {
            format = .png
            size = try Bitmap.size(ofPNGAt: path)
            bytes = []
        }
        guard size.area > 0 else { throw RenderError("cannot read \(path): its header is damaged") }
        guard max(size.width, size.height) <= Renderer.maximumSide else {
            throw RenderError("cannot read \(path): a side is longer than \(Renderer.maximumSide) pixels")
        }
    }

    package func bitmap() throws(RenderError) -> Bitmap {
        switch format {
        case .png: return try Bitmap(pngAt: path)
        case .jpeg(let orientation):
            let (width, height): (Int, Int) = orientation > 4 ? (size.height, size.width) : (size.width, size.height)
            var pixels = [Bitmap.Pixel](repeating: .zero, count: size.area)
            try Self.withJPEGDecoder(for: path) { decoder in
                pixels.withUnsafeMutableBytes {
                    tjDecompress2(
                        decoder, bytes, UInt(bytes.count), $0.assumingMemoryBound(to: UInt8.self).baseAddress,
                        Int32(width), 0, Int32(height), TJPF_RGBA.rawValue, 0)
                }
            }
            return Bitmap(width: width, height: height, pixels: pixels).upright(from: orientation)
        case .webP:
            var pixels = [Bitmap.Pixel](repeating: .zero, count: size.area)
            let isRead: Bool = pixels.withUnsafeMutableBytes {
                WebPDecodeRGBAInto(
                    bytes, bytes.count, $0.assumingMemoryBound(to: UInt8.self).baseAddress, $0.count,
                    Int32(4 * size.width)) != nil
            }
            guard isRead else { throw RenderError("cannot read \(path): it is damaged or animated") }
            return Bitmap(width: size.width, height: size.height, pixels: pixels)
        }
    }

    /// The picture as a `data:` URL, in a format that every SVG viewer reads.
    package func dataURL() throws(RenderError) -> String {
        if case .jpeg(1) = format { return "data:image/jpeg;base64," + Data(bytes).base64EncodedString() }
        let original: Data? = if case .png = format { FileManager.default.contents(atPath: path) } else { nil }
        let png: Data = if let original { original } else { try bitmap().pngData() }
        return "data:image/png;base64," + png.base64EncodedString()
    }

    /// - Parameter call: returns TurboJPEG's status. A warning, such as for a file that is cut short, is no failure.
    private static func withJPEGDecoder(for path: String, call: (tjhandle?) -> Int32) throws(RenderError) {
        let decoder: tjhandle? = tjInitDecompress()
        defer { tjDestroy(decoder) }
        guard call(decoder) != 0, tjGetErrorCode(decoder) == TJERR_FATAL.rawValue else { return }
        throw RenderError("cannot read \(path): \(String(cString: tjGetErrorStr2(decoder)))")
    }
}

extension Bitmap {
    /// Undoes an Exif orientation: 2 to 4 mirror or turn over, and 5 to 8 also exchange rows and columns.
    fileprivate func upright(from orientation: Int) -> Bitmap {
        guard orientation > 1 else { return self }
        let flipsX: Bool = [2, 3, 7, 8].contains(orientation)
        let flipsY: Bool = [3, 4, 6, 7].contains(orientation)
        func stored(_ x: Int, _ y: Int) -> Pixel { self[flipsX ? width - 1 - x : x, flipsY ? height - 1 - y : y] }
        return orientation > 4
            ? Bitmap(width: height, height: width) { stored($1, $0) }
            : Bitmap(width: width, height: height, pixel: stored)
    }
}
