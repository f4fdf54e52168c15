import SwiftUI
import Testing

@testable import WhirlPlayground

private struct Counted<Content: View>: View {
    @ViewBuilder let content: (Int) -> Content
    @State private var count = 0

    var body: some View {
        content(count)
        Button("Go") { count += 1 }
    }
}

private struct Ramp: CustomAnimation {
    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
        time < 0.5 ? value.scaled(by: 2 * time) : nil
    }
}

private func isNear(_ found: [Double], _ right: [Double], within: Double = 1e-6) -> Bool {
    found.elementsEqual(right) { $0 == $1 || abs($0 - $1) <= within }
}

/// What the engine tells of its animations and of what it draws.
@MainActor
struct InspectionTests {
    private func play(clicks: [Double] = [1], until time: Double, @ViewBuilder _ content: @escaping (Int) -> some View)
        throws -> Player
    {
        var script = try runner(galleryScene { Counted(content: content) }, clicks.flatMap { ["--click", "Go@\($0)"] })
        script.player.inspection = InspectionRequest()
        try script.show(time)
        return script.player
    }

    private func views(at point: CGPoint, in player: Player) -> [ViewDescription] {
        player.inspection?.point = point
        return player.show(player.time).report.inspection?.viewsAtPoint ?? []
    }

    @Test(arguments: [
        (Animation.linear(duration: 2), 1.0, 3.0), (.easeIn(duration: 1).delay(0.5), 1.5, 2.5),
        (.easeIn(duration: 1).delay(0.5).speed(2), 1.25, 1.75), (.linear(duration: 1).repeatCount(3).delay(1), 2, 5),
        (.linear(duration: 1).repeatForever(), 1, .infinity), (.linear(duration: 1).delay(-0.25), 1, 1.75),
        (Animation(Ramp()), 1, 1.5),
    ])
    func anAnimationStartsAfterItsDelay(animation: Animation, start: Double, end: Double) throws {
        let groups = try play(until: 9) { Circle().opacity($0 == 0 ? 1 : 0).animation(animation, value: $0) }.animations
            .groups
        #expect(groups.map(\.values) == [["opacity"]] && groups.map(\.views) == [["Circle"]])
        #expect(isNear(groups.flatMap { [$0.trigger] + $0.starts + $0.ends }, [1, start, end]))
    }

    @Test func aTransformedViewThatLayoutMovesHasABar() throws {
        let player = try play(until: 2) {
            Circle().frame(width: 9, height: 9).scaleEffect(2).position(x: $0 == 0 ? 10 : 90).animation(
                .linear, value: $0)
        }
        #expect(player.animations.groups.map(\.values) == [["frame"]])
    }

    @Test func repeatsOfDifferentLengthsAreSeparateRows() throws {
        let groups = try play(until: 2) { count in
            ForEach([1.0, 2], id: \.self) {
                Circle().opacity(count == 0 ? 1 : 0).animation(.linear(duration: $0).repeatForever(), value: count)
            }
        }.animations.groups
        #expect(TimelineRow.rows(of: groups, in: 0...4) { _ in nil }.map { $0.groups.map(\.period) } == [[2], [4]])
    }

    @Test func aStaggerIsOneGroup() throws {
        let groups = try play(until: 2) { count in
            ForEach(0..<40) {
                Circle().scaleEffect(count == 0 ? 1 : 2).animation(
                    .linear(duration: 1).delay(Double($0) / 8), value: count)
            }
        }.animations.groups
        #expect(groups.count == 1 && groups[0].starts == Array(stride(from: 1, to: 6, by: 0.125)))
        #expect(isNear(groups[0].progress.map(Double.init), Array(stride(from: 0, to: 1.01, by: 0.025)), within: 1e-3))
    }

    @Test func anAnimationEndsWhenItIsReplacedOrItsViewGoes() throws {
        let springs = try play(clicks: [1, 1.25], until: 9) {
            Circle().opacity($0 == 1 ? 0 : 1).animation(.bouncy, value: $0)
        }
        #expect(springs.animations.groups.first?.ends == [1.25])
        let stopped = try play(clicks: [1, 4], until: 9) {
            Circle().opacity($0 == 1 ? 0 : 1).animation(
                $0 == 1 ? .linear(duration: 1).repeatForever() : .linear(duration: 2), value: $0)
        }
        #expect(stopped.animations.groups.map(\.ends) == [[6], [6]])
        let removed = try play(clicks: [1, 4], until: 9) {
            if $0 < 2 { Circle().opacity($0 == 1 ? 0 : 1).animation(.linear(duration: 1).repeatForever(), value: $0) }
        }
        #expect(removed.animations.groups.map(\.ends) == [[4]])
    }

    @Test func transitionsPhasesAndKeyframesAreNamed() throws {
        let groups = try play(until: 4) { count in
            ZStack {
                if count > 0 { Text("A") }
                if count > 0 { Circle().transition(.scale.combined(with: .opacity)) }
            }
            .frame(width: 50, height: 50).animation(.linear(duration: 1), value: count)
            Circle().phaseAnimator([1, 0], trigger: count) {
                $0.opacity($1)
            } animation: { _ in
                .linear(duration: 0.5)
            }
            Circle().keyframeAnimator(initialValue: CGSize.zero, trigger: count) {
                $0.offset($1)
            } keyframes: { _ in
                KeyframeTrack(\.height) {
                    LinearKeyframe(10, duration: 0.25)
                    CubicKeyframe(0, duration: 1)
                }
            }
        }.animations.groups
        #expect(
            Set(
                groups.filter { $0.kind != .animation }.map {
                    "\($0.name) \($0.views[0]) \($0.curve) \($0.starts) \($0.ends)"
                }) == [
                    "default transition Text linear [1.0] [2.0]",
                    "scale + opacity transition Circle linear [1.0] [2.0]",
                    "phase 2 Circle linear [1.0] [1.5]", "phase 1 Circle linear [1.5] [2.0]",
                    "height Circle linear [1.0] [1.25]", "height Circle cubic [1.25] [2.25]",
                ])
    }

    @Test func valuesAreReadAtThePlayhead() throws {
        let player = try play(clicks: [1, 1.5], until: 1.75) { count in
            Color(white: count == 0 ? 0 : 1).frame(width: 20 + 100 * CGFloat(count), height: 10).animation(
                .linear(duration: 1), value: count)
        }
        player.inspection?.chosenAnimations = [1]
        let report = try #require(player.show(1.75).report.inspection)
        guard case .frame(let frame) = report.values.first(where: { $0.name == "frame" })?.value,
            case .color(let color) = report.values.first(where: { $0.name == "color" })?.value
        else { throw SceneFailure(description: "\(report.values)") }
        // Two animations add up: 20 + 75 + 25. Three quarters of the way in Oklab is 0.75³ in linear light.
        #expect(abs(frame.width - 120) < 1e-6 && abs(color.red - (1.055 * pow(0.421875, 1 / 2.4) - 0.055)) < 0.002)
        #expect(report.outlines.allSatisfy { abs($0[1].x - $0[0].x - 120) < 1e-6 } && !report.outlines.isEmpty)
    }

    @Test func goingBackKeepsTheLaterAnimations() throws {
        let player = try play(clicks: [1, 3], until: 5) {
            Circle().opacity($0 == 1 ? 0 : 1).animation(.linear(duration: 1), value: $0)
        }
        let log = player.animations
        for time in [0.5, 2, 4] {
            player.show(time)
            #expect(player.animations.groups == log.groups && player.animations.revision == log.revision)
        }
        player.show(2)
        player.eraseInput(after: 2)
        #expect(player.animations.groups.map(\.trigger) == [1])
    }

    @Test func whatIsAtAPointFollowsOrderClipsAndTransforms() throws {
        let player = try play(until: 0) { _ in
            ZStack {
                Text("Front").zIndex(1)
                Color.red.clipShape(Circle()).opacity(0.5)
                Capsule().frame(width: 200, height: 10).rotationEffect(.degrees(90))
                Rectangle().frame(width: 10, height: 10).visualEffect { view, _ in view.offset(x: 80).opacity(0.25) }
                Ellipse().hidden()
            }
            .frame(width: 200, height: 200).position(x: 100, y: 100).opacity(0.8)
        }
        #expect(views(at: CGPoint(x: 100, y: 100), in: player).map(\.type) == ["Text", "Capsule", "Color"])
        #expect(views(at: CGPoint(x: 5, y: 5), in: player).isEmpty)
        let turned = try #require(views(at: CGPoint(x: 100, y: 20), in: player).first).frame
        #expect(isNear([turned.minX, turned.minY, turned.width, turned.height], [95, 0, 10, 200]))
        let shifted = views(at: CGPoint(x: 180, y: 100), in: player)
        #expect(shifted.map(\.type) == ["Rectangle", "Color"] && shifted[0].frame.minX == 175)
        #expect(isNear(shifted.map(\.opacity), [0.2, 0.4]))
    }

    @Test func aViewIsPickedWhereItsTransitionShowsIt() throws {
        let player = try play(until: 1.5) { count in
            ZStack { if count > 0 { Circle().frame(width: 40, height: 40).transition(.offset(x: 200)) } }
                .position(x: 100, y: 100).animation(.linear(duration: 1), value: count)
        }
        #expect(views(at: CGPoint(x: 100, y: 100), in: player).isEmpty)
        #expect(views(at: CGPoint(x: 200, y: 100), in: player).map(\.frame.midX) == [200])
    }

    @Test func aCoveredPageCannotBePicked() throws {
        let player = try play(until: 5) { count in
            NavigationStack(path: .constant(Array(0..<count))) {
                Circle().navigationDestination(for: Int.self) { _ in Capsule() }
            }
        }
        let types = views(at: CGPoint(x: 500, y: 300), in: player).map(\.type)
        #expect(types.first == "Capsule" && !types.contains("Circle"))
    }

    @Test func aChosenViewSaysWhatMovesItAndWhatContainsIt() throws {
        let player = try play(until: 1.25) { count in
            HStack { if count > 0 { Circle().frame(width: 40, height: 40).padding(10) } }
                .position(x: 100, y: 100).animation(.linear(duration: 1), value: count)
        }
        player.inspection?.chosenView = views(at: CGPoint(x: 100, y: 100), in: player).first?.id
        let chosen = try #require(player.show(1.25).report.inspection).chosenViews
        #expect(chosen.map(\.type) == ["Circle", "HStack", "Counted"])
        #expect(chosen[0].margins.first?.first == CGPoint(x: 70, y: 70))
        #expect(chosen[0].values.map(\.value) == [.number(0.25)])
        #expect(chosen[0].values.map { player.animations[$0.group]?.name } == ["default transition"])
    }

    @Test(arguments: ["quad-curve", "polygon", "cog"])
    func inspectingChangesNoPicture(name: String) throws {
        let players = try (0..<2).map { _ in Player(try galleryScene(named: name).scene, size: sceneSize) }
        players[1].inspection = InspectionRequest()
        players[1].inspection?.point = CGPoint(x: 500, y: 300)
        var drivers = try players.map { try BenchmarkDriver(player: $0, script: []) }
        for _ in 0..<45 {
            let lists = try drivers.indices.map { players[$0].show(try drivers[$0].prepareNextFrame()).displayList }
            #expect(lists[0] == lists[1])
        }
    }
}
