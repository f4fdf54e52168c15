import Foundation
import Testing
import WhirlRendering
import Workbench

/// A square that gains green when a button is clicked, under a gap that an edit can widen.
private func clickScene(gap: Int, blue: Int) -> String {
    """
    import SwiftUI
    struct ContentView: View {
        @State var isOn = false
        var body: some View {
            VStack(spacing: 0) {
                Color(red: 0.6, green: isOn ? 1 : 0, blue: \(blue)).frame(height: 100)
                \(gap > 0 ? "Button { } label: { Color.gray }.frame(height: \(gap)).accessibilityLabel(\"No\")" : "")
                Button { withAnimation(.linear(duration: 0.3)) { isOn.toggle() } } label: { Color.red }
                    .frame(height: 100).accessibilityLabel("Go")
                Spacer()
            }
        }
    }
    """
}

/// Each click adds to globals and statics of several kinds, and takes its colours from every kind of random number.
private let dice = """
    import SwiftUI
    var count = 0
    var history = [1]
    let shade = CGFloat.random(in: 0...1)
    final class Tally { static let shared = Tally(); var count = 0 }
    func pick<C: Collection>(_ items: C) -> C.Element { items.randomElement()! }
    struct ContentView: View {
        @State var levels: [Double] = []
        var body: some View {
            Color(red: 1, green: 0, blue: 0).frame(height: 100)
            TimelineView(.animation) { _ in
                Canvas { context, size in
                    _ = Int.random(in: 0..<9)
                    context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(Color(white: Double(shade))))
                }
            }
            HStack(spacing: 0) { ForEach(levels.indices, id: \\.self) { Color(white: levels[$0]) } }
            Button("Roll") {
                count += 1
                Tally.shared.count += 1
                history.append(count)
                var deck = Array(0..<100)
                deck.shuffle()
                var generator = SystemRandomNumberGenerator()
                let hundredths = [
                    20 * count, 20 * history.count, 20 * Tally.shared.count, deck[0], deck.shuffled()[0], pick(Set(deck)),
                    .random(in: 0..<100), Int(arc4random_uniform(100)), Int(generator.next() % 100), Bool.random() ? 0 : 99,
                ]
                levels = hundredths.map { Double($0) / 100 } + [.random(in: 0..<1), drand48()]
            }
        }
    }
    """

/// The window plays recorded input again: after a save, in a loop, in a movie and through the command that it copies.
@Suite(.serialized)
struct ReplayWindowTests {
    private let folder: Folder

    init() throws { folder = try Folder() }

    private func open(_ source: String, _ options: String...) async throws -> Screen {
        try folder.write("A.swift", source)
        return try await Screen(
            ["A.swift", "--bare", "--size", "400x400"] + options, in: folder, environment: folder.cacheEnvironment)
    }

    private func expect(_ color: Bitmap.Pixel, on screen: Screen) async throws {
        try await wait(for: "\(color)") {
            try await screen.picture(of: CGRect(x: 200, y: 80, width: 1, height: 1))[0, 0] == color ? true : nil
        }
    }

    private func run(_ arguments: [String]) async throws -> Bitmap {
        let run = try await whirl(arguments + ["-o", "out.png"], in: folder, environment: folder.cacheEnvironment)
        try #require(run.status == 0, "\(run.errors)")
        return try Bitmap(pngAt: folder.path("out.png"))
    }

    /// The arguments of the command that C copies, without its output file.
    private func copiedCommand(on screen: Screen) async throws -> [String] {
        let count = screen.app.output.count
        try await screen.press("c")
        let line = try await wait(for: "the command") {
            screen.app.output.count > count ? screen.app.output.dropFirst(count) : nil
        }
        return line.split(separator: " ").dropFirst().dropLast(2).map(String.init)
    }

    @Test func aClickIsReplayedAfterASaveAndPlaysInALoop() async throws {
        let screen = try await open(clickScene(gap: 0, blue: 0))
        try await expect([153, 0, 0, 255], on: screen)
        try await screen.press("bracketright")
        try await screen.click(at: CGPoint(x: 200, y: 150))
        try await expect([153, 255, 0, 255], on: screen)

        try folder.write("A.swift", clickScene(gap: 120, blue: 1))
        try await expect([153, 255, 255, 255], on: screen)

        try await screen.press("l", "s")
        for _ in 0..<2 {
            try await expect([153, 0, 255, 255], on: screen)
            try await expect([153, 255, 255, 255], on: screen)
        }
    }

    @Test func aMovieOfTheLoopShowsTheTouch() async throws {
        let screen = try await open(clickScene(gap: 0, blue: 0))
        try await expect([153, 0, 0, 255], on: screen)
        try await screen.press("space", "r", "bracketright")
        try await screen.click(at: CGPoint(x: 200, y: 150))
        try await screen.press(Array(repeating: "period", count: 3) + ["parenright", "m", "5"])
        // From 0.75 s to 1.05 s, with the click at 1 s.
        let names = try await wait(for: "the frames") {
            try folder.names().count { $0.hasSuffix(".png") } >= 18
                ? try folder.names().filter { $0.hasSuffix(".png") } : nil
        }
        let touched = try names.map { try Bitmap(pngAt: folder.path($0)) }.map { $0[400, 300] != $0[100, 300] }
        #expect(touched == Array(repeating: false, count: 15) + [true, true, true])
    }

    @Test func aSeedAndFreshGlobalsMakeEveryReplayTheSame() async throws {
        let screen = try await open(dice)
        let region = CGRect(x: 0, y: 60, width: 400, height: 340)
        try await expect([255, 0, 0, 255], on: screen)
        // No jump comes first: a click on a scene that is still catching up is written as a `--tap` at its point.
        try await screen.click(at: CGPoint(x: 200, y: 390))
        try await screen.press("bracketright", "space")
        let command = try await copiedCommand(on: screen)
        let live = try await run(command).cropped(to: region)
        #expect(command.contains("--click") && command.contains("--seed"))
        try await screen.expect(live, in: region, "the picture of the command")
        try await screen.press("comma", "comma", "n")
        let other = try await copiedCommand(on: screen)
        let reseeded = try await run(other).cropped(to: region)
        try await screen.expect(reseeded, in: region, "the picture of another seed, after a replay")
        #expect(!live.resembles(reseeded))

        let unseeded = ["render", "A.swift", "--click", "Roll"]
        #expect(try await !run(unseeded).resembles(run(unseeded)))
    }

    @Test func theCommandForASceneThatWasScaledToFitShowsAllOfIt() async throws {
        try folder.write(
            "A.swift", "import SwiftUI\n#Preview { Color.blue.frame(width: 2400, height: 900).border(.red, width: 40) }"
        )
        let screen = try await Screen(
            ["A.swift", "--size", "1040x856"], in: folder, environment: folder.cacheEnvironment)
        let command = try await wait(for: "the scene") {
            let picture = try await screen.picture(of: CGRect(x: 500, y: 400, width: 1, height: 1))
            return picture[0, 0] == [0, 122, 255, 255] ? try await copiedCommand(on: screen) : nil
        }
        let inside = CGRect(x: 0, y: 20, width: 1000, height: 680)
        try await screen.expect(
            run(command).cropped(to: inside), in: inside.offsetBy(dx: 20, dy: 76), "the scaled scene")
    }

    @Test func aWrongTypeOfAnimatableDataIsNamed() async throws {
        try folder.write(
            "A.swift",
            """
            struct Comb: Shape {
                var teeth: Int
                var animatableData: Int { get { teeth } set { teeth = newValue } }
                func path(in rect: CGRect) -> Path { Path(CGRect(x: 0, y: 0, width: teeth, height: 9)) }
            }
            struct ContentView: View {
                @State var teeth = 3
                var body: some View { Comb(teeth: teeth).onAppear { withAnimation { teeth = 9 } } }
            }
            """)
        let run = try await whirl(["inspect", "A.swift"], in: folder, environment: folder.cacheEnvironment)
        #expect(run.errors.contains("Comb jumped: its animatableData is ignored, because Int is not"), "\(run.errors)")
    }
}
