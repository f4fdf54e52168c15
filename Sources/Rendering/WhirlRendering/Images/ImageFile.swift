import CImages
import Foundation

/// A PNG, JPEG, WebP or HEIC file. Its first bytes tell which, since pictures from the web often have the wrong ending.
package struct ImageFile {
    private enum Format: String {
        case png, jpeg, webp, heic

        init?(_ data: Data) {
            switch data {
            case _ where data.dropFirst().starts(with: "PNG".utf8): self = .png
            case _ where data.starts(with: [0xFF, 0xD8]): self = .jpeg
            case _ where data.dropFirst(8).starts(with: "WEBP".utf8): self = .webp
            case _ where data.dropFirst(4).starts(with: "ftyp".utf8): self = .heic
            default: return nil
            }
        }

        var reader: (UnsafePointer<UInt8>?, Int, UnsafeMutablePointer<WhirlImage>?) -> Bool {
            switch self {
            case .png: whirl_read_png
            case .jpeg: whirl_read_jpeg
            case .webp: whirl_read_webp
            case .heic: whirl_read_heif
            }
        }
    }

    private let path: String
    private let data: Data
    private let format: Format
    private var storedSize: PixelSize = PixelSize(width: 0, height: 0)
    private var orientation: Int = 1
    private var colorSpace: ImageColorSpace = ImageColorSpace(of: WhirlImage())

    /// As the picture is shown, so a photograph that was taken on its side is upright.
    package var size: PixelSize {
        orientation > 4 ? PixelSize(width: storedSize.height, height: storedSize.width) : storedSize
    }

    /// Decodes no pixels.
    package init(path: String) throws(RenderError) {
        guard let data: Data = FileManager.default.contents(atPath: path) else {
            throw RenderError("cannot read \(path): \(String(cString: strerror(errno)))")
        }
        guard let format = Format(data) else {
            throw RenderError("cannot read \(path): it is not a PNG, JPEG, WebP or HEIC file")
        }
        self.path = path
        self.data = data
        self.format = format
        var header = WhirlImage()
        defer { free(header.profile) }
        try read(into: &header)
        storedSize = PixelSize(width: Int(header.width), height: Int(header.height))
        orientation = max(1, Int(header.orientation))
        colorSpace = ImageColorSpace(of: header)
        guard min(size.width, size.height) > 0 else { throw RenderError("cannot read \(path): its header is damaged") }
        guard max(size.width, size.height) <= Renderer.maximumSide else {
            throw RenderError("cannot read \(path): a side is longer than \(Renderer.maximumSide) pixels")
        }
    }

    /// Upright, and in sRGB.
    package func bitmap() throws(RenderError) -> Bitmap {
        var pixels = [Bitmap.Pixel](repeating: .zero, count: storedSize.area)
        try pixels.withUnsafeMutableBufferPointer { room throws(RenderError) in
            var image = WhirlImage()
            defer { free(image.profile) }
            image.pixels = UnsafeMutableRawPointer(room.baseAddress)?.assumingMemoryBound(to: UInt8.self)
            image.width = Int32(storedSize.width)
            image.height = Int32(storedSize.height)
            try read(into: &image)
        }
        colorSpace.convertToSRGB(&pixels)
        return Bitmap(width: storedSize.width, height: storedSize.height, pixels: pixels).upright(from: orientation)
    }

    /// The picture as a `data:` URL, in a form that every SVG viewer shows alike.
    package func dataURL() throws(RenderError) -> String {
        let picture: Bitmap = try bitmap()
        let isPlain: Bool = [.png, .jpeg].contains(format) && orientation == 1 && colorSpace.isSRGB
        return isPlain
            ? "data:image/\(format.rawValue);base64," + data.base64EncodedString()
            : "data:image/png;base64," + (try picture.pngData().base64EncodedString())
    }

    private func read(into image: inout WhirlImage) throws(RenderError) {
        let isRead: Bool = data.withUnsafeBytes {
            format.reader($0.assumingMemoryBound(to: UInt8.self).baseAddress, $0.count, &image)
        }
        guard isRead else { throw RenderError("cannot read \(path): \(String(nullTerminated: image.message))") }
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
