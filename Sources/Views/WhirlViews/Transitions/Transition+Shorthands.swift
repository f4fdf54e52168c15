extension Transition where Self == ScaleTransition {
    /// Grows from its centre, and shrinks back to it.
    public static var scale: Self { Self(0) }

    /// Grows from a factor of its size, about an anchor, and shrinks back.
    public static func scale(_ scale: Double, anchor: UnitPoint = .center) -> Self { Self(scale, anchor: anchor) }
}

extension Transition where Self == OffsetTransition {
    /// Moves in from an offset in points, and back out.
    public static func offset(_ offset: CGSize) -> Self { Self(offset) }

    /// Moves in from an offset in points, and back out.
    public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self { Self(CGSize(width: x, height: y)) }
}

extension Transition where Self == MoveTransition {
    /// Moves in from an edge and back out, by the view's own width or height.
    public static func move(edge: Edge) -> Self { Self(edge: edge) }
}

extension Transition where Self == SlideTransition {
    /// In from the leading edge, out by the trailing one.
    public static var slide: Self { Self() }
}

extension Transition where Self == PushTransition {
    /// In from an edge and out by the opposite one, fading.
    public static func push(from edge: Edge) -> Self { Self(edge: edge) }
}

extension Transition where Self == BlurReplaceTransition {
    /// Fades while blurring and scaling.
    public static var blurReplace: Self { Self(configuration: .downUp) }

    /// Fades while blurring and scaling.
    public static func blurReplace(_ config: Self.Configuration = .downUp) -> Self { Self(configuration: config) }
}
