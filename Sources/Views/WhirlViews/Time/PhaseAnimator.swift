/// Animates its content to each phase in turn, and back to the first.
public struct PhaseAnimator<Phase: Equatable, Content: View>: View {
    private struct Progress: Equatable {
        var index: Int = 0
        /// Counts the changes of phase, so that an interrupted one's completion can be told from the latest.
        var step: Int = 0
        /// When the first phase was last left.
        var cycleStart: Double = -.infinity
    }

    /// A phase with no animation lasts a frame, and so does a cycle that changes nothing, so that time can pass.
    private static var shortestPhase: Double { 1.0 / 60 }

    private let phases: [Phase]
    private let trigger: Trigger?
    private let content: (Phase) -> Content
    private let animation: (Phase) -> Animation?
    @State private var progress: Progress = Progress()

    /// Cycles through the phases for ever. `animation` gives the animation into each phase.
    public init(
        _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) {
        self.phases = Array(phases)
        trigger = nil
        self.content = content
        self.animation = animation
    }

    /// Cycles through the phases once whenever `trigger` changes. `animation` gives the animation into each phase.
    public init(
        _ phases: some Sequence<Phase>, trigger: some Equatable, @ViewBuilder content: @escaping (Phase) -> Content,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) {
        self.phases = Array(phases)
        self.trigger = Trigger(trigger)
        self.content = content
        self.animation = animation
    }

    public var body: some View {
        if !phases.isEmpty {
            let phase: Phase = phases[progress.index % phases.count]
            let step: Int = progress.step
            // An edit of the transaction, and not `withAnimation`, so that many animators can share an update.
            content(phase)
                .transaction(value: step) { transaction in
                    let animation: Animation? = animation(phase)
                    transaction.animation = animation
                    if ViewGraph.current?.recorder != nil {
                        transaction.cause = AnimationCause(.phase, name: "phase \(progress.index + 1)")
                    }
                    transaction.addAnimationCompletion { finish(step, wasAnimated: animation != nil) }
                }
                .onAppear { if trigger == nil { advance(from: 0) } }
                .onChange(of: trigger) { advance(from: 0) }
        }
    }

    private func finish(_ step: Int, wasAnimated: Bool) {
        guard step == progress.step, trigger == nil || progress.index != 0, let graph = ViewGraph.current else {
            return
        }
        let isIdle: Bool = progress.index == 0 && progress.cycleStart == graph.time
        guard !wasAnimated || isIdle else { return advance(from: progress.index) }
        graph.schedule(at: graph.time + Self.shortestPhase, for: "a phase animator") {
            if step == progress.step { advance(from: progress.index) }
        }
    }

    private func advance(from index: Int) {
        guard phases.count > 1 else { return }
        progress = Progress(
            index: (index + 1) % phases.count, step: progress.step + 1,
            cycleStart: index == 0 ? ViewGraph.current?.time ?? 0 : progress.cycleStart)
    }

}

extension View {
    /// Cycles through phases for ever. `content` is given this view and the current phase.
    public func phaseAnimator<Phase: Equatable>(
        _ phases: some Sequence<Phase>,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) -> some View {
        PhaseAnimator(
            phases, content: { content(PlaceholderContentView(content: AnyView(self)), $0) }, animation: animation)
    }

    /// Cycles through phases once whenever `trigger` changes. `content` is given this view and the current phase.
    public func phaseAnimator<Phase: Equatable>(
        _ phases: some Sequence<Phase>, trigger: some Equatable,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) -> some View {
        PhaseAnimator(
            phases, trigger: trigger, content: { content(PlaceholderContentView(content: AnyView(self)), $0) },
            animation: animation)
    }
}
