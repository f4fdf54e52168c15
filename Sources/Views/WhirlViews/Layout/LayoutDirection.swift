@_spi(Engine) import WhirlEngine

/// The direction from leading to trailing.
public enum LayoutDirection: Sendable {
    case leftToRight, rightToLeft
}

extension EnvironmentValues {
    private enum LayoutDirectionKey: EnvironmentKey {
        static var defaultValue: LayoutDirection { .leftToRight }
    }

    /// `leftToRight`, unless an enclosing view has set it.
    public var layoutDirection: LayoutDirection {
        get { self[LayoutDirectionKey.self] }
        set { self[LayoutDirectionKey.self] = newValue }
    }
}

extension View {
    /// Sets the direction. From right to left, the places of views are mirrored, but not what each one draws.
    public func environment(_ keyPath: WritableKeyPath<EnvironmentValues, LayoutDirection>, _ value: LayoutDirection)
        -> some View
    {
        wrapped(by: DirectionModifier()).environment(value) { $0[keyPath: keyPath] = $1 }
    }
}

/// Carries the environment's direction into layout.
private struct DirectionModifier: ElementModifier {
    func update(_ element: DirectionElement, in context: UpdateContext) {
        let isRightToLeft: Bool = context.environment.layoutDirection == .rightToLeft
        if element.isRightToLeft != isRightToLeft { element.isRightToLeft = isRightToLeft }
    }
}

private final class DirectionElement: WrapperElement, DefaultWrapper {
    var isRightToLeft: Bool = false { didSet { invalidateEveryLayout() } }

    override func arrange(for proposal: ProposedViewSize, context: LayoutContext) {
        var context = context
        context.isRightToLeft = isRightToLeft
        super.arrange(for: proposal, context: context)
    }
}
