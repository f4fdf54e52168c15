import SwiftUI
import Testing

@testable import WhirlPlayground

/// Content that a button changes in an animation.
struct Switched<Content: View>: View {
    /// With nil, the change is made outside any `withAnimation`.
    var animation: Animation? = .linear(duration: 1)
    @ViewBuilder let content: (Bool) -> Content
    @State private var isOn = false

    var body: some View {
        content(isOn)
        Button("Go") { if let animation { withAnimation(animation) { isOn = true } } else { isOn = true } }
    }
}

private struct Bow: Shape {
    var turn: Angle
    var reach: CGFloat
    var unused = 0
    var moves = true

    var animatableData: Double {
        get { turn.degrees }
        set { turn = .degrees(newValue) }
    }

    func path(in rect: CGRect) -> Path {
        Path {
            if moves { $0.move(to: .zero) }
            $0.addLine(to: CGPoint(x: reach, y: 100 * turn.radians))
        }
    }
}

private struct Bar: View, Animatable {
    var animatableData: CGFloat

    var body: some View {
        Canvas { context, _ in
            context.fill(Path(CGRect(x: 0, y: 0, width: animatableData, height: 9)), with: .color(.red))
        }
    }
}

@MainActor
struct HintTests {
    private func hint(@ViewBuilder _ content: @escaping (Bool) -> some View) throws -> String? {
        var script = try runner(galleryScene { Switched(content: content) }, ["--click", "Go@1"])
        try script.show(1.5)
        return script.player.history.hint?.text
    }

    @Test func aPropertyThatIsLeftOutIsNamedIfItShows() throws {
        #expect(
            try hint { Bow(turn: .radians($0 ? 0.3 : 1.1), reach: $0 ? 10 : 90).stroke() }
                == "Bow jumped: its animatableData leaves out reach.")
        #expect(try hint { Bow(turn: .radians($0 ? 0.3 : 1.1), reach: 10, unused: $0 ? 1 : 2).stroke() } == nil)
    }

    @Test func aPathWithoutAMoveIsNamed() throws {
        #expect(
            try hint { _ in Bow(turn: .zero, reach: 9, moves: false).trim(to: 0.5).stroke() }?
                .hasPrefix("Bow calls addLine before any move(to:)") == true)
        #expect(
            try hint { _ in Path { $0.addQuadCurve(to: .zero, control: .zero) } }?.hasPrefix(
                "A path calls addQuadCurve") == true)
    }

    @Test func anOpenLineNeedsAStroke() throws {
        let line = Bow(turn: .degrees(10), reach: 90)
        #expect(try hint { _ in line }?.hasPrefix("Bow is an open line") == true)
        #expect(try hint { _ in line.stroke() } == nil)
        #expect(try hint { _ in Path { $0.addLines([.zero, CGPoint(x: 9, y: 0), CGPoint(x: 0, y: 9)]) } } == nil)
    }

    private func plainHint(from isOn: Bool = false, @ViewBuilder _ content: @escaping (Bool) -> some View) throws
        -> String?
    {
        var script = try runner(
            galleryScene { Switched(animation: .none) { content($0 != isOn) } }, ["--click", "Go@1"])
        try script.show(1.5)
        return script.player.history.hint?.text
    }

    @Test(arguments: [false, true])
    func aTransitionNeedsAnAnimation(isRemoved: Bool) throws {
        #expect(
            try plainHint(from: isRemoved) { if $0 { Circle().transition(.scale) } }?.hasPrefix(
                "Circle jumped: its transition") == true)
        #expect(try plainHint(from: isRemoved) { if $0 { Circle() } } == nil)
        #expect(try plainHint(from: isRemoved) { if $0 { Circle().transition(.identity) } } == nil)
        #expect(try plainHint(from: isRemoved) { if $0 { Circle().transition(.scale.animation(.linear)) } } == nil)
        #expect(try hint { if $0 != isRemoved { Circle().transition(.scale) } } == nil)
    }

    @Test func anAnimationThatWatchesAnotherValueIsNamed() throws {
        #expect(
            try plainHint { Circle().scaleEffect($0 ? 2 : 1).animation(.default, value: 0) }
                == "The scaleEffect of Circle jumped: the value that its animation(_:value:) watches did not change.")
        #expect(try plainHint { Circle().scaleEffect($0 ? 2 : 1).animation(.default, value: $0) } == nil)
        #expect(try plainHint { Circle().opacity(0.5).animation(.default, value: 0).scaleEffect($0 ? 2 : 1) } == nil)
        #expect(try plainHint { Circle().scaleEffect($0 ? 2 : 1).animation(nil, value: 0) } == nil)
        #expect(try plainHint { Circle().offset(x: $0 ? 9 : 0).animation(.default, value: 0) } != nil)
        #expect(
            try plainHint { Circle().animation(.linear).offset(x: $0 ? 9 : 0).animation(.default, value: 0) } == nil)
        #expect(
            try plainHint {
                Circle().opacity($0 ? 0.5 : 1).animation(.default, value: $0).animation(.default, value: 0)
            } == nil)
    }

    @Test func whatASliderSetsIsNotMeantToBeAnimated() throws {
        struct Sized: View {
            @State var scale = 0.5
            var body: some View {
                Circle().scaleEffect(scale).animation(.default, value: 0)
                Slider(value: $scale)
            }
        }
        var script = try runner(galleryScene { Sized() }, ["--slide", "1=0.9@1"])
        try script.show(1.5)
        #expect(script.player.history.hint == nil)
    }

    @Test func aCanvasJumpsUnlessItsViewIsAnimatable() throws {
        #expect(try hint { Bar(animatableData: $0 ? 10 : 90).body }?.hasPrefix("A Canvas jumped") == true)
        #expect(try hint { Bar(animatableData: $0 ? 10 : 90) } == nil)
        #expect(try hint { Bar(animatableData: 9).body.opacity($0 ? 0.5 : 1) } == nil)
    }
}
