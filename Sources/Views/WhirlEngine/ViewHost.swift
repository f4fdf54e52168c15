/// Runs a view in this process, and is the engine's entry point for a frame: it dispatches the input, has the
/// `ViewGraph` update nodes and lay out elements up to the frame's time, then draws the elements to a display list.
@MainActor
package final class ViewHost: RunningScene {
    private typealias Run = (graph: ViewGraph, dispatcher: InputDispatcher, replayer: InputReplayer)

    /// Called after an update that leaves no action queued, to run the tasks and main-queue blocks that views began.
    package var runWaitingWork: (() -> Void)?

    private let makeView: () -> AnyView
    private let measurer: any ContentMeasurer
    private let imageFolders: [URL]
    private let isScene: Bool
    private var run: Run?
    private var timeOfChangeBetweenFrames: (() -> Double)?
    /// Input for times that the scene has not reached, because a frame ran out of its budget.
    private var pendingInput: ArraySlice<TimedInput> = []
    private var replayCost: Duration = .zero

    /// - Parameters:
    ///   - imageFolders: where `Image("name")` looks for name.png.
    ///   - isScene: false for the playground's own views.
    package init(
        measurer: any ContentMeasurer, imageFolders: [URL] = [], isScene: Bool = true,
        content: @escaping () -> some View
    ) {
        self.measurer = measurer
        self.imageFolders = imageFolders
        self.isScene = isScene
        makeView = { AnyView(content()) }
    }

    /// Removes the views, which cancels their tasks. The next frame starts them afresh.
    package func stop() {
        run?.graph.stop()
        run = nil
        pendingInput = []
        replayCost = .zero
    }

    package func onChangeBetweenFrames(_ now: @escaping () -> Double) { timeOfChangeBetweenFrames = now }

    /// The first half of a frame: delivers the input, updates and lays out, and draws nothing.
    package func update(for request: FrameRequest) { withUpdatedGraph(for: request) { _ in } }

    package func frame(for request: FrameRequest) -> SceneFrame {
        withUpdatedGraph(for: request) { run in
            if request.discardsCaches { run.graph.rootElement?.discardEveryDrawing() }
            run.graph.report.reach = request.clickTarget.flatMap(run.dispatcher.reach)
            return draw(run.graph, focus: run.dispatcher.focusedRole, wantsAccessibility: request.wantsAccessibility)
        }
    }

    private func withUpdatedGraph<Result>(for request: FrameRequest, _ body: (Run) -> Result) -> Result {
        Path.$observer.withValue(IgnoredSegmentRecorder()) { update(for: request, then: body) }
    }

    private func update<Result>(for request: FrameRequest, then body: (Run) -> Result) -> Result {
        if request.restarts { stop() }
        let (graph, dispatcher, replayer) = run ?? start(for: request)
        graph.snapsToPixels = request.snapsToPixels
        return graph.run {
            graph.random?.begin(.frame, at: graph.time)
            graph.configure(for: request)
            let start: ContinuousClock.Instant = .now
            graph.report.fellShort = !play(request, on: graph, replayer: replayer)
            replayCost += .now - start
            graph.wantsSamples = request.wantsSamples
            defer { graph.wantsSamples = false }
            graph.tick()
            dispatcher.forgetRemovedElements()
            return body((graph, dispatcher, replayer))
        }
    }

    /// Delivers the input and fires the alarms up to the request's time.
    /// - Returns: false if the request's budget ran out first.
    private func play(_ request: FrameRequest, on graph: ViewGraph, replayer: InputReplayer) -> Bool {
        let deadline: ContinuousClock.Instant? = request.budget.map { .now + .seconds($0) }
        if let first: TimedInput = request.input.first { pendingInput.removeAll { $0.time > first.time } }
        pendingInput += request.input
        while let input: TimedInput = pendingInput.first, input.time <= request.time {
            guard graph.advance(to: input.time, deadline: deadline) else { return false }
            pendingInput.removeFirst()
            graph.tick()
            graph.random?.begin(SceneRandom.Step(input.event), at: input.time)
            replayer.deliver(input)
            graph.settle()
            // The events of one moment stay together, so that a click is never seen half done.
            if let deadline, let next: Double = pendingInput.first?.time, next > input.time, next <= request.time,
                .now > deadline
            {
                return false
            }
        }
        return graph.advance(to: request.time, deadline: deadline)
    }

    private func start(for request: FrameRequest) -> Run {
        let graph = ViewGraph(measurer: measurer, imageFolders: imageFolders, isScene: isScene)
        graph.timeOfChangeBetweenFrames = { [weak self] in self?.timeOfChangeBetweenFrames?() ?? 0 }
        graph.snapsToPixels = request.snapsToPixels
        graph.runWaitingWork = runWaitingWork
        graph.random = request.seed.map(RandomSchedule.init)
        graph.run {
            graph.random?.begin(.start, at: 0)
            graph.configure(for: request)
            graph.start(with: makeView())
            // Drawing may be the first to read a random global, which must get the numbers of time 0 in every run.
            guard request.seed != nil else { return }
            var context = DrawingContext(graph: graph)
            graph.rootElement?.drawRetained(in: &context)
        }
        let dispatcher = InputDispatcher(graph: graph)
        let started: Run = (graph, dispatcher, InputReplayer(graph: graph, dispatcher: dispatcher))
        run = started
        return started
    }

    private func draw(_ graph: ViewGraph, focus: AccessibilityElement.Role?, wantsAccessibility: Bool) -> SceneFrame {
        var context = DrawingContext(graph: graph)
        graph.rootElement?.drawRetained(in: &context)
        graph.hintAtIgnoredSegment()
        var report: SceneFrame.Report = graph.report
        graph.report.notices = []
        graph.report.samples = []
        graph.report.receipts = [:]
        report.contentFrame = graph.rootElement?.frame.snapped(toScale: graph.scale) ?? .zero
        report.time = graph.time
        report.replayCost = replayCost / .seconds(1)
        report.nextChange = context.isAnimating || report.fellShort ? graph.time : graph.nextChange
        report.focus = focus
        if wantsAccessibility { report.accessibilityElements = graph.accessibilityNodes.map(\.element) }
        return SceneFrame(displayList: context.list, report: report)
    }
}

/// Keeps the mistake for the current graph's hints.
private struct IgnoredSegmentRecorder: PathObserver {
    func didIgnoreSegment(from method: String) {
        if MainQueue.isCurrent { MainActor.assumeIsolated { ViewGraph.current?.ignoredSegment = method } }
    }
}
