/// Whether a scroll view shows its indicators.
public enum ScrollIndicatorVisibility: Hashable, Sendable {
    case automatic, visible, hidden, never
}

/// When a scroll view can be dragged past its ends.
public enum ScrollBounceBehavior: Sendable {
    case automatic, always
    /// Only if the content is larger than the scroll view.
    case basedOnSize
}

/// What `contentMargins` moves in.
public enum ContentMarginPlacement: Sendable {
    case automatic, scrollContent, scrollIndicators
}

/// The environment value in which modifiers reach the scroll views inside them.
package struct ScrollSettings: EnvironmentKey {
    package static var defaultValue: ScrollSettings { ScrollSettings() }

    var hidesIndicators: Bool = false
    var isDisabled: Bool = false
    /// The axes along which content that fits does not bounce.
    var firmAxes: Axis.Set = []
    var isClipDisabled: Bool = false
    package var contentMargins: EdgeInsets = EdgeInsets()
    var indicatorMargins: EdgeInsets = EdgeInsets()
    var defaultAnchor: UnitPoint?
    var targetBehavior: (any ScrollTargetBehavior)?
    /// The edges towards which a drag is left to an enclosing sheet, while the content is at its top.
    package var yieldsAtTop: Edge.Set = []
    package var hidesBackground: Bool = false

    /// What also holds for a scroll view inside another.
    var inherited: ScrollSettings {
        ScrollSettings(
            hidesIndicators: hidesIndicators, isDisabled: isDisabled, firmAxes: firmAxes,
            hidesBackground: hidesBackground)
    }
}

extension EnvironmentValues {
    package var scrollSettings: ScrollSettings {
        get { self[ScrollSettings.self] }
        set { self[ScrollSettings.self] = newValue }
    }

    /// False inside a view whose scrolling is disabled.
    public var isScrollEnabled: Bool {
        get { !scrollSettings.isDisabled }
        set { scrollSettings.isDisabled = !newValue }
    }
}

extension View {
    /// Hides or restores the indicators of the scroll views inside. Only the vertical axis has one.
    public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
        -> some View
    {
        environment((visibility, axes)) { values, given in
            if given.1.contains(.vertical) {
                values.scrollSettings.hidesIndicators = [.hidden, .never].contains(given.0)
            }
        }
    }

    /// If true, the scroll views inside ignore the wheel and drags. Code can still scroll them.
    public func scrollDisabled(_ disabled: Bool) -> some View {
        environment(disabled) { $0.isScrollEnabled = $0.isScrollEnabled && !$1 }
    }

    /// Lets the content of a scroll view show outside its frame.
    public func scrollClipDisabled(_ disabled: Bool = true) -> some View {
        environment(\.scrollSettings.isClipDisabled, disabled)
    }

    /// Sets whether the scroll views inside can be dragged along some axes when their content fits.
    public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = [.vertical]) -> some View {
        environment((behavior, axes)) { values, given in
            let firm: Axis.Set = values.scrollSettings.firmAxes
            values.scrollSettings.firmAxes = given.0 == .basedOnSize ? firm.union(given.1) : firm.subtracting(given.1)
        }
    }

    /// Hides the background of the lists and text editors inside if `hidden`.
    public func scrollContentBackground(_ visibility: Visibility) -> some View {
        environment(\.scrollSettings.hidesBackground, visibility == .hidden)
    }

    /// Sets the part of the content that a scroll view shows at first, and stays at while it has not been scrolled
    /// away.
    public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
        environment(\.scrollSettings.defaultAnchor, anchor)
    }

    /// Keeps room around the content of a scroll view, through which the content still scrolls.
    public func contentMargins(
        _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
    ) -> some View {
        environment((edges, insets, placement)) { values, given in
            let margins: WritableKeyPath<ScrollSettings, EdgeInsets> =
                given.2 == .scrollIndicators ? \.indicatorMargins : \.contentMargins
            let former: EdgeInsets = values.scrollSettings[keyPath: margins]
            values.scrollSettings[keyPath: margins] = EdgeInsets {
                given.0.contains(Edge.Set($0)) ? given.1[$0] : former[$0]
            }
        }
    }

    /// Keeps the same room at some edges of the content of a scroll view.
    public func contentMargins(
        _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
    ) -> some View {
        contentMargins(edges, EdgeInsets(.all, length ?? 0), for: placement)
    }

    /// Keeps the same room at every edge of the content of a scroll view.
    public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
        contentMargins(.all, length, for: placement)
    }
}
