@_spi(Engine) import WhirlEngine

/// Shows the first of its views whose ideal size fits the proposal, or else the last. The others keep their state.
public struct ViewThatFits<Content: View>: View {
    private let container: ContainerView<FittingLayout, Content>

    /// - Parameter axes: those along which a view must fit.
    public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
        container = ContainerView(layout: FittingLayout(axes: axes), content: content())
    }

    public var body: some View { container }
}

/// Chooses one child during layout, and takes its size.
private struct FittingLayout: ContainerLayout {
    let axes: Axis.Set

    var axis: Axis? { nil }

    func selection(from children: [Element], for proposal: ProposedViewSize) -> [Element]? {
        let tested: [Axis] = Axis.allCases.filter { axes.contains($0 == .horizontal ? .horizontal : .vertical) }
        var ideal: ProposedViewSize = proposal
        for axis in tested { ideal[axis] = nil }
        let fitting: Element? = children.first { child in
            tested.allSatisfy { child.size(for: ideal)[$0] <= (proposal[$0] ?? .infinity) + 1e-6 }
        }
        return (fitting ?? children.last).map { [$0] }
    }

    func size(of children: [Element], for proposal: ProposedViewSize) -> CGSize {
        children.first?.size(for: proposal) ?? .zero
    }

    func place(_ children: [Element], in frame: CGRect, proposal: ProposedViewSize, context: LayoutContext) {
        children.first?.place(within: frame, alignment: .center, proposal: proposal, context: context)
    }
}
