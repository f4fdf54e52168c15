/// One run of a scene: its nodes and elements, its clock, and its scheduler.
///
/// A change of state only marks nodes dirty. `update` then reconciles those nodes and lays out the elements, all in one
/// transaction.
@MainActor
package final class ViewGraph {
    /// The graph that a scene's own code acts on: the innermost that is running, or between frames the latest scene's.
    package static var current: ViewGraph? { running ?? latestScene?.graph }

    private static var running: ViewGraph?
    private static var latestScene: GraphHandle?

    /// The graphs whose state may have changed since their last update.
    private static var withPendingChanges: [GraphHandle] = []

    /// Seconds since the scene appeared.
    package internal(set) var time: Double = 0 { didSet { if isScene { SceneClock.time = time } } }
    package let measurer: any ContentMeasurer
    package let imageFolders: [URL]
    package private(set) var size: CGSize = .zero
    private(set) var screen: ScreenTraits = ScreenTraits()
    private let sizeDependency: Dependency = Dependency()
    /// Pixels per point.
    package private(set) var scale: Double = 1
    private(set) var snapsToPixels: Bool = true
    /// Whether the current update is for a new size or appearance, and so makes again what has been shown.
    private(set) var isReconfiguring: Bool = false
    /// Counts updates, so that an element can tell during layout whether the current update changed it.
    package internal(set) var updateCount: Int = 0
    private(set) var rootElement: Element?
    /// What the next frame tells the playground, beside its display list.
    var report: SceneFrame.Report = SceneFrame.Report()
    /// Nil unless the run is inspected.
    package internal(set) var recorder: AnimationRecorder?
    /// Whether a hint has been given for an `animation(_:value:)` whose value did not change.
    var hasHintedAtValue: Bool = false
    /// When a slider was last set. Its changes are not meant to be animated, and get no hints.
    package var lastSlideTime: Double?
    /// Nil unless the scene's random numbers are seeded.
    var random: RandomSchedule?
    /// The `Path` method that was last ignored for want of a move, until a hint has named it.
    var ignoredSegment: String?
    var timeOfChangeBetweenFrames: (() -> Double)?
    var runtime: (any SceneRuntime)?
    var steps: StepSchedule = StepSchedule()
    /// The alarms of Foundation's timers.
    var timers: [ObjectIdentifier: Alarm] = [:]
    /// Where the stack stood when the current frame's work began; nil between frames.
    private(set) var stackBase: Int?
    /// What is presented in front of the scene, back to front.
    var layers: [LayerElement] = []
    /// Counts the presentations, each of which ends the press that is under way.
    var presentationCount: Int = 0
    package let scheduler: FrameScheduler = FrameScheduler()
    package let focus: FocusManager = FocusManager()
    let storedValues: StoredValues = StoredValues()
    let handle: GraphHandle = GraphHandle()

    private let isScene: Bool
    private var storedObjects: [ObjectIdentifier: AnyObject] = [:]
    private(set) var root: AnyViewNode?
    private(set) var environment: EnvironmentValues = EnvironmentValues()
    /// The transaction of the changes that the next update will apply.
    var pendingTransaction: Transaction?
    var alarmRounds: StallDetector = StallDetector()
    /// When the tick phase last ran, unless an alarm has fired since.
    var lastTick: Double? = 0
    var isWatchingFrame: Bool = false
    private var postedWarnings: Set<Notice> = []
    private var preferredSchemes: [(owner: AnyObject, scheme: ColorScheme)] = []
    private var lastSerial: Int = 0
    /// How often nodes have been told of a write to an observable property since the last update.
    var observationNoticeCount: Int = 0
    /// The innermost node that is being reconciled. It is not retained, since every node sets it and sets it back.
    var unretainedUpdatingNode: Unmanaged<AnyViewNode>?

    /// - Parameter isScene: false for the playground's own views, which must not receive a scene's timers.
    init(measurer: any ContentMeasurer, imageFolders: [URL], isScene: Bool) {
        self.measurer = measurer
        self.imageFolders = imageFolders
        self.isScene = isScene
        handle.graph = self
        if isScene { storedValues.becomeLatest() }
    }

    deinit { handle.graph = nil }

    package var updatingNode: AnyViewNode? { unretainedUpdatingNode?.takeUnretainedValue() }

    /// The scene's time as a date: the scene appeared at the reference date.
    package var date: Date { Date(timeIntervalSinceReferenceDate: time) }

    /// The scene's size. A body that reads it is evaluated again when it changes.
    package var observedSize: CGSize {
        sizeDependency.recordRead()
        return size
    }

    /// The device and the appearance. A body that reads them is evaluated again when they change.
    package var observedScreen: ScreenTraits {
        sizeDependency.recordRead()
        return screen
    }

    /// Makes this graph `current` for the work of a frame, as opposed to a timer or a task that fires between frames.
    func run<Result>(_ work: () -> Result) -> Result {
        let outer: ViewGraph? = Self.running
        let outerBase: Int? = stackBase
        Self.running = self
        stackBase = outerBase ?? StackGuard.position
        defer {
            Self.running = outer
            stackBase = outerBase
            if let graph: ViewGraph = Self.current, graph.isScene { SceneClock.time = graph.time }
        }
        if isScene {
            Self.latestScene = handle
            SceneClock.time = time
        }
        return work()
    }

    /// Builds the two trees. The view goes into a vertical stack, so that there is always exactly one root element.
    func start(with view: some View) {
        let stack = ContainerView(
            layout: StackLayout(alignment: HorizontalAlignment.center, spacing: nil), content: view)
        root = makeNode(for: stack)
        let context = UpdateContext(graph: self, environment: environment, transaction: .frameTick)
        scheduler.run(.update) { root?.update(toErased: stack, in: context) }
        rootElement = root?.elements.first.map(SceneElement.init)
        settle()
    }

    func stop() {
        root?.remove()
        scheduler.runWork(of: .actions)
    }

    func configure(for request: FrameRequest) {
        guard
            request.size != size || request.scale != scale || request.screen != screen
                || request.snapsToPixels != snapsToPixels
        else { return }
        withTransaction(.frameTick) { sizeDependency.willChange() }
        size = request.size
        scale = request.scale
        screen = request.screen
        snapsToPixels = request.snapsToPixels
        environment.displayScale = scale
        environment.device = screen.device
        updateColorScheme()
        rootElement?.invalidateEveryLayout()
        pendingTransaction = pendingTransaction ?? .frameTick
        guard root != nil else { return }
        steps.hasChanged = true
        isReconfiguring = true
        update()
        isReconfiguring = false
        random?.begin(.frame, at: time)
    }

    func makeNode<V: View>(for view: V) -> ViewNode<V> {
        func primitiveNode<P: PrimitiveView>(of type: P.Type) -> AnyViewNode {
            unsafeBitCast(view, to: P.self).makeNode(in: self)
        }
        let fieldLayout = FieldLayout.of(V.self)
        guard let type = fieldLayout.primitiveType else { return BodyNode(view, fieldLayout: fieldLayout, graph: self) }
        return unsafeDowncast(primitiveNode(of: type), to: ViewNode<V>.self)
    }

    /// The run's one object of a class, for state that Apple's systems keep for a whole process.
    package func storage<Object: AnyObject>(default make: @autoclosure () -> Object) -> Object {
        let object: Object = storedObjects[ObjectIdentifier(Object.self)] as? Object ?? make()
        storedObjects[ObjectIdentifier(Object.self)] = object
        return object
    }

    var nextSerial: Int { lastSerial + 1 }

    func makeSerial() -> Int {
        lastSerial += 1
        return lastSerial
    }

    /// Changes the colour scheme of the whole scene, after this update. Of several views' wishes, the latest counts.
    /// - Parameter scheme: nil withdraws the owner's wish.
    package func setPreferredColorScheme(_ scheme: ColorScheme?, for owner: AnyObject) {
        preferredSchemes.removeAll { $0.owner === owner }
        if let scheme { preferredSchemes.append((owner, scheme)) }
        scheduler.enqueue(in: .actions) { [unowned self] in updateColorScheme() }
    }

    private func updateColorScheme() {
        let scheme: ColorScheme = preferredSchemes.last?.scheme ?? (screen.isDark ? .dark : .light)
        if environment.colorScheme != scheme { environment.colorScheme = scheme }
        report.prefersDarkScheme = scheme == .dark
    }

    // MARK: Changes

    /// Call this before state changes. An update has one transaction, so pending changes made in a different one are
    /// applied first. Between frames, this also brings the clock up to date.
    package func prepareForChange() {
        guard !isUpdating else { return }
        if stackBase == nil, pendingTransaction == nil, let now: Double = timeOfChangeBetweenFrames?() {
            run {
                // The frame that follows deals with any alarms, within its own time budget.
                settle()
                time = max(time, min(now, scheduler.alarms.first?.time ?? now))
                tick()
            }
        }
        let transaction = Transaction.current
        for completion in transaction.completions { completion.handle = handle }
        if pendingTransaction?.isEquivalent(to: transaction) == false { update() }
        pendingTransaction = transaction
        Self.withPendingChanges.removeAll { $0.graph == nil || $0 === handle }
        Self.withPendingChanges.append(handle)
    }

    /// Applies every graph's pending changes before a different transaction begins, whose first change may be one that
    /// cannot be noticed.
    static func flushPendingChanges(before transaction: Transaction) {
        for graph in withPendingChanges.compactMap(\.graph)
        where graph.pendingTransaction?.isEquivalent(to: transaction) == false {
            graph.update()
        }
    }

    /// Adds a notice to the frame's report. A warning is given once in a run, and after about 100 no more are given.
    package func post(_ notice: Notice) {
        if case .warning = notice, postedWarnings.count > 100 || !postedWarnings.insert(notice).inserted { return }
        if !report.notices.contains(notice) { report.notices.append(notice) }
    }

    /// Without its module and its generic arguments.
    package static func shortName(of type: Any.Type) -> String { FieldLayout.of(type).typeName }

    /// Gives a hint if a line or a curve has been added to an empty path since the last call.
    package func hintAtIgnoredSegment(in subject: @autoclosure () -> String = "A path") {
        guard let method: String = ignoredSegment.take() else { return }
        post(.hint("\(subject()) calls \(method) before any move(to:), so that part is not drawn."))
    }
}
