extension AnyTransition {
    /// Grows from its centre, and shrinks back to it.
    public static let scale: AnyTransition = .scale(scale: 0)
    /// In from the leading edge, out by the trailing one.
    public static let slide: AnyTransition = AnyTransition(SlideTransition())

    /// Fades a view in or out while blurring it by 8 points and shrinking it to 80%.
    public static var blurReplace: AnyTransition { AnyTransition(BlurReplaceTransition(configuration: .downUp)) }

    /// Grows from a factor of its size, about an anchor, and shrinks back.
    public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition {
        AnyTransition(ScaleTransition(scale, anchor: anchor))
    }

    /// The same as `scale(scale:anchor:)`.
    public static func scale(_ scale: Double, anchor: UnitPoint = .center) -> AnyTransition {
        .scale(scale: scale, anchor: anchor)
    }

    /// Moves in from an offset in points, and back out.
    public static func offset(_ offset: CGSize) -> AnyTransition { AnyTransition(OffsetTransition(offset)) }

    /// Moves in from an offset in points, and back out.
    public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition { offset(CGSize(width: x, height: y)) }

    /// Moves in from an edge and back out, by the view's own width or height.
    public static func move(edge: Edge) -> AnyTransition { AnyTransition(MoveTransition(edge: edge)) }

    /// In from an edge and out by the opposite one, fading.
    public static func push(from edge: Edge) -> AnyTransition { AnyTransition(PushTransition(edge: edge)) }

    /// Animates between two values of a modifier: `active` for the absent view and `identity` for the present one. The
    /// modifier changes how the view is drawn, and does not lay it out again.
    public static func modifier<Modifier: ViewModifier>(active: Modifier, identity: Modifier) -> AnyTransition {
        AnyTransition(ModifierTransition(active: active, identity: identity))
    }
}

/// The transition of `AnyTransition.modifier(active:identity:)`.
private struct ModifierTransition<Modifier: ViewModifier> {
    let active: Modifier
    let identity: Modifier
}

extension ModifierTransition: Transition {
    func body(content: Content, phase: TransitionPhase) -> some View {
        content.modifier(phase.isIdentity ? identity : active)
    }
}
