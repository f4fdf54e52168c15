/// A piece of a line that is drawn as one: a glyph run or an image, with its underline and strikethrough.
struct TextFragment: Equatable {
    enum Content: Equatable {
        case glyphs(GlyphRun)
        case image(InlineImage)
    }

    /// An underline or a strikethrough, in points below the baseline.
    private struct Rule: Equatable {
        let top: Double
        let thickness: Double
        let decoration: Paragraph.Decoration
    }

    private(set) var content: Content
    /// The origin of the content's own coordinates, in those of the text.
    var origin: CGPoint
    /// The index of the `Text`'s run, whose style paints the fragment.
    let source: Int
    let metrics: LineMetrics
    let fontSize: Double
    /// The index of its first character among the paragraph's.
    let firstCharacter: Int
    private let rules: [Rule]

    /// Makes a fragment whose origin is only its baseline offset.
    init(_ content: Content, of run: Paragraph.Run, firstCharacter: Int, displayScale: Double) {
        self.content = content
        self.firstCharacter = firstCharacter
        source = run.source
        metrics = run.metrics
        origin = CGPoint(x: 0, y: -run.baselineOffset)
        fontSize = run.typeface.size
        let pixels: Double = run.typeface.size * displayScale
        rules = run.decorations.map {
            Rule(
                top: ($0.offset * pixels).rounded() / displayScale,
                thickness: max(1, (pixels / 16).rounded()) / displayScale, decoration: $0)
        }
    }

    var glyphRun: GlyphRun? { if case .glyphs(let run) = content { run } else { nil } }

    /// From the origin to the fragment's left edge.
    var start: Double { glyphRun?.attributes.start ?? 0 }

    var width: Double {
        switch content {
        case .glyphs(let run): run.width
        case .image(let image): image.frame.width
        }
    }

    /// An image counts as one glyph.
    var glyphCount: Int { glyphRun?.glyphs.count ?? 1 }

    /// A fragment for each character, or for each group of characters that share a glyph.
    var clusters: [TextFragment] { glyphRun?.clusters.map(slice) ?? [self] }

    /// Some of the glyphs, which stay where they are.
    func slice(_ range: Range<Int>) -> TextFragment { changingGlyphs { $0.slice(range) } }

    func changingGlyphs(_ change: (GlyphRun) -> GlyphRun) -> TextFragment {
        var fragment = self
        if let glyphRun { fragment.content = .glyphs(change(glyphRun)) }
        return fragment
    }

    /// A style fitted to the whole text, in the fragment's own coordinates.
    func paint(_ style: ResolvedStyle, inTextOf size: CGSize) -> PlacedStyle {
        style.placed(in: CGRect(origin: CGPoint(x: -origin.x, y: -origin.y), size: size))
    }

    /// Passes on what there is to draw, back to front, in the fragment's own coordinates.
    func draw(with paint: PlacedStyle, _ add: (DisplayItem.Content) -> Void) {
        switch content {
        case .glyphs(let run): add(paint.painting { .text(run, $0) })
        case .image(let image):
            let paint: PlacedStyle = paint.style.placed(in: paint.bounds.offsetBy(dx: 0, dy: -image.frame.minY))
            let picture = DisplayItem(
                image.picture.content(size: image.frame.size, paint: paint), transform: image.frame.localToParent)
            add(.group(.plain, [picture]))
        }
        for rule in rules {
            let ink: PlacedStyle = rule.decoration.color.map { ResolvedStyle.color($0).placed(in: .zero) } ?? paint
            let rect = CGRect(x: start, y: rule.top, width: width, height: rule.thickness)
            guard rule.decoration.pattern != .solid else {
                add(ink.painting { .fill(Path(rect), FillStyle(), $0) })
                continue
            }
            // The phase carries the pattern on from one fragment to the next.
            let dashes: [CGFloat] = rule.decoration.pattern.dashes.map { CGFloat($0 * rule.thickness) }
            let style = StrokeStyle(lineWidth: rect.height, dash: dashes, dashPhase: origin.x + rect.minX)
            let line = Path { $0.addLines([CGPoint(x: rect.minX, y: rect.midY), CGPoint(x: rect.maxX, y: rect.midY)]) }
            add(ink.painting { .stroke(line, style, $0) })
        }
    }
}
