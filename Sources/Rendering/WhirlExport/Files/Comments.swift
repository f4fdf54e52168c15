import Foundation
import WhirlRendering

// A comment in the metadata of the formats that neither ffmpeg nor a document of our own writes it for.

extension Data {
    /// A PNG file in parts, with international text (PNG, third edition, section 11.3.3.4) after its header.
    package func withPNGComment(_ comment: String?) -> [Data] {
        guard let comment else { return [self] }
        let header: Int = APNGEncoder.headerLength
        // The line break keeps a search of the raw bytes from running on into the checksum.
        let text = Data("Comment\0\0\0\0\0\(comment)\n".utf8)
        return [prefix(header), PNGChunk.named("iTXt", text), dropFirst(header)]
    }

    /// A GIF file in parts, with a comment extension (GIF89a, section 24) before its first frame.
    func withGIFComment(_ comment: String?) -> [Data] {
        guard let comment, let control: Int = GIFDisposal.controlOffsets(in: self).first else { return [self] }
        let bytes = Data(comment.utf8)
        var block = Data([0x21, 0xFE])
        for start in stride(from: 0, to: bytes.count, by: 255) {
            let part: Data = bytes.dropFirst(start).prefix(255)
            block += [UInt8(part.count)] + part
        }
        return [prefix(control - 3), block + [0], dropFirst(control - 3)]
    }
}

extension ScratchFile {
    /// Adds an XMP description (RFC 9649, section 2.7.1.5).
    func appendWebPComment(_ text: String, size: PixelSize) throws(ExportError) {
        func littleEndian(_ number: Int, count: Int = 4) -> Data {
            Data(PNGChunk.words([number]).reversed().prefix(count))
        }
        func chunk(_ name: String, _ contents: Data) -> Data {
            Data(name.utf8) + littleEndian(contents.count) + contents + Data(count: contents.count % 2)
        }
        let bytes: Data = try contents()
        var length: Int = bytes.count
        let hasXMP: UInt8 = 4
        if bytes.dropFirst(12).starts(with: "VP8X".utf8) {
            try write(Data([bytes[20] | hasXMP]), at: 20)
        } else {
            // A movie of one frame may be in the simple form, which has no room for metadata.
            let hasAlpha: UInt8 = bytes.dropFirst(12).starts(with: "VP8L".utf8) ? bytes[24] & 16 : 0
            let canvas: Data = littleEndian(size.width - 1, count: 3) + littleEndian(size.height - 1, count: 3)
            let extended: Data = chunk("VP8X", Data([hasXMP | hasAlpha, 0, 0, 0]) + canvas) + bytes.dropFirst(12)
            try write(extended, at: 12)
            length = 12 + extended.count
        }
        var packet = ""
        Self.xmp(describedAs: text).write(to: &packet)
        let metadata: Data = chunk("XMP ", Data(packet.utf8))
        try write(metadata, at: length)
        try write(littleEndian(length + metadata.count - 8), at: 4)
    }

    private static func xmp(describedAs text: String) -> SVGElement {
        var item = SVGElement("rdf:li", ["xml:lang": "x-default"])
        item.text = text
        let nesting: [SVGElement] = [
            SVGElement("rdf:Alt"), SVGElement("dc:description"),
            SVGElement("rdf:Description", ["rdf:about": "", "xmlns:dc": "http://purl.org/dc/elements/1.1/"]),
            SVGElement("rdf:RDF", ["xmlns:rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#"]),
            SVGElement("x:xmpmeta", ["xmlns:x": "adobe:ns:meta/"]),
        ]
        return nesting.reduce(item) { inner, outer in
            var element: SVGElement = outer
            element.children = [inner]
            return element
        }
    }
}
