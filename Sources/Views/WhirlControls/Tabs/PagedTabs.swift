/// The views of a `TabView` side by side in a paging scroll view, over a dot for each.
struct PagedTabs: View {
    let tabs: [Subview]
    @Binding var selected: Subview.ID?
    let showsDots: Bool
    /// The positions of the pages that show while the scroll view is between two.
    @State private var passing: [Int] = []
    @Environment(\.tabSettings.showsDotsBackground) private var showsDotsBackground: Bool

    var body: some View {
        GeometryReader { geometry in
            ScrollView(.horizontal) {
                HStack(spacing: 0) {
                    ForEach(Array(tabs.enumerated()), id: \.element.id) { index, tab in
                        LazyPage(isShown: tab.id == selected || passing.contains(index), content: tab)
                            .frame(width: geometry.size.width, height: geometry.size.height)
                    }
                }
                .scrollTargetLayout()
            }
            .scrollTargetBehavior(.paging).scrollPosition(id: $selected)
            .onScrollGeometryChange(for: [Int].self, of: pages) { passing = $1 }
        }
        .overlay(alignment: .bottom) { if showsDots { dots } }
    }

    private func pages(in scroll: ScrollGeometry) -> [Int] {
        let place: CGFloat =
            (scroll.contentOffset.x + scroll.contentInsets.leading) / max(scroll.containerSize.width, 1)
        return abs(place - place.rounded()) < 0.002 ? [] : [Int(place.rounded(.down)), Int(place.rounded(.up))]
    }

    private var dots: some View {
        let appearance = SystemAppearance.current
        return HStack(spacing: 10) {
            ForEach(tabs) { tab in
                Circle().fill(
                    tab.id == selected
                        ? appearance.currentPageDotColor ?? .white : appearance.pageDotColor ?? .white.opacity(0.45)
                )
                .frame(width: 8, height: 8)
            }
        }
        .padding(.horizontal, 12).frame(height: 26)
        .background(Color.gray.opacity(showsDotsBackground ? 0.5 : 0), in: .capsule)
        .padding(.bottom, 12).allowsHitTesting(false)
    }
}
