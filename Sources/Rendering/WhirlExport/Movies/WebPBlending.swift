import Foundation

/// Makes every frame of a WebP replace the one before, by setting a flag in its ANMF chunk (RFC 9649, section 2.7.1.1).
/// ffmpeg would have it drawn over. Its other encoder, libwebp_anim, needs no such help but keeps the movie in memory.
enum WebPBlending {
    private static let doesNotBlend: UInt8 = 2

    static func turnOff(in webP: ScratchFile) throws(ExportError) {
        let bytes: Data = try webP.contents()
        // After the file's header, each chunk is a name, a length in four bytes, and contents padded to an even length.
        var position = 12
        while position + 24 <= bytes.count {
            if bytes[position...].starts(with: "ANMF".utf8) { try webP.write(Data([doesNotBlend]), at: position + 23) }
            let length: Int = bytes[position + 4..<position + 8].reversed().reduce(0) { $0 << 8 | Int($1) }
            position += 8 + length + length % 2
        }
    }
}
