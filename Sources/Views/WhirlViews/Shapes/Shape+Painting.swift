/// A filled or stroked shape, which can be filled or stroked again on top.
public protocol ShapeView<Content>: View {
    associatedtype Content: Shape
    /// The shape that was painted.
    var shape: Content { get }
}

extension Shape {
    /// Paints the inside of the shape, by the non-zero rule unless `style` says even-odd.
    @MainActor @preconcurrency
    public func fill(_ content: some ShapeStyle = .foreground, style: FillStyle = FillStyle()) -> some ShapeView<Self> {
        PaintedShapeView(shape: self, body: PaintedShape(shape: self, style: content, fillStyle: style))
    }

    /// Paints a line centred on the outline, so half of its width lies outside the shape.
    @MainActor @preconcurrency
    public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> some ShapeView<Self>
    {
        PaintedShapeView(
            shape: self,
            body: PaintedShape(
                shape: stroke(style: style), style: content, fillStyle: FillStyle(antialiased: antialiased)))
    }

    /// Paints a solid line centred on the outline, so half of its width lies outside the shape.
    @MainActor @preconcurrency
    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> some ShapeView<
        Self
    > {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }
}

extension InsettableShape {
    /// Paints a line just inside the outline, by insetting the shape by half the line's width.
    @MainActor @preconcurrency
    public func strokeBorder(_ content: some ShapeStyle = .foreground, style: StrokeStyle, antialiased: Bool = true)
        -> some ShapeView<Self>
    {
        PaintedShapeView(
            shape: self,
            body: PaintedShape(
                shape: inset(by: style.lineWidth / 2).stroke(style: style), style: content,
                fillStyle: FillStyle(antialiased: antialiased)))
    }

    /// Paints a solid line just inside the outline, by insetting the shape by half the line's width.
    @MainActor @preconcurrency
    public func strokeBorder(_ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true)
        -> some ShapeView<Self>
    {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }
}

extension ShapeView {
    /// Fills the shape, over what is already painted.
    public func fill(_ content: some ShapeStyle = .foreground, style: FillStyle = FillStyle()) -> some ShapeView<
        Content
    > {
        PaintedShapeView(shape: shape, body: overlay { shape.fill(content, style: style) })
    }

    /// Strokes the outline, over what is already painted.
    public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> some ShapeView<
        Content
    > {
        PaintedShapeView(shape: shape, body: overlay { shape.stroke(content, style: style, antialiased: antialiased) })
    }

    /// Strokes the outline with a solid line, over what is already painted.
    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> some ShapeView<
        Content
    > {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }
}

extension ShapeView where Content: InsettableShape {
    /// Strokes just inside the outline, over what is already painted.
    public func strokeBorder(_ content: some ShapeStyle = .foreground, style: StrokeStyle) -> some ShapeView<Content> {
        PaintedShapeView(shape: shape, body: overlay { shape.strokeBorder(content, style: style) })
    }

    /// Strokes a solid line just inside the outline, over what is already painted.
    public func strokeBorder(_ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1) -> some ShapeView<
        Content
    > {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
    }
}

/// A painted view that remembers its shape, for the next `fill` or `stroke` in the chain.
private struct PaintedShapeView<Content: Shape, Body: View>: ShapeView {
    let shape: Content
    let body: Body
}
