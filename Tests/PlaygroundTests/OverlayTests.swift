import SwiftUI
import Testing

@testable import WhirlPlayground

@MainActor
struct OverlayTests {
    @Test func onionSkinsAreWhereTheMovingShapeWas() throws {
        var script = try runner(galleryScene { Bits() }, ["--click", "It's @ 1@0"], overlays: [.onion])
        let plain = try script.show(0.45).displayList
        let onionSkins = FlattenedItem.all(
            in: Array(script.player.picture(of: script.player.frame).dropFirst(plain.count)), outside: [])
        #expect(onionSkins.map { CGPoint.zero.applying($0.transform).x.rounded() } == [495, 505, 515, 525, 535])
    }

    @Test func thePlotFollowsTheAnimation() throws {
        var script = try runner(galleryScene(named: "quad-curve"), ["--click", "Change Curve@1"], overlays: [.plot])
        try script.show(2)
        let control = try #require(script.player.plot.first { $0.name == "CurveShape.curve.control.y" })
        #expect(control.samples.count == 121)
        for sample in control.samples { #expect(abs(sample.y - (0.2 + max(0, sample.x - 1))) < 1e-9) }
    }

    @Test func thePlotSeesInsideAButtonAndUsesTheModifiersNames() throws {
        let scene = galleryScene {
            Switched { isOn in
                Button(action: {}) {
                    Circle().trim(to: isOn ? 0.5 : 1).stroke(lineWidth: isOn ? 3 : 1).rotationEffect(
                        .degrees(isOn ? 90 : 0)
                    )
                    .offset(x: isOn ? 10 : 0).hueRotation(.degrees(isOn ? 40 : 0)).frame(width: 50)
                }
            }
        }
        var script = try runner(scene, ["--click", "Go"], overlays: [.plot])
        try script.show(0.5)
        let values = Dictionary(script.player.plot.map { ($0.name, $0.samples[30].y.native) }) { $1 }
        for (name, value) in [
            "trim.to": 0.75, "stroke.lineWidth": 2, "rotationEffect": 45, "offset.x": 5, "hueRotation": 20,
        ] {
            #expect(abs(try #require(values[name], "\(values)") - value) < 1e-9)
        }
    }

    @Test func thePlotPrefersWhatIsMovingToWhatHasEnded() throws {
        let scene = galleryScene {
            Switched { isOn in
                ForEach(0..<6) { _ in Circle().opacity(isOn ? 1 : 0.5).animation(.linear(duration: 0.1), value: isOn) }
                Rectangle().rotationEffect(.degrees(isOn ? 90 : 0))
            }
        }
        var script = try runner(scene, ["--click", "Go"], overlays: [.plot])
        try script.show(0.5)
        let names = script.player.plot.map(\.name)
        #expect(names == Array(repeating: "opacity", count: 5) + ["rotationEffect"])
    }

    @Test func thePlotLeavesOutWhatTheSystemsControlsDo() throws {
        struct Controls: View {
            @State var isOn = false
            var body: some View {
                Toggle("On", isOn: $isOn)
                Button("Go") {}.buttonStyle(.plain)
            }
        }
        var script = try runner(galleryScene { Controls() }, ["--click", "On", "--click", "Go"], overlays: [.plot])
        try script.show(0.1)
        #expect(script.player.plot.isEmpty && script.player.animations.groups.isEmpty)
    }

    @Test func noBackgroundIsPartOfAnOnionSkin() throws {
        let scene = galleryScene {
            Switched { isOn in
                ZStack {
                    if isOn { Color.clear.border(.red) }
                    isOn ? Color.blue : .yellow
                    Circle().frame(width: 10).padding().background(.white).offset(x: isOn ? 100 : 0)
                }
            }
        }
        var script = try runner(scene, ["--click", "Go@0.2"], overlays: [.onion])
        let skins = OnionSkins(of: try script.show(0.65), history: script.player.history).displayList
        #expect(
            FlattenedItem.all(in: skins, outside: []).map { $0.bounds?.width.rounded() }
                == Array(repeating: 10, count: 7))
    }

    @Test func pointsMarkTheStartTheEndAndTheControl() {
        let curve = Path("10 10 m 50 90 90 10 q") ?? Path()
        let mark = FlattenedItem(
            content: .fill(curve, FillStyle(), .color(.black)),
            transform: ProjectionTransform(CGAffineTransform(scaleX: 2, y: 2)))
        let fills = ControlPointOverlay(of: [mark], unit: 1).displayList.compactMap {
            if case .fill(let path, _, _) = $0.content { path.boundingRect.center } else { nil }
        }
        #expect(fills.map { [$0.x.rounded(), $0.y.rounded()] } == [[100, 180], [101, 100], [20, 20], [180, 20]])
    }

    @Test func aHintNamesTheShapeThatJumped() throws {
        var jumping = try runner(galleryScene(named: "polygon-jump"), ["--click", "Change@1"])
        try jumping.show(1.5)
        #expect(
            jumping.player.history.hint?.text.contains("JumpingPolygon") == true
                && jumping.player.history.hint?.time == 1)
        var gliding = try runner(galleryScene(named: "polygon"), ["--click", "7@1"])
        try gliding.show(1.5)
        #expect(gliding.player.history.hint == nil)
    }
}
