import Foundation

/// Makes every frame of a GIF clear itself away before the next, by rewriting its graphic control extension (GIF89a,
/// section 23). ffmpeg does so only for a frame that has a clear pixel, and has no option for the others.
enum GIFDisposal {
    private static let restoresBackground: UInt8 = 2 << 2
    private static let hasTransparentIndex: UInt8 = 1

    /// - Parameter gif: each of its frames must cover the whole picture, and all must share one palette.
    static func clearEveryFrame(of gif: ScratchFile) throws(ExportError) {
        let bytes: Data = try gif.contents()
        let controls: [Int] = controlOffsets(in: bytes)
        guard let clear: Int = controls.first(where: { bytes[$0] & hasTransparentIndex != 0 }) else { return }
        // Some players take the background to be opaque unless the frame names a transparent index.
        let flags: UInt8 = restoresBackground | hasTransparentIndex
        for offset in controls where bytes[offset] != flags {
            try gif.write(Data([flags, bytes[offset + 1], bytes[offset + 2], bytes[clear + 3]]), at: offset)
        }
    }

    /// Where each frame's four bytes of control start: flags, a delay in two bytes, and the transparent index.
    static func controlOffsets(in bytes: Data) -> [Int] {
        func byte(_ offset: Int) -> Int { offset < bytes.count ? Int(bytes[offset]) : 0 }
        func paletteLength(flags: Int) -> Int { flags & 0x80 == 0 ? 0 : 6 << (flags & 7) }
        var offsets: [Int] = []
        var position: Int = 13 + paletteLength(flags: byte(10))
        while true {
            switch UnicodeScalar(UInt8(byte(position))) {
            case "!":
                if byte(position + 1) == 0xF9, position + 7 <= bytes.count { offsets.append(position + 3) }
                position += 2
            case ",": position += 11 + paletteLength(flags: byte(position + 9))
            default: return offsets
            }
            while byte(position) > 0 { position += 1 + byte(position) }
            position += 1
        }
    }
}
