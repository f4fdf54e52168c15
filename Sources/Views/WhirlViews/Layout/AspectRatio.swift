@_spi(Engine) import WhirlEngine

/// Whether a view of fixed proportions fits inside the proposed size, or covers it and may overflow.
public enum ContentMode: Hashable, CaseIterable, Sendable {
    case fit
    case fill
}

extension View {
    /// Proposes to the view a size of fixed proportions, which fits or fills the available space.
    /// - Parameter aspectRatio: width over height; nil takes the ratio of the view's ideal size.
    public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
        laidOut(by: AspectRatioLayout(ratio: aspectRatio, mode: contentMode))
    }

    /// Proposes to the view a size in the proportions of `aspectRatio`, which fits or fills the available space.
    public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
        self.aspectRatio(aspectRatio.width / aspectRatio.height, contentMode: contentMode)
    }

    /// Makes a flexible view as large as fits the available space, in the proportions of its ideal size.
    public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }

    /// Makes a flexible view cover the available space, in the proportions of its ideal size. It is not clipped.
    public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }
}

/// Reshapes a proposal to a ratio during layout. The child still chooses its own size.
private struct AspectRatioLayout: LayoutModifier {
    let ratio: CGFloat?
    let mode: ContentMode

    func proposal(for child: Element, from outer: ProposedViewSize) -> ProposedViewSize {
        let ratio: CGFloat = ratio ?? child.size(for: .unspecified).width / child.size(for: .unspecified).height
        let widths: [CGFloat] = [outer.width, outer.height.map { $0 * ratio }].compactMap(\.self)
        guard ratio > 0, ratio.isFinite, let width: CGFloat = mode == .fit ? widths.min() : widths.max() else {
            return outer
        }
        return ProposedViewSize(width: width, height: width / ratio)
    }
}
