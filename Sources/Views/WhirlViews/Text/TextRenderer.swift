/// Draws laid-out text in a way of your own, down to each glyph. During an animation its `animatableData` is
/// interpolated, and it draws again for each frame.
public protocol TextRenderer: Animatable {
    /// Draws the text, whose top left corner is at the context's origin.
    func draw(layout: Text.Layout, in ctx: inout GraphicsContext)
    /// The size of the view. By default it is the text's own.
    func sizeThatFits(proposal: ProposedViewSize, text: TextProxy) -> CGSize
    /// How far the drawing reaches beyond the text. Whirl clips none of it, so it needs no such room.
    var displayPadding: EdgeInsets { get }
}

extension TextRenderer {
    public func sizeThatFits(proposal: ProposedViewSize, text: TextProxy) -> CGSize { text.sizeThatFits(proposal) }

    public var displayPadding: EdgeInsets { EdgeInsets() }
}

/// Measures the text for a `TextRenderer`.
public struct TextProxy {
    let measure: (ProposedViewSize) -> CGSize

    /// The size that the text would take without the renderer.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { measure(proposal) }
}

/// A value that `Text.customAttribute(_:)` attaches to some text, for a `TextRenderer` to find.
public protocol TextAttribute: Hashable {}

extension View {
    /// Has a renderer draw each `Text` inside.
    public func textRenderer(_ renderer: some TextRenderer) -> some View {
        RenderedText(content: self, renderer: renderer)
    }
}

/// Passes a renderer down to the text inside, with its animatable data interpolated.
private struct RenderedText<Content: View, Renderer: TextRenderer>: View, @preconcurrency Animatable {
    let content: Content
    var renderer: Renderer

    var animatableData: Renderer.AnimatableData {
        get { renderer.animatableData }
        set { renderer.animatableData = newValue }
    }

    var body: some View { content.environment(renderer) { $0.text.renderer = $1 } }
}

extension GraphicsContext {
    /// Draws a line of a text layout in its place.
    public func draw(_ line: Text.Layout.Line, options: Text.Layout.DrawingOptions = []) {
        for run in line { draw(run, options: options) }
    }

    /// Draws a run of a text layout in its place.
    public func draw(_ run: Text.Layout.Run, options: Text.Layout.DrawingOptions = []) {
        draw(run[run.indices], options: options)
    }

    /// Draws some glyphs of a text layout in their place.
    public func draw(_ slice: Text.Layout.RunSlice, options: Text.Layout.DrawingOptions = []) {
        guard !slice.isEmpty else { return }
        var fragment: TextFragment = slice.fragment
        if options.contains(.disablesSubpixelQuantization) { fragment = fragment.changingGlyphs(\.unsnapped) }
        let placement: CGAffineTransform = transform.translatedBy(x: fragment.origin.x, y: fragment.origin.y)
        fragment.draw(with: slice.run.paint) { add($0, transform: placement) }
    }
}
