extension View {
    /// Slides views up from the bottom while a binding is true. Dragging them down, or a click outside, dismisses them.
    public func sheet(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
    )
        -> some View
    {
        sheet(PresentationState(isPresented), onDismiss: onDismiss, content: content)
    }

    /// Slides views up from the bottom while there is an item to make them from.
    public func sheet<Item: Identifiable>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        sheet(PresentationState(item), onDismiss: onDismiss) { item.wrappedValue.map(content) }
    }

    /// Slides views up over the whole scene while a binding is true.
    public func fullScreenCover(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        cover(PresentationState(isPresented), onDismiss: onDismiss, content: content)
    }

    /// Slides views up over the whole scene while there is an item to make them from.
    public func fullScreenCover<Item: Identifiable>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        cover(PresentationState(item), onDismiss: onDismiss) { item.wrappedValue.map(content) }
    }

    private func sheet(_ state: PresentationState, onDismiss: (() -> Void)?, content: @escaping () -> some View)
        -> some View
    {
        presenting(state, animation: .slide) {
            Sheet(content: AnyView(content()), state: state, stage: $0).onDisappear(perform: onDismiss)
        }
    }

    private func cover(_ state: PresentationState, onDismiss: (() -> Void)?, content: @escaping () -> some View)
        -> some View
    {
        presenting(state, modality: .covering, animation: .slide) { stage in
            content().presentedAsPage(state).panel(inside: stage.margins, on: .systemBackground)
                .zoomable(by: stage.zoom).transition(PanelTransition(zoom: stage.zoom)).onDisappear(perform: onDismiss)
        }
    }

    /// The view in all the room that it is offered, on its `presentationBackground` or else a colour.
    fileprivate func panel(inside margins: EdgeInsets, on color: Color) -> some View {
        frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity).relativeFrameContainer()
            .safeAreaPadding(margins)
            .backgroundPreferenceValue(PresentationBackground.self) { $0 ?? AnyView(color) }
            .contentShape(Rectangle())
    }
}

/// A panel that rests at one of its detents, and the backdrop behind it.
struct Sheet: View {
    /// A sheet in a wider scene is centred.
    private static let greatestWidth: CGFloat = 700

    let content: AnyView
    let state: PresentationState
    let stage: PresentationStage
    /// Nil until the content has been laid out.
    @State private var given: SheetOptions?
    @State private var chosen: PresentationDetent?
    @State private var drag: CGFloat = 0

    private var options: SheetOptions { given ?? SheetOptions() }

    /// From the lowest to the highest. A height leaves out the unsafe margin below.
    private var stops: [(detent: PresentationDetent, height: CGFloat)] {
        (options.detents ?? [.large]).map { ($0, $0.height(on: stage)) }.sorted { $0.height < $1.height }
    }

    private var restingHeight: CGFloat {
        (stops.first { $0.detent == options.selection?.value ?? chosen } ?? stops[0]).height
    }

    var body: some View {
        let range: ClosedRange<Double> =
            (options.isDismissDisabled == true ? stops[0].height.native : 0)...stops[stops.count - 1].height.native
        let shown: CGFloat = RubberBand(range: range, length: 30).stretched(restingHeight - drag)
        let height: CGFloat = max(shown, stops[0].height)
        let isModal: Bool = options.undimmedDetent.map { restingHeight > $0.height(on: stage) } ?? true
        let radius: CGFloat = options.cornerRadius ?? 10
        Backdrop { if options.isDismissDisabled != true { state.dismiss() } }
            .opacity(isModal ? min(max(shown / max(stops[0].height, 1), 0.01), 1) : 0)
        content.environment(options.scrollsFirst != true && restingHeight < range.upperBound) {
            $0.scrollSettings.yieldsAtTop = $1 ? [.top, .bottom] : .bottom
        }
        .presentedAsPage(state)
        .panel(inside: EdgeInsets(.bottom, stage.margins.bottom), on: .raisedBackground)
        .onPreferenceChange(SheetOptions.self) { new in withAnimation(given == nil ? nil : .slide) { given = new } }
        .overlay(alignment: .top) {
            if options.showsIndicator ?? (stops.count > 1) {
                Capsule().fill(Color.disabledLabel).frame(width: 36, height: 5).padding(5)
            }
        }
        .frame(maxWidth: Self.greatestWidth).frame(height: height + stage.margins.bottom)
        .clipShape(.rect(topLeadingRadius: radius, topTrailingRadius: radius))
        .wrapped(by: Pan(along: .vertical, onChange: { drag = $0 }, onEnd: land))
        .offset(y: height - shown)
        .zoomable(by: stage.zoom).transition(PanelTransition(zoom: stage.zoom))
    }

    /// Goes to the detent that is nearest to where a drag is heading, or away.
    private func land(after distance: CGFloat) {
        let heading: CGFloat = restingHeight - distance
        if heading < stops[0].height / 2, options.isDismissDisabled != true { state.dismiss() }
        guard state.identifier() != nil else { return }
        let nearest: PresentationDetent =
            (stops.min { abs($0.height - heading) < abs($1.height - heading) } ?? stops[0]).detent
        withAnimation(.slide) {
            chosen = nearest
            drag = 0
            options.selection?.set(nearest)
        }
    }
}
