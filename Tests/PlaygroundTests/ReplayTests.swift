import SwiftUI
import Testing

@testable import WhirlPlayground

/// Controls that an edit can add to, move, resize and remove.
private struct Desk: View {
    var isEdited = false
    var hasGo = true
    @State private var notes: [String] = []
    @State private var size = 0.0
    @State private var speed = 0.0
    @State private var name = ""

    var body: some View {
        VStack(alignment: isEdited ? .trailing : .leading) {
            if isEdited {
                Button("Stop") { notes.append("stop") }
                Text("Speed")
                Slider(value: $speed, in: 0...200).frame(width: 300)
                Rectangle().frame(width: 60, height: 60).onTapGesture { notes.append("square") }
                TextField("Other", text: .constant("")).frame(width: 200)
            }
            if hasGo { Button("Go") { notes.append("go") } } else { Button("Erase") { notes.append("erase") } }
            Text("Size")
            Slider(value: $size, in: 0...(isEdited ? 200 : 100), step: 1).frame(width: isEdited ? 300 : 127)
            Circle().frame(width: isEdited ? 20 : 60).onTapGesture { notes.append("circle") }.accessibilityLabel("Dot")
            TextField("Name", text: $name).frame(width: 200)
            Text("= \(notes) \(Int(size)) \(Int(speed)) \(name)")
        }
        .frame(width: 400, height: 600, alignment: .top)
    }
}

private struct Numbers: View {
    let choices: [Int]
    @State private var chosen = 0

    var body: some View {
        ForEach(choices, id: \.self) { number in Button("\(number)") { chosen = number } }
        Text("= \(chosen)")
    }
}

private struct Opening: View {
    var duration = 1.0
    @State private var isShown = false

    var body: some View {
        Circle().opacity(isShown ? 1 : 0.1).onAppear { withAnimation(.linear(duration: duration)) { isShown = true } }
    }
}

@MainActor
struct ReplayTests {
    private func session(of view: some View, after earlier: PlaybackSession? = nil) -> PlaybackSession {
        let session = PlaybackSession(galleryScene { view }, size: sceneSize, scale: 1)
        session.clock.isPaused = true
        if let earlier { session.resume(from: earlier.take, isSave: true) }
        repeat { session.show() } while session.isCatchingUp
        return session
    }

    private func elements(of session: PlaybackSession) -> [AccessibilityElement] {
        session.player.show(session.clock.time, withAccessibility: true).report.accessibilityElements
    }

    private func click(_ session: PlaybackSession, at time: Double, where matches: (AccessibilityElement) -> Bool)
        throws
    {
        session.seek(to: time)
        let target = elements(of: session).first(where: matches)
        let point = try #require(target).frame.center
        for event in ScriptRunner.click(at: point) { session.send(event) }
    }

    private func take() throws -> PlaybackSession {
        let first = session(of: Desk())
        try click(first, at: 1) { $0.label == "Go" }
        try click(first, at: 2) { $0.role == .slider }
        first.send(.key(Keystroke(.right)))
        try click(first, at: 3) { $0.label == "Dot" }
        try click(first, at: 4) { $0.role == .textField }
        first.send(.key(Keystroke(.character("x"))))
        first.seek(to: 5)
        #expect(elements(of: first).last?.label == #"= ["go", "circle"] 51 0 x"#)
        return first
    }

    /// Frame by frame, with the clock set by hand.
    private func play(_ session: PlaybackSession, untilLoopsAfter limit: Int = 1000) -> Double? {
        for _ in 0..<limit {
            session.show()
            let time = session.clock.time + 0.05
            session.clock.isPaused = false
            session.clock.speed = 0
            session.clock.time = time
            session.tick()
            if session.clock.time < time - 0.1 { return time }
        }
        return nil
    }

    @Test func aSaveAtRestGoesBackToTheLastClickThatDidSomething() throws {
        let session = session(of: Bits())
        try click(session, at: 1) { $0.role == .button }
        try click(session, at: 3) { $0.role == .button }
        session.seek(to: 5)
        for event in ScriptRunner.click(at: CGPoint(x: 5, y: 5)) { session.send(event) }
        session.seek(to: 6)
        session.show()
        session.replay(isSave: true)
        #expect(session.clock.time == 6, "while paused")
        session.show()
        session.clock.isPaused = false
        session.replay(isSave: true)
        #expect(session.clock.time == 2.75 && session.player.recording.onsets == [1, 3, 5])
    }

    @Test func aClickThatMissedItsButtonIsCopiedAsATap() throws {
        for view in [AnyView(Button("Go") {}.disabled(true)), AnyView(Button("Go") {}.overlay(Color.red))] {
            let session = session(of: view)
            try click(session, at: 1) { $0.role == .button }
            #expect(session.renderCommand().contains("--tap") && !session.renderCommand().contains("--click"))
        }
    }

    @Test func inputFollowsItsControlsThroughAnEdit() throws {
        let edited = session(of: Desk(isEdited: true), after: try take())
        #expect(elements(of: edited).last?.label == #"= ["go", "circle"] 51 0 x"#)

        let arguments = edited.renderCommand().split(separator: " ").map(String.init)
        var script = try runner(galleryScene { Desk(isEdited: true) }, arguments)
        #expect(try script.show(5, withAccessibility: true).texts.last == #"= ["go", "circle"] 51 0 x"#, "\(arguments)")
    }

    @Test func aClickOnAControlThatIsGoneGoesNowhereUntilItIsBack() throws {
        let without = PlaybackSession(galleryScene { Desk(hasGo: false) }, size: sceneSize, scale: 1)
        var notices: [Notice] = []
        without.player.onNotice = { notices.append($0) }
        without.resume(from: try take().take)
        #expect(elements(of: without).last?.label == #"= ["circle"] 51 0 x"#)
        #expect(notices == [.warning(#"the button "Go" is gone, so its input is not replayed"#)])
        #expect(!without.renderCommand().contains("--click"))
        #expect(elements(of: session(of: Desk(), after: without)).last?.label == #"= ["go", "circle"] 51 0 x"#)
    }

    @Test(arguments: [([3, 8], 8), ([7, 3], 7), ([3], 0), ([1, 3, 5], 0)])
    func aNumberInALabelMayChangeButNotStandForAnother(choices: [Int], chosen: Int) throws {
        let first = session(of: Numbers(choices: [3, 7]))
        try click(first, at: 1) { $0.label == "7" }
        #expect(elements(of: session(of: Numbers(choices: choices), after: first)).last?.label == "= \(chosen)")
    }

    @Test func anOpeningPlaysAgainOnlyIfItWasOver() {
        let first = session(of: Opening())
        first.clock.isPaused = false
        for (time, resumed) in [(0.5, 0.5), (1.5, 0)] {
            first.seek(to: time)
            first.show()
            #expect(session(of: Opening(), after: first).clock.time == resumed)
        }
    }

    @Test func aLoopStartsBeforeTheClickAndEndsAfterItsAnimation() throws {
        let session = session(of: Bits())
        try click(session, at: 2) { $0.role == .button }
        session.toggleLoop()
        #expect(session.clock.time == 1.75)
        for _ in 0..<2 {
            #expect(abs(try #require(play(session)) - 3.5) < 0.11 && session.clock.time == 1.75)
        }
        session.loop?.moveEnd(to: 2.5)
        #expect(abs(try #require(play(session)) - 2.5) < 0.06)
        session.send(.pointerDown(.zero))
        #expect(session.loop == nil)
    }

    @Test func aLoopGrowsWithTheAnimation() throws {
        let first = session(of: Opening())
        first.toggleLoop()
        #expect(abs(try #require(play(first)) - 1.5) < 0.11)
        #expect(abs(try #require(play(session(of: Opening(duration: 3), after: first))) - 3.5) < 0.11)
    }

    @Test func aTouchShowsWhereTheReplayedClickFell() throws {
        let edited = session(of: Desk(isEdited: true), after: try take())
        edited.setOverlays([.touches])
        let go = try #require(elements(of: edited).first { $0.label == "Go" })
        let disc = try #require(
            FlattenedItem.all(in: edited.player.touch(at: 1.1)?.displayList ?? [], outside: []).first?.bounds)
        #expect(hypot(disc.midX - go.frame.midX, disc.midY - go.frame.midY) < 0.1)
        #expect(edited.player.touch(at: 0.9) == nil && edited.player.touch(at: 1.5) == nil)
    }

    @Test func zoomKeepsThePointUnderThePointer() {
        let stage = CGRect(x: 200, y: 80, width: 800, height: 600)
        let point = CGPoint(x: 330, y: 500)
        var zoom = StageZoom()
        for factor in [2, 3, 0.5] { zoom.magnify(by: factor, about: point, in: stage) }
        #expect(zoom.factor == 3 && point.applying(zoom.transform(in: stage, scale: 1)) == point)
        zoom.pan(by: CGSize(width: 1e6, height: 1e6), in: stage)
        #expect(stage.applying(zoom.transform(in: stage, scale: 1)).origin == stage.origin)
    }
}
