import SwiftUI
import Testing
import WhirlSourceIndex

@testable import WhirlPlayground

private func group(_ id: Int = 1, trigger: Double, _ times: ClosedRange<Double>, period: Double? = nil, site: Int = 1)
    -> AnimationGroup
{
    var group = AnimationGroup(id: id, kind: .animation, name: "", curve: "linear", sites: [site], trigger: trigger)
    group.starts = [times.lowerBound]
    group.ends = [times.upperBound]
    group.period = period ?? times.upperBound - times.lowerBound
    group.repeats = period != nil
    return group
}

@MainActor
struct TimelineTests {
    /// The code has a duration of 0.4 and a delay of 0.2, and a second is 100 points.
    @Test(arguments: [
        (TimelineLayout.Part.body, group(trigger: 0, 0.2...0.6), 30.0, "0.4 0.5"),
        (.body, group(trigger: 0, 0.2...0.6), -90, "0.4 0.0"), (.end, group(trigger: 0, 0.2...0.6), 30, "0.7 0.2"),
        (.end, group(trigger: 0, 0.2...0.6), -90, "0.01 0.2"),
        // At twice the speed, three passes, and out and back for ever.
        (.body, group(trigger: 0, 0.1...0.3), 30, "0.4 0.8"),
        (.end, group(trigger: 0, 0.2...1.4, period: 0.8), 30, "0.5 0.2"),
        (.end, group(trigger: 0, 0.2...Double.infinity, period: 0.8), 40, "0.6 0.2"),
    ])
    func aBarFollowsThePointer(part: TimelineLayout.Part, group: AnimationGroup, distance: Double, expected: String)
        throws
    {
        var outline = SourceOutline()
        outline.literals = [Literal(kind: .decimal, range: 0..<3), Literal(kind: .decimal, range: 4..<7)]
        var site = SourceOutline.Site(kind: .timing, range: 0..<7, anchor: 0)
        site.duration = .literal(0)
        site.delay = .literal(1)
        let draft = Draft(SourceDocument(path: "A.swift", text: "0.4 0.2", outline: outline))
        let drag = try BarDrag(
            part, of: group, sites: [(site, draft)], axis: TimeAxis(range: 0...4, origin: 0, length: 400),
            curveSize: .zero)
        #expect(drag.draft(after: CGSize(width: distance, height: 7)).text == expected)
    }

    @Test func theTimelineShowsTheEpisodeAtThePlayhead() {
        let groups = [group(trigger: 1, 1...2), group(2, trigger: 2.5, 2.5...3), group(3, trigger: 9, 9...10, site: 2)]
        let episodes = Episode.all(of: groups)
        #expect(
            [0, 2, 8, 9, 60].map { Episode.range(at: $0, among: episodes) } == [
                0.75...3.75, 0.75...3.75, 0.75...3.75, 8.75...10.75, 8.75...10.75,
            ])
        #expect(TimelineRow.rows(of: groups, in: 0...20) { _ in nil }.map { $0.groups.map(\.id) } == [[1, 2], [3]])
        let endless = Episode.all(of: [group(trigger: 0, 0...Double.infinity, period: 1)])
        #expect([0.0, 7, 1000].allSatisfy { Episode.range(at: $0, among: endless).contains($0) })
    }

    @Test func aChangeWhilePausedShowsInTheBarsAfterThePlayhead() {
        let duration = Reference(1.0)
        let scene = galleryScene {
            Switched(animation: .linear(duration: duration.value)) { Circle().opacity($0 ? 0.5 : 1) }
        }
        let session = PlaybackSession(scene, size: sceneSize, scale: 1)
        session.inspect(InspectionRequest())
        let button = session.player.show(0, withAccessibility: true).report.accessibilityElements[0].frame.center
        for event in ScriptRunner.click(at: button) { session.player.record(event, at: 2) }
        for time in [5.0, 1] {
            session.seek(to: time)
            session.show()
        }
        #expect(session.player.animations.groups.map(\.ends) == [[3]])
        duration.value = 2
        session.replay()
        session.show()
        #expect(session.player.animations.groups.map(\.ends) == [[4]] && session.frame.report.time == 1)
    }

    @Test(arguments: [
        (["EDITOR": "vim"], "+7 /a b/$(c).swift"),
        (["VISUAL": "/usr/bin/code -r", "EDITOR": "vim"], "--goto /a b/$(c).swift:7"),
    ])
    func anEditorGetsThePathAsAnArgument(environment: [String: String], expected: String) {
        let arguments = ExternalEditor.arguments(
            for: SourceLine(path: "/a b/$(c).swift", number: 7), environment: environment)
        #expect(arguments.dropFirst(3).joined(separator: " ") == expected && !arguments[1].contains("swift"))
    }
}
