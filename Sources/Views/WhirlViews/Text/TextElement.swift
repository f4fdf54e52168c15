@_spi(Engine) import WhirlEngine

extension Text: View, LeafView {
    package func makeElement(in context: UpdateContext) -> TextElement {
        TextElement(self, in: context)
    }

    package func update(_ element: TextElement, in context: UpdateContext) { element.update(self, in: context) }
}

/// Lays out and draws a `Text`, and animates its colours and its content transition.
package final class TextElement: LeafElement {
    /// A scene's own renderer, with what it needs besides the layout.
    private struct CustomDrawing {
        let renderer: any TextRenderer
        let text: Text
        let environment: EnvironmentValues

        init?(_ text: Text, in environment: EnvironmentValues, settings: TextSettings) {
            guard let renderer: any TextRenderer = settings.renderer else { return nil }
            self.renderer = renderer
            self.text = text
            self.environment = environment
        }
    }

    private(set) var typesetter: Typesetter
    /// One for each of the text's runs.
    private var styles: [Animated<ResolvedStyle>]
    private var layout: TextLayout = TextLayout()
    private var custom: CustomDrawing?
    private var contentTransition: ContentTransition
    /// Set by an animated update, for the layout pass that finds where the new glyphs go.
    private var pendingChange: GlyphTransition.Change?
    private var glyphTransition: GlyphTransition?
    private var isRedacted: Bool
    private var nextReading: Alarm?
    /// What the element was last made from.
    private var source: (text: Text, environment: EnvironmentValues)

    init(_ written: Text, in context: UpdateContext) {
        source = (written, context.environment)
        let text: Text = written.localized(for: context.environment.chosenLocale)
        let settings: TextSettings = context.environment.text
        typesetter = Typesetter(Paragraph(text, in: context.environment, graph: context.graph), graph: context.graph)
        styles = text.styles(in: context.environment).map(Animated.init)
        custom = CustomDrawing(text, in: context.environment, settings: settings)
        contentTransition = settings.transition
        isRedacted = context.environment.isRedacted
        nextReading = text.scheduleNextReading(in: context.graph)
        super.init(graph: context.graph)
    }

    package var string: String { typesetter.paragraph.string }

    package override var spacing: ViewSpacing {
        let runs: [Paragraph.Run] = typesetter.paragraph.runs
        return ViewSpacing(textWithBottomFontSize: CGFloat(runs[runs.count - 1].typeface.size))
    }

    package override var viewName: String? { "Text" }
    package override var isPickedByFrame: Bool { true }
    package override var isTruncated: Bool { layout.isTruncated }
    package override var explicitGuideKinds: GuideKinds { .baselines }

    func update(_ written: Text, in context: UpdateContext) {
        let isFixed: Bool = custom == nil && nextReading == nil
        if isFixed, context.environment.isIdentical(to: source.environment), written == source.text { return }
        source = (written, context.environment)
        let text: Text = written.localized(for: context.environment.chosenLocale)
        let settings: TextSettings = context.environment.text
        nextReading?.cancel()
        nextReading = text.scheduleNextReading(in: graph)
        let paragraph = Paragraph(text, in: context.environment, graph: graph)
        if paragraph != typesetter.paragraph {
            let effect: GlyphTransition.Effect? = settings.transition.effect(
                after: contentTransition, keepsCharacters: paragraph.string == string)
            if let effect, context.transaction.animation != nil {
                let oldStyles: [ResolvedStyle] = pendingChange?.oldStyles ?? styles.map { $0.value(at: graph.time) }
                pendingChange = GlyphTransition.Change(
                    effect: effect, transaction: context.transaction, oldStyles: oldStyles)
            } else {
                pendingChange = nil
                glyphTransition = nil
            }
            typesetter = Typesetter(paragraph, graph: graph)
            invalidateLayout()
        }
        // A renderer may choose another size whenever it changes.
        if custom != nil || settings.renderer != nil { invalidateLayout() }
        custom = CustomDrawing(text, in: context.environment, settings: settings)
        contentTransition = settings.transition
        isRedacted = context.environment.isRedacted
        let newStyles: [ResolvedStyle] = text.styles(in: context.environment)
        if newStyles.count != styles.count { styles = newStyles.map(Animated.init) }
        for (index, style) in newStyles.enumerated() where style != styles[index].model {
            styles[index].set(style, in: context)
        }
    }

    package override func measure(_ proposal: ProposedViewSize) -> CGSize {
        guard let custom else { return typesetter.lines(for: proposal).size }
        let proxy = TextProxy { [typesetter] proposal in
            MainActor.assumeIsolated { typesetter.lines(for: proposal).size }
        }
        return custom.renderer.sizeThatFits(proposal: proposal, text: proxy)
    }

    package override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
        let lines: [BrokenLines.Line] = typesetter.lines(for: proposal).lines
        return (key == .firstTextBaseline ? lines.first : lines.last).map { CGFloat($0.baseline) }
    }

    package override func arrange(for proposal: ProposedViewSize, context: LayoutContext) {
        let old: TextLayout = layout
        layout = typesetter.layout(for: proposal)
        if let pendingChange, !old.lines.isEmpty, layout != old {
            glyphTransition = GlyphTransition(
                pendingChange, from: old, interrupting: glyphTransition, to: layout, at: graph.time,
                owner: firstLeafNode)
        } else if glyphTransition != nil, layout != old {
            glyphTransition = nil
        }
        pendingChange = nil
    }

    package override func draw(in context: inout DrawingContext) {
        // New text takes its final size at once, centred in a frame that may still be animating.
        let frame: CGRect = Alignment.center.rect(of: snappedFrame.size, in: presentationFrame(for: &context))
        let shown: [ResolvedStyle] = styles.map { $0.value(for: &context) }
        if isRedacted {
            for line in layout.lines {
                let height: Double = 0.8 * line.metrics.ascent
                let bar = CGRect(x: line.origin.x, y: line.origin.y - 0.95 * height, width: line.width, height: height)
                context.draw(shown[0].redactionBar(bar), at: frame.origin)
            }
        } else if let custom {
            let canvas = GraphicsContext(size: frame.size, environment: custom.environment, graph: graph)
            var scratch: GraphicsContext = canvas
            tracking { custom.renderer.draw(layout: Text.Layout(layout, of: custom.text, styles: shown), in: &scratch) }
            context.draw(.group(.plain, canvas.layer.finish()), at: frame.origin)
        } else if let glyphTransition, glyphTransition.isMoving(at: context.time) {
            let center = CGPoint(x: frame.minX + layout.size.width / 2, y: frame.minY + layout.size.height / 2)
            glyphTransition.draw(around: center, styles: shown, in: &context)
        } else {
            for line in layout.lines {
                for fragment in line.fragments {
                    let origin = CGPoint(x: frame.minX + fragment.origin.x, y: frame.minY + fragment.origin.y)
                    fragment.draw(with: fragment.paint(shown[fragment.source], inTextOf: layout.size)) {
                        context.draw($0, at: origin)
                    }
                }
            }
        }
    }

    package override func appendAccessibilityNodes(to nodes: inout [AccessibilityNode]) {
        var element = AccessibilityElement(role: .text, label: string, frame: frameInScene)
        element.isTruncated = isTruncated
        nodes.append(AccessibilityNode(element: element))
    }
}
