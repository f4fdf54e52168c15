/// Runs a view in this process, and is the engine's entry point for a frame. Each restart begins a new `SceneRun`.
@MainActor
package final class ViewHost: RunningScene {
    /// Set in a scene's own process.
    package var runtime: (any SceneRuntime)?

    private let makeView: () -> AnyView
    private let measurer: any ContentMeasurer
    private let imageFolders: [URL]
    private let isScene: Bool
    private var run: SceneRun?
    private var timeOfChangeBetweenFrames: (() -> Double)?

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
    }

    package func copy(with texts: [String: String]) -> (any RunningScene)? {
        texts.isEmpty
            ? ViewHost(measurer: measurer, imageFolders: imageFolders, isScene: isScene, content: makeView) : nil
    }

    package func onChangeBetweenFrames(_ now: @escaping () -> Double) { timeOfChangeBetweenFrames = now }

    /// The first half of a frame: delivers the input, updates and lays out, and draws nothing.
    package func update(for request: FrameRequest) { withRun(for: request) { $0.update(for: request) } }

    package func frame(for request: FrameRequest) -> SceneFrame { withRun(for: request) { $0.frame(for: request) } }

    private func withRun<Result>(for request: FrameRequest, _ body: (SceneRun) -> Result) -> Result {
        if request.restarts { stop() }
        return Path.$observer.withValue(IgnoredSegmentRecorder()) {
            let run: SceneRun = run ?? start(for: request)
            self.run = run
            return run.graph.run { body(run) }
        }
    }

    private func start(for request: FrameRequest) -> SceneRun {
        let graph = ViewGraph(measurer: measurer, imageFolders: imageFolders, isScene: isScene)
        graph.timeOfChangeBetweenFrames = { [weak self] in self?.timeOfChangeBetweenFrames?() ?? 0 }
        graph.runtime = runtime
        return graph.run { SceneRun(graph: graph, for: request, makeView: makeView) }
    }
}

/// Keeps the mistake for the current graph's hints.
private struct IgnoredSegmentRecorder: PathObserver {
    func didIgnoreSegment(from method: String) {
        if MainQueue.isCurrent { MainActor.assumeIsolated { ViewGraph.current?.ignoredSegment = method } }
    }
}
