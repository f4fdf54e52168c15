extension View {
    public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
        decorated(with: content(), as: .overlay, alignment: alignment)
    }

    @_disfavoredOverload
    public func overlay(_ overlay: some View, alignment: Alignment = .center) -> some View {
        decorated(with: overlay, as: .overlay, alignment: alignment)
    }

    public func overlay(_ style: some ShapeStyle) -> some View { overlay(style, in: Rectangle()) }

    public func overlay(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View
    {
        overlay { shape.fill(style, style: fillStyle) }
    }

    public func background(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
        decorated(with: content(), as: .background, alignment: alignment)
    }

    @_disfavoredOverload
    public func background(_ background: some View, alignment: Alignment = .center) -> some View {
        decorated(with: background, as: .background, alignment: alignment)
    }

    public func background(_ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        background(style, in: Rectangle())
    }

    public func background(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle())
        -> some View
    {
        background { shape.fill(style, style: fillStyle) }
    }

    public func background(in shape: some Shape) -> some View { background(BackgroundStyle(), in: shape) }

    public func background() -> some View { background(BackgroundStyle()) }

    /// Shows the view only where the mask is opaque.
    public func mask(alignment: Alignment = .center, @ViewBuilder _ mask: () -> some View) -> some View {
        decorated(with: mask(), as: .mask, alignment: alignment)
    }

    public func mask(_ mask: some View) -> some View { decorated(with: mask, as: .mask, alignment: .center) }

    /// A line just inside the view's frame.
    public func border(_ content: some ShapeStyle, width: CGFloat = 1) -> some View {
        overlay { Rectangle().strokeBorder(content, lineWidth: width).allowsHitTesting(false) }
    }
}
