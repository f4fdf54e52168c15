import WhirlGeometry

/// A glyph of a font, as shaping placed it. Lengths are in points, with y down.
package struct Glyph: Equatable, Sendable {
    /// Its index in the font. Zero is the placeholder for a missing character.
    package let id: UInt32
    /// The UTF-8 offset, in the run's string, of the characters that it shows. Several glyphs may share a cluster.
    package var cluster: UInt32
    /// How far the pen moves after it.
    package var advance: Float
    /// From the pen to the glyph's origin.
    package var offset: SIMD2<Float>

    package init(id: UInt32, cluster: UInt32, advance: Float, offset: SIMD2<Float> = .zero) {
        self.id = id
        self.cluster = cluster
        self.advance = advance
        self.offset = offset
    }
}

/// Positioned glyphs of one font and one direction, on the baseline y = 0. It is an immutable class so that display
/// items stay small, and so that a run that has not changed is recognised at once.
package final class GlyphRun: Hashable, Sendable {
    /// How a run was set.
    package struct Attributes: Equatable, Sendable {
        /// The em, in points.
        package var size: Double
        package var isRightToLeft: Bool = false
        /// The points that were added after each character, which the advances include.
        package var letterSpacing: Double = 0
        package var hasMonospacedDigits: Bool = false
        /// Where the pen starts. A slice stays where it was in the whole run.
        package var start: Double = 0
        /// Whether the glyphs were shaped beside others, so that the string alone may not give the same ones.
        package var isSlice: Bool = false
        /// Whether the renderer may move the run to the pixel grid. That is sharper at rest, and less smooth in motion.
        package var snapsToPixels: Bool = true

        package init(size: Double) {
            self.size = size
        }
    }

    /// The characters, in reading order.
    package let string: String
    package let face: FontFace
    package let attributes: Attributes
    /// From left to right.
    package let glyphs: [Glyph]
    /// The sum of the advances.
    package let width: Double
    /// A box that holds all the ink, with room to spare.
    package let bounds: Box

    package init(string: String, face: FontFace, attributes: Attributes, glyphs: [Glyph]) {
        self.string = string
        self.face = face
        self.attributes = attributes
        self.glyphs = glyphs
        var origins = Box(lower: Vector(attributes.start, 0), upper: Vector(attributes.start, 0))
        var width: Double = 0
        for glyph in glyphs {
            origins.include(Vector(attributes.start + width + Double(glyph.offset.x), Double(glyph.offset.y)))
            width += Double(glyph.advance)
        }
        self.width = width
        bounds = Box(
            lower: origins.lower + face.traits.bounds.lower * attributes.size,
            upper: origins.upper + face.traits.bounds.upper * attributes.size)
    }

    package static func == (lhs: GlyphRun, rhs: GlyphRun) -> Bool {
        lhs === rhs
            || (lhs.attributes == rhs.attributes && lhs.glyphs == rhs.glyphs && lhs.face == rhs.face
                && lhs.string == rhs.string)
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(string)
        hasher.combine(attributes.start + width)
    }

    /// Where the pen is before each glyph, and after the last.
    package var penPositions: [Double] {
        glyphs.reduce(into: [attributes.start]) { $0.append($0[$0.count - 1] + Double($1.advance)) }
    }

    /// Each glyph's index in the font, with its origin.
    package var placedGlyphs: [(id: UInt32, origin: Vector)] {
        zip(glyphs, penPositions).map { ($0.id, Vector($1 + Double($0.offset.x), Double($0.offset.y))) }
    }

    /// The ranges of the glyphs that share a cluster.
    package var clusters: [Range<Int>] {
        let starts: [Int] = glyphs.indices.filter { $0 == 0 || glyphs[$0].cluster != glyphs[$0 - 1].cluster }
        return zip(starts, starts.dropFirst() + [glyphs.count]).map { $0..<$1 }
    }

    /// Some of the glyphs, which stay where they are.
    package func slice(_ range: Range<Int>) -> GlyphRun {
        guard range != glyphs.indices else { return self }
        var part: [Glyph] = Array(glyphs[range])
        var attributes: Attributes = attributes
        attributes.start += glyphs[..<range.lowerBound].reduce(0) { $0 + Double($1.advance) }
        attributes.isSlice = true
        let first: UInt32 = part.map(\.cluster).min() ?? 0
        let last: UInt32 = part.map(\.cluster).max() ?? 0
        let end: Int = glyphs.lazy.map { Int($0.cluster) }.filter { $0 > last }.min() ?? string.utf8.count
        for index in part.indices { part[index].cluster -= first }
        let characters = String(
            decoding: string.utf8.prefix(part.isEmpty ? 0 : end).dropFirst(Int(first)), as: UTF8.self)
        return GlyphRun(string: characters, face: face, attributes: attributes, glyphs: part)
    }

    /// The same run, for drawing between pixels.
    package var unsnapped: GlyphRun {
        var attributes: Attributes = attributes
        attributes.snapsToPixels = false
        return GlyphRun(string: string, face: face, attributes: attributes, glyphs: glyphs)
    }
}

extension Paint {
    /// The opacity of glyphs that have colours of their own, which is all that they take from a paint.
    package var colorGlyphOpacity: Double { if case .color(let color) = self { color.alpha } else { 1 } }
}
