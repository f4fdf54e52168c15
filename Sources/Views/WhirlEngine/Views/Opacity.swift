// In the engine, since a fade is the default transition.

extension View {
    /// Fades each shape, text and image in the view; after `compositingGroup`, the view as one picture. At 0 it ignores
    /// the pointer.
    public func opacity(_ opacity: Double) -> some View { drawn(with: Opacity(value: opacity)) }

    /// An opacity that is the system's doing, and so is left out of the timeline.
    package func dimmed(to opacity: Double) -> some View { drawn(with: Opacity(value: opacity, isListed: false)) }

    /// Keeps the view's place in layout, but draws nothing and ignores the pointer.
    public func hidden() -> some View { opacity(0) }
}

/// The effect of `opacity(_:)` and `hidden()`.
package struct Opacity: DrawingEffect {
    var value: Double
    var isListed: Bool = true

    package var namedValues: KeyValuePairs<String, Any> { ["opacity": value] }

    package var animatableData: Double {
        get { value }
        set { value = newValue }
    }

    package var isHitTestable: Bool { value > 0 }

    package func draw(_ child: Element, in frame: CGRect, context: inout DrawingContext) {
        context.faded(to: value, child.drawRetained)
    }
}
