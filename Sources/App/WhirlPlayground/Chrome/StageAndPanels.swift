/// Shares the stage's room with the panels that are open. The code is beside it, or in a tall window below it, and the
/// timeline is below both. The gaps between them can be dragged.
struct StageAndPanels<Stage: View>: View {
    let model: PlaygroundModel
    let stage: Stage

    var body: some View {
        GeometryReader { room in
            let size: CGSize = room.size
            Split(edge: .maxYEdge, preferredLength: min(size.height / 3, 360), isOpen: model.timeline.isOpen) {
                let height: CGFloat = size.height * (model.timeline.isOpen ? 2 / 3 : 1)
                let isBelow: Bool = size.width < 760 && height > (model.timeline.isOpen ? 0.85 : 0.75) * size.width
                let length: CGFloat = isBelow ? height / 2 : min(size.width * 0.48, 760)
                Split(edge: isBelow ? .maxYEdge : .maxXEdge, preferredLength: length, isOpen: model.code.isOpen) {
                    stage
                } panel: {
                    CodePanel(pane: CodePane(model: model.code), readouts: model.readouts)
                }
            } panel: {
                TimelinePanel(model: model)
            }
        }
    }
}

/// A view, and a panel at one of its edges.
private struct Split<Content: View, Panel: View>: View {
    let edge: CGRectEdge
    /// The panel's, until the user has dragged the divider.
    let preferredLength: CGFloat
    let isOpen: Bool
    @ViewBuilder let content: Content
    @ViewBuilder let panel: Panel

    /// The share of the room that the user has given the panel, at each edge.
    @State private var shares: [CGRectEdge: CGFloat] = [:]
    @State private var isDividerHovered: Bool = false

    var body: some View {
        GeometryReader { room in
            let total: CGFloat = max(1, edge == .maxYEdge ? room.size.height : room.size.width)
            SplitLayout(edge: edge, length: shares[edge].map { $0 * total } ?? preferredLength) {
                content
                if isOpen {
                    divider(in: room.frame(in: .global))
                    panel
                }
            }
        }
    }

    private func divider(in room: CGRect) -> some View {
        Capsule().fill(.white.opacity(isDividerHovered ? 0.5 : 0.12))
            .frame(width: edge == .maxYEdge ? 36 : 3, height: edge == .maxYEdge ? 3 : 36)
            .frame(maxWidth: .infinity, maxHeight: .infinity).contentShape(.rect)
            .onHover { isDividerHovered = $0 }
            .gesture(
                DragGesture(minimumDistance: 1, coordinateSpace: .global).onChanged { drag in
                    let reach: CGFloat = edge == .maxYEdge ? room.maxY - drag.location.y : room.maxX - drag.location.x
                    let share: CGFloat =
                        (reach - SplitLayout.gap / 2) / max(1, edge == .maxYEdge ? room.height : room.width)
                    shares[edge] = max(0.15, min(share, 0.8))
                })
    }
}

/// Places the content, and then any divider and panel.
private struct SplitLayout: Layout {
    static let gap: CGFloat = 12

    let edge: CGRectEdge
    let length: CGFloat

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        let (panel, rest): (CGRect, CGRect) = bounds.divided(atDistance: length.rounded(), from: edge)
        let (divider, content): (CGRect, CGRect) = rest.divided(atDistance: Self.gap, from: edge)
        for (subview, frame) in zip(subviews, subviews.count > 1 ? [content, divider, panel] : [bounds]) {
            subview.place(at: frame.origin, proposal: ProposedViewSize(frame.size))
        }
    }
}
