/// What `whirl inspect` prints as JSON: the scene's size and its accessibility elements, and on request what is drawn
/// at a point and what is animated.
@MainActor
package struct Inspection: @MainActor Encodable {
    private struct Item: Encodable {
        private enum CodingKeys: CodingKey {
            case role, label, frame, value, text, selection, choices, disabled, truncated
        }

        let element: AccessibilityElement

        func encode(to encoder: any Encoder) throws {
            var container: KeyedEncodingContainer<CodingKeys> = encoder.container(keyedBy: CodingKeys.self)
            try container.encode(element.role, forKey: .role)
            try container.encode(element.label, forKey: .label)
            try container.encode(element.frame.numbers, forKey: .frame)
            if element.role == .picker {
                try container.encode(element.choiceNames, forKey: .choices)
                let selection: String? = element.value.flatMap { element.choiceNames.dropFirst(Int($0) - 1).first }
                try container.encodeIfPresent(selection, forKey: .selection)
            } else {
                try container.encodeIfPresent(element.value.flatMap { $0.isFinite ? $0 : nil }, forKey: .value)
            }
            if !element.isEnabled { try container.encode(true, forKey: .disabled) }
            if element.isTruncated { try container.encode(true, forKey: .truncated) }
            try container.encodeIfPresent(element.text, forKey: .text)
        }
    }

    private struct DrawnView: Encodable {
        let type: String
        let file: Nullable<String>
        let line: Nullable<Int>
        let frame: [Double]
        let opacity: Double
        let truncated: Bool?
    }

    private struct Animation: Encodable {
        let kind: AnimationGroup.Kind
        let start: Double
        let end: Nullable<Double>
        let curve: String
        let values: [String]
        let file: Nullable<String>
        let line: Nullable<Int>
    }

    /// Written as null if it is nil, where an optional would be left out.
    private struct Nullable<Value: Encodable>: Encodable {
        let value: Value?

        init(_ value: Value?) {
            self.value = value
        }

        func encode(to encoder: any Encoder) throws { try value.encode(to: encoder) }
    }

    private let size: [Double]
    private let items: [Item]
    private let views: [DrawnView]?
    private var animations: [Animation]?
    private var restsAt: Nullable<Double>?

    /// - Parameters:
    ///   - crop: the identifier of a view. Only the items within its frame are listed.
    ///   - point: where to list the views that are drawn.
    ///   - duration: for how many seconds after the time to list the animations.
    package init(running runner: inout ScriptRunner, at time: Double, crop: String?, point: CGPoint?, duration: Double?)
        throws
    {
        let player: Player = runner.player
        if point != nil || duration != nil { player.inspection = InspectionRequest() }
        player.inspection?.point = point
        let report: SceneFrame.Report = try runner.show(time, withAccessibility: true).report
        let region: CGRect? = try crop.map(report.accessibilityElements.frame)
        size = [player.size.width, player.size.height]
        items = report.accessibilityElements.filter { region?.contains($0.frame) != false }.map(Item.init)
        views = point.flatMap { _ in report.inspection?.viewsAtPoint }?.map { view in
            let place: SourcePlace? = view.site.flatMap(player.scene.place)
            return DrawnView(
                type: view.type, file: Nullable(place?.path), line: Nullable(place?.line), frame: view.frame.numbers,
                opacity: view.opacity, truncated: view.isTruncated ? true : nil)
        }
        guard let duration else { return }
        player.inspection = InspectionRequest()
        restsAt = Nullable(
            try Self.rest(running: &runner, from: time, until: time + duration).map { PlaybackClock.rounded($0) })
        animations = player.animations.groups.flatMap { group in
            let place: SourcePlace? = group.sites.first.flatMap(player.scene.place)
            return zip(group.starts, group.ends).filter { $1 > max($0, time) }.map { start, end in
                Animation(
                    kind: group.kind, start: PlaybackClock.rounded(start),
                    end: Nullable(end.isFinite ? PlaybackClock.rounded(end) : nil), curve: group.curve,
                    values: group.values, file: Nullable(place?.path), line: Nullable(place?.line))
            }
        }.sorted { $0.start < $1.start }
    }

    /// Plays 60 frames a second, as a movie would, since a frame may start an animation.
    /// - Returns: when the picture last changed, or nil if it is still to change at the end.
    private static func rest(running runner: inout ScriptRunner, from start: Double, until end: Double) throws
        -> Double?
    {
        let step: Double = 1 / 60
        var frame: SceneFrame = runner.player.frame
        var time: Double = start
        var rest: Double = start
        while time < end {
            let next: Double = min(frame.report.nextChange ?? end, runner.nextInputTime ?? end)
            let last: (time: Double, frame: SceneFrame) = (time, frame)
            time = min(next > time ? next : max(time + step, time.nextUp), end)
            frame = try runner.show(time)
            let ends: [Double] = next > last.time ? [] : runner.player.animations.groups.suffix(200).flatMap(\.ends)
            if let exact: Double = ends.filter({ $0 > last.time && $0 <= time }).max() {
                rest = exact
            } else if frame.displayList != last.frame.displayList {
                rest = time
            }
        }
        return frame.report.nextChange == nil ? rest : nil
    }
}

extension CGRect {
    /// As `inspect` prints a frame.
    fileprivate var numbers: [Double] { [minX, minY, width, height] }
}
