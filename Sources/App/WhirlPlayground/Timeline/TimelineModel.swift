import Observation
import WhirlSourceIndex

/// The state of the timeline: its rows, the one that is chosen, and what the pointer is on or is dragging.
@MainActor @Observable
final class TimelineModel {
    /// While a scene plays, new animations are gathered for this long before the rows are made again.
    private static let gatheringTime: Duration = .milliseconds(100)

    private(set) var isOpen: Bool = false
    private(set) var rows: [TimelineRow] = []
    private(set) var range: ClosedRange<Double> = 0...4
    private(set) var chosen: TimelineRow.ID?
    /// Those of the chosen row, at the playhead.
    private(set) var values: [ValueReading] = []
    /// What is being dragged, or else what is under the pointer.
    private(set) var hit: TimelineLayout.Hit?
    /// What a drag there would do.
    private(set) var advice: String?
    let scroller: Scroller = Scroller()
    /// Of the rows' area, in the window's coordinates.
    @ObservationIgnored var frame: CGRect = .zero

    private let code: CodeModel
    private let statusLine: StatusLine
    @ObservationIgnored private weak var session: PlaybackSession?
    @ObservationIgnored private var revision: Int?
    @ObservationIgnored private var nextGathering: ContinuousClock.Instant = .now
    @ObservationIgnored private var episodes: [Episode] = []
    @ObservationIgnored private var press: (location: CGPoint, drag: Result<BarDrag, BarDrag.Refusal>?, hasMoved: Bool)?

    init(code: CodeModel, statusLine: StatusLine) {
        self.code = code
        self.statusLine = statusLine
    }

    var chosenRow: TimelineRow? { chosen == nil ? nil : rows.first { $0.id == chosen } }

    func toggle() {
        isOpen.toggle()
        choose(nil)
        leave()
        press = nil
    }

    /// - Parameter group: the bar whose lines to light; by default the row's first.
    func choose(_ id: TimelineRow.ID?, group: AnimationGroup? = nil) {
        guard id != nil || chosen != nil else { return }
        if id != chosen { values = [] }
        chosen = id
        code.light((group ?? chosenRow?.groups[0]).map(lines) ?? [])
    }

    /// Those of a group's curve, and for a transition that of its view. A bundled scene has only its types' declarations.
    private func lines(of group: AnimationGroup) -> [SourceLine] {
        let view: Int? = group.kind == .transition || group.sites.isEmpty ? group.viewSite : nil
        let places: [SourcePlace] = (group.sites + [view].compactMap(\.self)).compactMap {
            session?.player.scene.place(ofSite: $0)
        }
        return places.isEmpty ? [code.declaration(ofAny: group.views)].compactMap(\.self) : places.map(SourceLine.init)
    }

    /// Call this after the session has shown its frame.
    func refresh(from latest: PlaybackSession) {
        guard isOpen, latest.hasArrived else { return }
        if latest !== session { revision = nil }
        session = latest
        let log: AnimationLog = latest.player.animations
        let mayWait: Bool = .now < nextGathering && latest.secondsToChange == 0 && press == nil
        let isStale: Bool = revision == nil || revision != log.revision && !mayWait
        if isStale {
            revision = log.revision
            nextGathering = .now + Self.gatheringTime
            episodes = Episode.all(of: log.groups)
        }
        // The scale holds still under the pointer.
        let wanted: ClosedRange<Double> = press == nil ? Episode.range(at: latest.clock.time, among: episodes) : range
        if isStale || wanted != range {
            range = wanted
            rows = TimelineRow.rows(of: log.groups, in: range, place: latest.player.scene.place)
        }
        guard chosen != nil, let read: [ValueReading] = latest.frame.report.inspection?.values else { return }
        // Before its animation begins the scene has no such values, and they stand at their starts.
        values = read.isEmpty ? values.map(\.atStart) : read
    }

    func layout(width: CGFloat) -> TimelineLayout {
        TimelineLayout(
            rows: rows, axis: TimelineLayout.axis(for: range, width: width), chosen: chosen, valueCount: values.count,
            curve: curve)
    }

    /// The first timing curve of the chosen row whose control points are literals.
    private var curve: (group: AnimationGroup, points: [CGPoint])? {
        guard let group: AnimationGroup = chosenRow?.groups.first(where: { $0.curveName == "timingCurve" }),
            let (site, draft) = sites(of: group).first, site.controlPoints.count == 4
        else { return nil }
        let numbers: [Double] = site.controlPoints.map(draft.value)
        return (group, [CGPoint(x: numbers[0], y: numbers[1]), CGPoint(x: numbers[2], y: numbers[3])])
    }

    /// Leaves out those of a file that has changed since the scene was compiled.
    private func sites(of group: AnimationGroup) -> [(site: SourceOutline.Site, draft: Draft)] {
        group.sites.compactMap { number in
            guard let place: SourcePlace = session?.player.scene.place(ofSite: number),
                let draft: Draft = code.draft(at: place.path),
                let site: SourceOutline.Site = draft.document.outline.sites.dropFirst(place.index).first,
                draft.line(at: site.anchor).number == place.line
            else { return nil }
            return (site, draft)
        }
    }

    // MARK: The pointer

    /// - Parameters:
    ///   - event: in the window's coordinates.
    ///   - scrub: goes to a time.
    func receive(_ event: InputEvent, scrub: (Double) -> Void) {
        let layout: TimelineLayout = layout(width: frame.width)
        if press == nil, scroller.receive(event, length: layout.height, frame: frame) { return leave() }
        switch event {
        case .scroll(let point, _) where press == nil, .pointerMoved(let point) where press == nil:
            hover(at: point, in: layout)
        case .pointerDown(let point):
            hover(at: point, in: layout)
            press = (point, drag(in: layout), false)
        case .pointerMoved(let point):
            follow(point, isFinal: false)
            if let press, press.drag == nil, press.hasMoved { scrub(layout.axis.time(at: point.x - frame.minX)) }
        case .pointerUp(let point):
            follow(point, isFinal: true)
            release(in: layout)
            hover(at: point, in: self.layout(width: frame.width))
        case .pointerLeft where press == nil: leave()
        default: break
        }
    }

    private func drag(in layout: TimelineLayout) -> Result<BarDrag, BarDrag.Refusal>? {
        guard let hit, let group: AnimationGroup = hit.group else { return nil }
        guard code.editor != nil else {
            return .failure(.init(reason: "In a copy of the scene, its bars can be dragged"))
        }
        return Result { () throws(BarDrag.Refusal) in
            try BarDrag(
                hit.part, of: group, sites: sites(of: group), axis: layout.axis,
                curveSize: layout.curveFrame?.size ?? .zero)
        }
    }

    private func leave() {
        hit = nil
        advice = nil
    }

    private func hover(at point: CGPoint, in layout: TimelineLayout) {
        let offset: CGFloat = scroller.offset(length: layout.height, height: frame.height)
        let local = CGPoint(x: point.x - frame.minX, y: point.y - frame.minY + offset)
        hit = frame.contains(point) ? layout.hit(at: local) : nil
        advice = drag(in: layout).map {
            switch $0 {
            case .success(let drag): "Drag to change the \(drag.name): \(drag.text(in: drag.start))"
            case .failure(let refusal): refusal.reason
            }
        }
    }

    private func follow(_ point: CGPoint, isFinal: Bool) {
        guard let (location, attempt, hasMoved) = press else { return }
        let distance = CGSize(width: point.x - location.x, height: point.y - location.y)
        guard hasMoved || hypot(distance.width, distance.height) > 2 else { return }
        press?.hasMoved = true
        guard case .success(let drag) = attempt else { return }
        if !hasMoved { code.light([drag.line].compactMap(\.self)) }
        let draft: Draft = drag.draft(after: distance)
        advice = "The \(drag.name) is \(drag.text(in: draft)). It was \(drag.text(in: drag.start))"
        code.change(to: draft, isFinal: isFinal)
    }

    /// A click chooses a row or folds it again. A drag that could not be made goes to the line that it needed.
    private func release(in layout: TimelineLayout) {
        guard let (_, attempt, hasMoved) = press.take() else { return }
        if case .failure(let refusal) = attempt, hasMoved {
            statusLine.show(refusal.reason + (refusal.line.map { " (\($0.text))" } ?? ""))
            if let line: SourceLine = refusal.line { code.open(at: line) }
        }
        guard !hasMoved else { return }
        choose(hit?.row == chosen && hit?.group == nil ? nil : hit?.row, group: hit?.group)
        // The row goes as far up as a curve and a value beneath it need.
        guard let index: Int = rows.firstIndex(where: { $0.id == chosen }), layout.chosenIndex != index else { return }
        let top: CGFloat = CGFloat(index) * TimelineLayout.rowHeight
        let bottom: CGFloat = top + TimelineLayout.rowHeight + TimelineLayout.curveHeight + 30
        let offset: CGFloat = scroller.offset(length: layout.height, height: frame.height)
        scroller.position = min(top, max(offset, bottom - frame.height))
    }
}

extension ValueReading {
    fileprivate var atStart: ValueReading {
        var reading: ValueReading = self
        reading.value = from
        return reading
    }
}
