import Foundation
import WhirlGeometry
import WhirlRendering

/// Draws a glyph of a `COLRTable`. A variable font is drawn with its default paints.
struct COLRPainter {
    /// The premultiplied colour at a pixel's centre.
    typealias Shading = (Vector) -> SIMD4<Double>

    // A damaged font may have cycles, or huge transforms.
    private static let depthLimit: Int = 64
    private static let paintLimit: Int = 10_000
    private static let reachInEms: Double = 4

    private let font: LoadedFont
    private let table: COLRTable
    private let room: Box
    private var ink: Box = Box()
    private var paintCount: Int = 0

    /// - Parameter size: The em, in pixels.
    /// - Returns: Nil if the table does not have the glyph.
    static func image(of id: UInt32, in font: LoadedFont, size: Double) -> GlyphImage<Bitmap.Pixel>? {
        guard let table: COLRTable = font.paints, let root: COLRTable.Record = table.paint(ofGlyph: Int(id)) else {
            return nil
        }
        let scale: Double = size / font.unitsPerEm
        var painter = COLRPainter(font: font, table: table, room: Box(.zero, .zero).outset(by: reachInEms * size))
        let shading: Shading = painter.shading(
            of: root, placement: Affine(x: Vector(scale, 0), y: Vector(0, -scale)), depth: 0)
        let ink: Box = painter.ink
        guard !ink.isEmpty else { return GlyphImage() }
        let bitmap = Bitmap(width: Int(ink.size.x), height: Int(ink.size.y)) { x, y in
            let color: SIMD4<Double> = shading(ink.lower + Vector(Double(x), Double(y)) + 0.5)
            return Bitmap.Pixel(color.clamped(lowerBound: .zero, upperBound: .one) * 255 + 0.5)
        }
        return GlyphImage(corner: SIMD2(ink.lower), size: SIMD2(ink.size), pixels: bitmap.pixels)
    }

    private init(font: LoadedFont, table: COLRTable, room: Box) {
        self.font = font
        self.table = table
        self.room = room
    }

    /// - Parameter placement: From the paint's coordinates to pixels.
    private mutating func shading(of record: COLRTable.Record, placement: Affine, depth: Int) -> Shading {
        var paint: COLRTable.Record = record
        let format: Int = paint.unsigned(1)
        paintCount += 1
        guard depth < Self.depthLimit, paintCount < Self.paintLimit, placement.determinant.isNormal else {
            return { _ in .zero }
        }
        func child(_ record: COLRTable.Record, under transform: Affine = Affine()) -> Shading {
            shading(of: record, placement: transform.then(placement), depth: depth + 1)
        }
        switch format {
        case 1:
            let count: Int = paint.unsigned(1)
            let first: Int = paint.unsigned(4)
            let layers: [Shading] = (first..<first + count).map { child(table.paint(ofLayer: $0)) }
            return { pixel in layers.reduce(.zero) { COLRCompositing.over($1(pixel), $0) } }
        case 2, 3:
            let color: SIMD4<Double> = table.color(from: &paint)
            return { _ in color }
        case 4...9:
            let gradient = COLRGradient(&paint, format: format, in: table)
            let inverse: Affine = placement.inverse
            return { gradient.color(at: inverse.apply(to: $0)) }
        case 10:
            let fill: Shading = child(paint.child())
            return clip(fill, toGlyph: UInt32(paint.unsigned(2)), placement: placement)
        case 11: return table.paint(ofGlyph: paint.unsigned(2)).map { child($0) } ?? { _ in .zero }
        case 12...31:
            let content: COLRTable.Record = paint.child()
            return child(content, under: Self.transform(&paint, format: format))
        case 32:
            let source: Shading = child(paint.child())
            let mode = COLRCompositing(rawValue: paint.unsigned(1)) ?? .clear
            let backdrop: Shading = child(paint.child())
            return { mode.combine(source($0), backdrop($0)) }
        default: return { _ in .zero }
        }
    }

    private mutating func clip(_ fill: @escaping Shading, toGlyph id: UInt32, placement: Affine) -> Shading {
        let mask: GlyphImage<UInt8> = font.coverage(of: id, placement: placement, within: room)
        let box: Box = mask.box
        guard !mask.pixels.isEmpty else { return { _ in .zero } }
        ink = ink.union(box)
        return { pixel in
            guard box.contains(pixel) else { return .zero }
            let level: UInt8 = mask.pixels[Int(pixel.y - box.lower.y) * mask.size.x + Int(pixel.x - box.lower.x)]
            return level == 0 ? .zero : fill(pixel) * (Double(level) / 255)
        }
    }

    /// Formats come in pairs, of which the odd one is variable. From 16 on, every other pair ends with a centre.
    private static func transform(_ paint: inout COLRTable.Record, format: Int) -> Affine {
        var transform = Affine()
        switch format {
        case 12, 13:
            var matrix: COLRTable.Record = paint.child()
            let columns: [Vector] = (0..<3).map { _ in Vector(matrix.fixed(), matrix.fixed()) }
            return Affine(x: columns[0], y: columns[1], origin: columns[2])
        case 14, 15: return Affine(origin: paint.point())
        case 16...23:
            transform.x.x = paint.fraction()
            transform.y.y = format < 20 ? paint.fraction() : transform.x.x
        case 24...27:
            transform.x = Vector(angle: paint.fraction() * .pi)
            transform.y = Vector(-transform.x.y, transform.x.x)
        default:
            transform.y.x = -tan(paint.fraction() * .pi)
            transform.x.y = tan(paint.fraction() * .pi)
        }
        let center: Vector = format & 2 == 0 ? .zero : paint.point()
        transform.origin = center - transform.applyLinear(center)
        return transform
    }
}
