import CFonts
import WhirlGeometry

/// Version 1 of OpenType's COLR table, in which a glyph is a graph of paints. FreeType and HarfBuzz have no stable way
/// to read it before versions 2.13 and 7, and neither draws it.
final class COLRTable {
    /// Reads big-endian fields in order. Past the end of the table, all are zero.
    struct Record {
        fileprivate let bytes: UnsafeRawBufferPointer
        fileprivate let start: Int
        fileprivate var length: Int = 0

        mutating func unsigned(_ size: Int) -> Int {
            defer { length += size }
            return bytes.dropFirst(start + length).prefix(size).reduce(0) { $0 << 8 | Int($1) }
        }

        /// A length in the font's units.
        mutating func word() -> Double { Double(Int16(truncatingIfNeeded: unsigned(2))) }
        mutating func point() -> Vector { Vector(word(), word()) }
        mutating func fraction() -> Double { word() / 0x4000 }
        mutating func fixed() -> Double { Double(Int32(truncatingIfNeeded: unsigned(4))) / 0x10000 }

        /// The record that the next field is the offset of.
        mutating func child(offsetSize size: Int = 3) -> Record { Record(bytes: bytes, start: start + unsigned(size)) }

        fileprivate func skipping(_ count: Int) -> Record { Record(bytes: bytes, start: start, length: length + count) }
    }

    private let blob: OpaquePointer?
    private let layers: Record
    private var paints: [Int: Record] = [:]
    /// From the first palette.
    private let colors: [hb_color_t]

    /// Nil if the font has no such table.
    init?(face: OpaquePointer?) {
        blob = hb_face_reference_table(face, "COLR".utf8.reduce(0) { $0 << 8 | hb_tag_t($1) })
        var size: UInt32 = 0
        let data: UnsafePointer<CChar>? = hb_blob_get_data(blob, &size)
        var header = Record(bytes: UnsafeRawBufferPointer(start: data, count: Int(size)), start: 0)
        let version: Int = header.unsigned(2)
        header = header.skipping(12)
        var glyphs: Record = header.child(offsetSize: 4)
        layers = header.child(offsetSize: 4)
        var count: UInt32 = hb_ot_color_palette_get_colors(face, 0, 0, nil, nil)
        var colors = [hb_color_t](repeating: 0, count: Int(count))
        hb_ot_color_palette_get_colors(face, 0, 0, &count, &colors)
        self.colors = colors
        guard version == 1, glyphs.start > 0 else { return nil }
        for _ in 0..<min(glyphs.unsigned(4), 0x10000) {
            let id: Int = glyphs.unsigned(2)
            paints[id] = glyphs.child(offsetSize: 4)
        }
    }

    deinit { hb_blob_destroy(blob) }

    func paint(ofGlyph id: Int) -> Record? { paints[id] }

    func paint(ofLayer index: Int) -> Record {
        var entry: Record = layers.skipping(4 + 4 * index)
        return entry.child(offsetSize: 4)
    }

    /// Reads a palette index and an alpha, as a premultiplied colour. The index for the text's own colour gives black.
    func color(from record: inout Record) -> SIMD4<Double> {
        let index: Int = record.unsigned(2)
        let color: hb_color_t = index < colors.count ? colors[index] : 0xFF
        let alpha: Double = Double(hb_color_get_alpha(color)) / 255 * min(max(record.fraction(), 0), 1)
        let levels = SIMD4<UInt8>(hb_color_get_red(color), hb_color_get_green(color), hb_color_get_blue(color), 255)
        return SIMD4<Double>(levels) / 255 * alpha
    }
}
