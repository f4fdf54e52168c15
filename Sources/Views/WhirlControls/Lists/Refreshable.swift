extension View {
    /// Runs an action when the scroll view inside is pulled down past its top, and shows a spinner until the action
    /// ends.
    public func refreshable(action: @escaping @MainActor () async -> Void) -> some View {
        modifier(PullToRefresh(action: action))
    }
}

private struct PullToRefresh: ViewModifier {
    private static let threshold: CGFloat = 80
    private static let spinnerRoom: CGFloat = 60

    let action: @MainActor () async -> Void
    /// How far the content has been pulled, as a share of the threshold.
    @State private var pull: Double = 0
    @State private var isRefreshing: Bool = false

    func body(content: Content) -> some View {
        content
            .onScrollGeometryChange(
                for: Double.self,
                of: { (0...1).clamping(-($0.contentOffset.y + $0.contentInsets.top) / Self.threshold) },
                action: { pull = $1 }
            )
            .onScrollPhaseChange { old, _ in
                guard old == .interacting, pull == 1, !isRefreshing else { return }
                withAnimation(.slide) { isRefreshing = true }
                Task {
                    await action()
                    withAnimation(.slide) { isRefreshing = false }
                }
            }
            .safeAreaPadding(.top, isRefreshing ? Self.spinnerRoom : 0)
            .overlay(alignment: .top) {
                if isRefreshing || pull > 0 {
                    ProgressView().frame(height: Self.spinnerRoom).opacity(isRefreshing ? 1 : pull)
                }
            }
    }
}
