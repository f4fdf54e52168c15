/// A scene from time 0 until it is stopped. For each request it delivers the input, has the `ViewGraph` update nodes and
/// lay out elements up to the frame's time, and draws the elements to a display list.
@MainActor
final class SceneRun {
    let graph: ViewGraph
    private let dispatcher: InputDispatcher
    private let replayer: InputReplayer
    /// Input for times that the scene has not reached, because a frame ran out of its budget.
    private var pendingInput: ArraySlice<TimedInput> = []
    /// In seconds of real time.
    private var replayCost: Double = 0

    /// The graph must be running.
    init(graph: ViewGraph, for request: FrameRequest, makeView: () -> AnyView) {
        self.graph = graph
        graph.steps.start = request.stepsFrom
        if request.inspection != nil { graph.recorder = AnimationRecorder(graph: graph) }
        graph.random = request.seed.map(RandomSchedule.init)
        graph.random?.begin(.start, at: 0)
        graph.configure(for: request)
        graph.start(with: makeView())
        dispatcher = InputDispatcher(graph: graph)
        replayer = InputReplayer(graph: graph, dispatcher: dispatcher)
        if graph.takesSteps {
            step()
        } else if request.seed != nil {
            // Drawing may be the first to read a random global, which must get the numbers of time 0 in every run.
            _ = draw()
        }
    }

    func update(for request: FrameRequest) {
        graph.configure(for: request)
        let start: Double = RealTime.now
        graph.report.fellShort = !play(request)
        replayCost += RealTime.now - start
        graph.tick()
        dispatcher.forgetRemovedElements()
    }

    func frame(for request: FrameRequest) -> SceneFrame {
        update(for: request)
        if request.discardsCaches { graph.rootElement?.discardEveryDrawing() }
        if let name: String = request.scriptTarget {
            graph.report.reach = dispatcher.reach(ofControlNamed: name)
            graph.report.controlsInAllLayers = graph.controlsInAllLayers
        }
        var context = DrawingContext(graph: graph)
        graph.watchFrame { context = draw() }
        graph.hintAtIgnoredSegment()
        var report: SceneFrame.Report = takeReport()
        // An alarm may have taken the clock an instant past the request.
        report.time = graph.time - request.time <= 2 * AlarmQueue.instant ? min(graph.time, request.time) : graph.time
        let next: Double? = context.isAnimating || report.fellShort ? graph.time : nextChange
        report.nextChange = next == graph.time ? report.time : next
        if request.wantsAccessibility { report.accessibilityElements = graph.accessibilityNodes.map(\.element) }
        if let recorder: AnimationRecorder = graph.recorder {
            report.inspection = request.inspection.map(Inspector(graph: graph, recorder: recorder).report)
        }
        return SceneFrame(displayList: context.list, report: report)
    }

    /// When the scene next changes with no input, animations aside.
    private var nextChange: Double? {
        graph.takesSteps && graph.steps.hasChanged ? graph.time : graph.nextChange
    }

    /// Delivers the input and fires the alarms up to the request's time.
    /// - Returns: false if the request's budget ran out first.
    private func play(_ request: FrameRequest) -> Bool {
        let deadline: Double? = request.budget.map { RealTime.now + $0 }
        if let first: TimedInput = request.input.first { pendingInput.removeAll { $0.time > first.time } }
        pendingInput += request.input
        while let input: TimedInput = pendingInput.first, input.time <= request.time {
            guard advance(to: input.time, deadline: deadline) else { return false }
            pendingInput.removeFirst()
            graph.tick()
            graph.random?.begin(SceneRandom.Step(input.event), at: input.time)
            replayer.deliver(input)
            graph.settle()
            graph.steps.hasChanged = true
            // The events of one moment stay together, so that a click is never seen half done.
            if let deadline, let next: Double = pendingInput.first?.time, next > input.time, next <= request.time,
                RealTime.now > deadline
            {
                return false
            }
        }
        return advance(to: request.time, deadline: deadline)
    }

    /// Moves the clock on by way of any steps that are due.
    private func advance(to target: Double, deadline: Double?) -> Bool {
        var hasStepped = false
        while graph.steps.start != nil, let change: Double = graph.steps.hasChanged ? graph.time : graph.nextChange,
            let next: Double = graph.steps.next(showing: change), next <= target + AlarmQueue.instant
        {
            if hasStepped, let deadline, RealTime.now > deadline { return false }
            guard graph.advance(to: next, deadline: deadline) else { return false }
            step()
            hasStepped = true
        }
        return graph.advance(to: target, deadline: deadline)
    }

    /// Makes a frame for its effect on the scene.
    private func step() {
        graph.steps.beginStep(at: graph.time)
        graph.tick()
        let isAnimating: Bool = draw().isAnimating
        let hasChanged: Bool = graph.nextChange == graph.time || graph.runtime?.hasWaitingWork == true
        graph.steps.endStep(isMoving: isAnimating || hasChanged)
        graph.settle()
    }

    private func draw() -> DrawingContext {
        var context = DrawingContext(graph: graph)
        graph.scheduler.run(.drawing) { graph.rootElement?.drawRetained(in: &context) }
        return context
    }

    private func takeReport() -> SceneFrame.Report {
        var report: SceneFrame.Report = graph.report
        graph.report.notices = []
        graph.report.receipts = [:]
        graph.report.frameEffect = .pure
        if report.frameEffect == .possible, !graph.followsFrames { report.frameEffect = .pure }
        report.contentFrame = graph.rootElement?.frame.snapped(toScale: graph.scale) ?? .zero
        report.replayCost = replayCost
        report.usedSeed = graph.random != nil && SceneRandom.isUsed.load(ordering: .relaxed)
        report.focus = dispatcher.focusedRole
        return report
    }
}
