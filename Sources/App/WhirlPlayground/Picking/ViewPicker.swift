import Observation

/// The state of picking: the view under the pointer, and the one that was chosen with its containers.
@MainActor @Observable
final class ViewPicker {
    /// What is moving a value of the chosen view.
    struct Cause: Equatable {
        let reading: ValueReading
        /// Such as "the default transition".
        let name: String
        let line: SourceLine?
    }

    /// Whether clicks on the stage choose views, and do not go to the scene.
    private(set) var isToolChosen: Bool = false
    /// The view that was clicked and those around it, as they were when last on screen.
    private(set) var views: [ViewDescription] = []
    /// How many steps out from the clicked view the chosen one is.
    private(set) var level: Int = 0
    private(set) var isOnScreen: Bool = false
    /// Where the chosen view was written.
    private(set) var line: SourceLine?
    private(set) var causes: [Cause] = []
    /// Where the last click was, in the scene.
    private(set) var anchor: CGPoint = .zero
    @ObservationIgnored private(set) var hovered: ViewDescription?

    private let code: CodeModel
    @ObservationIgnored private var hover: CGPoint?
    /// A click that waits for the scene to say what is there. Each further click at one point goes one view deeper.
    @ObservationIgnored private var click: (point: CGPoint, depth: Int)?
    @ObservationIgnored private var lastDepth: Int = 0
    @ObservationIgnored private var clicked: ViewDescription?
    @ObservationIgnored private weak var scene: (any RunningScene)?

    init(code: CodeModel) {
        self.code = code
    }

    var isActive: Bool { isToolChosen || click != nil || clicked != nil }

    var chosen: ViewDescription? { views.dropFirst(level).first }

    var request: InspectionRequest {
        var request = InspectionRequest()
        request.point = click?.point ?? hover
        request.reach = 2
        request.chosenView = clicked?.id
        request.chosenCall = clicked?.call
        return request
    }

    func toggleTool() {
        isToolChosen.toggle()
        hover = nil
    }

    /// Puts the tool down, and chooses nothing.
    func dismiss() {
        if isToolChosen { toggleTool() }
        click = nil
        choose(nil)
    }

    /// - Parameter event: in the scene's coordinates.
    func receive(_ event: InputEvent) {
        switch event {
        case .pointerMoved(let point): hover = point
        case .pointerLeft: hover = nil
        case .pointerDown(let point): click = (point, point == anchor && clicked != nil ? lastDepth + 1 : 0)
        default: break
        }
    }

    /// Chooses a view among the clicked one and its containers.
    func step(to newLevel: Int) {
        guard views.indices.contains(newLevel) else { return }
        level = newLevel
        line = lineOfChosenView
        code.light([line].compactMap(\.self))
    }

    /// A bundled scene has no sites, so there it is the declaration of the view's type, or of the nearest around it.
    private var lineOfChosenView: SourceLine? {
        chosen?.site.flatMap(line) ?? code.declaration(ofAny: views.dropFirst(level).map(\.type))
    }

    func showCode(at line: SourceLine) { code.open(at: line) }

    /// Call this after the session has shown its frame.
    func refresh(from session: PlaybackSession) {
        if hover == nil { hovered = nil }
        guard isActive, session.hasArrived, let report: InspectionReport = session.frame.report.inspection else {
            return
        }
        // A new version of the scene numbers its views and its sites anew.
        if scene !== session.player.scene { choose(nil) }
        scene = session.player.scene
        if hover != nil { hovered = report.viewsAtPoint.first }
        if let (point, depth) = click, report.point == point {
            click = nil
            anchor = point
            lastDepth = depth
            return choose(report.viewsAtPoint.isEmpty ? nil : report.viewsAtPoint[depth % report.viewsAtPoint.count])
        }
        guard let clicked else { return }
        isOnScreen =
            report.chosenViews.first.map { $0.id == clicked.id && $0.site == clicked.site && $0.call == clicked.call }
            ?? false
        if isOnScreen { views = report.chosenViews }
        level = min(level, views.count - 1)
        if line == nil, lineOfChosenView != nil { step(to: level) }
        causes = (isOnScreen ? views[level].values : []).compactMap { reading in
            session.player.animations[reading.group].map { cause(of: reading, in: $0) }
        }
    }

    private func choose(_ view: ViewDescription?) {
        guard view != nil || clicked != nil else { return }
        clicked = view
        views = [view].compactMap(\.self)
        isOnScreen = view != nil
        causes = []
        if view == nil { code.light([]) } else { step(to: 0) }
    }

    private func line(ofSite site: Int) -> SourceLine? { scene?.place(ofSite: site).map(SourceLine.init) }

    /// A transition is found at its view, and anything else at its curve.
    private func cause(of reading: ValueReading, in group: AnimationGroup) -> Cause {
        let name: String =
            switch group.kind {
            case .animation: "the \(group.curveName) animation"
            case .transition: "the " + group.name
            case .phase: group.name
            case .keyframe: "the \(group.curveName) keyframe"
            }
        let site: Int? = group.kind == .transition ? reading.viewSite : group.sites.first ?? reading.viewSite
        return Cause(reading: reading, name: name, line: site.flatMap(line))
    }
}
