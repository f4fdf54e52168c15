/// A height at which a sheet rests.
public struct PresentationDetent: Hashable, Sendable {
    private enum Kind: Hashable {
        case medium
        case fraction(CGFloat)
        case height(CGFloat)
    }

    private let kind: Kind

    /// Half of the screen.
    public static let medium: Self = Self(kind: .medium)
    /// All but a strip at the top.
    public static let large: Self = .fraction(1)

    /// A share of the large height.
    public static func fraction(_ fraction: CGFloat) -> Self { Self(kind: .fraction(fraction)) }

    /// A height in points, above the unsafe margin at the bottom.
    public static func height(_ height: CGFloat) -> Self { Self(kind: .height(height)) }

    func height(on stage: PresentationStage) -> CGFloat {
        let large: CGFloat = max(0, stage.safeBounds.height - 10)
        let wanted: CGFloat =
            switch kind {
            case .medium: stage.bounds.height / 2 - stage.margins.bottom
            case .fraction(let fraction): large * fraction
            case .height(let height): height
            }
        return wanted > 0 ? min(wanted, large) : 0
    }
}

/// Whether the scene behind a sheet is left undimmed, and takes input.
public struct PresentationBackgroundInteraction: Sendable {
    fileprivate var limit: PresentationDetent?

    public static let automatic: Self = Self()
    public static let disabled: Self = Self()
    public static let enabled: Self = .enabled(upThrough: .large)

    /// While the sheet is no higher than a detent.
    public static func enabled(upThrough detent: PresentationDetent) -> Self { Self(limit: detent) }
}

/// What an upward drag on a scroll view does first, in a sheet that can grow.
public enum PresentationContentInteraction: Sendable {
    case automatic, resizes, scrolls
}

/// What a sheet's content asks of it. Of two views' wishes, the inner or the earlier counts.
struct SheetOptions: PreferenceKey, Equatable {
    struct Selection: Equatable {
        let value: PresentationDetent
        let set: (PresentationDetent) -> Void

        static func == (lhs: Selection, rhs: Selection) -> Bool { lhs.value == rhs.value }
    }

    static var defaultValue: SheetOptions { SheetOptions() }

    var detents: Set<PresentationDetent>?
    var selection: Selection?
    var showsIndicator: Bool?
    var cornerRadius: CGFloat?
    var isDismissDisabled: Bool?
    var undimmedDetent: PresentationDetent?
    var scrollsFirst: Bool?

    static func reduce(value: inout SheetOptions, nextValue: () -> SheetOptions) {
        let next: SheetOptions = nextValue()
        value = SheetOptions(
            detents: value.detents ?? next.detents, selection: value.selection ?? next.selection,
            showsIndicator: value.showsIndicator ?? next.showsIndicator,
            cornerRadius: value.cornerRadius ?? next.cornerRadius,
            isDismissDisabled: value.isDismissDisabled ?? next.isDismissDisabled,
            undimmedDetent: value.undimmedDetent ?? next.undimmedDetent,
            scrollsFirst: value.scrollsFirst ?? next.scrollsFirst)
    }
}

/// The view behind the content of a sheet or a cover.
enum PresentationBackground: PreferenceKey {
    static var defaultValue: AnyView? { nil }

    static func reduce(value: inout AnyView?, nextValue: () -> AnyView?) { value = value ?? nextValue() }
}

extension View {
    /// Sets the heights at which the enclosing sheet rests. It starts at the lowest.
    public func presentationDetents(_ detents: Set<PresentationDetent>) -> some View {
        asking(SheetOptions(detents: detents.isEmpty ? nil : detents))
    }

    /// Sets the heights at which the enclosing sheet rests, and binds the one that it is at.
    public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>)
        -> some View
    {
        presentationDetents(detents).asking(
            SheetOptions(
                selection: SheetOptions.Selection(value: selection.wrappedValue) { selection.wrappedValue = $0 }))
    }

    /// Shows or hides the handle of the enclosing sheet. By default it shows if there are several detents.
    public func presentationDragIndicator(_ visibility: Visibility) -> some View {
        asking(SheetOptions(showsIndicator: visibility.isVisible))
    }

    /// Sets the radius of the top corners of the enclosing sheet.
    public func presentationCornerRadius(_ cornerRadius: CGFloat?) -> some View {
        asking(SheetOptions(cornerRadius: cornerRadius))
    }

    /// Keeps a drag, or a click outside, from dismissing the enclosing sheet.
    public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
        asking(SheetOptions(isDismissDisabled: isDisabled))
    }

    /// Sets whether the pointer reaches the scene behind the enclosing sheet.
    public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> some View {
        asking(SheetOptions(undimmedDetent: interaction.limit))
    }

    /// Sets whether an upward drag on a scroll view first raises the enclosing sheet, which is the default.
    public func presentationContentInteraction(_ behavior: PresentationContentInteraction) -> some View {
        asking(SheetOptions(scrollsFirst: behavior == .scrolls))
    }

    /// Fills the enclosing sheet or cover with a style, in place of the system's background.
    public func presentationBackground(_ style: some ShapeStyle) -> some View {
        presentationBackground { Rectangle().fill(style) }
    }

    /// Shows views behind the content of the enclosing sheet or cover, in place of the system's background.
    public func presentationBackground(alignment: Alignment = .center, @ViewBuilder content: () -> some View)
        -> some View
    {
        let background: some View = ZStack(alignment: alignment, content: content)
        return preference(
            key: PresentationBackground.self,
            value: AnyView(background.frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment)))
    }

    private func asking(_ options: SheetOptions) -> some View {
        transformPreference(SheetOptions.self) { SheetOptions.reduce(value: &$0) { options } }
    }
}
