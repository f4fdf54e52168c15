import Foundation
import Testing
import Workbench

/// `whirl inspect` on a file whose lines end in the names by which the tests know them.
struct SourcePlaceTests {
    private struct Answer: Decodable {
        struct View: Decodable {
            let type: String
            let line: Int?
            let truncated: Bool?
        }

        struct Animation: Decodable {
            let start: Double
            let end: Double?
            let file: String?
            let line: Int?
        }

        let views: [View]?
        let animations: [Animation]?
        let restsAt: Double?
    }

    private let source = """
        let slow = Animation.linear(duration: 2)  // slow

        struct Card<Content: View>: View {
            @ViewBuilder let content: Content
            var body: some View {
                ZStack {
                    content
                    Text("The card's own")  // own
                }
                .background(.yellow)  // background
            }
        }

        struct ContentView: View {
            @State var isOn = false
            @State var other = false
            var plate: some View {
                Rectangle().opacity(other ? 0.5 : 1)  // plate
            }
            var body: some View {
                ZStack {
                    plate
                    Circle()  // first
                    if isOn {
                        Circle()  // twin
                    }
                    Group(subviews: Group {
                        Capsule().scaleEffect(isOn ? 0.9 : 1)  // listed
                            .animation(slow.delay(0.5), value: isOn)
                    }) { $0 }
                    Canvas { context, size in  // canvas
                        context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(.red))  // call
                        context.fill(Path(CGRect(x: 0, y: 0, width: 9, height: 9)), with: .color(.red))
                    }
                    Card {
                        Text("Far too long to fit").lineLimit(1).frame(width: 60)  // passed
                    }
                    Button("Go") {  // button
                        withAnimation(.easeIn(duration: 1)) { isOn = true }  // fade
                        withAnimation { other = true }  // default
                    }
                }
            }
        }
        """

    private func line(_ name: String) -> Int? {
        source.components(separatedBy: "\n").firstIndex { $0.hasSuffix("// " + name) }.map { $0 + 1 }
    }

    @Test func viewsAndAnimationsKnowTheirLines() async throws {
        let folder = try Folder()
        try folder.write("A.swift", source)
        func inspect(_ options: String...) async throws -> Answer {
            let arguments = ["inspect", "A.swift", "--size", "200x200", "--click", "Go@1"] + options
            let run = try await whirl(arguments, in: folder, environment: folder.cacheEnvironment)
            try #require(run.status == 0, "\(run.errors)")
            return try JSONDecoder().decode(Answer.self, from: Data(run.output.utf8))
        }
        let views = try #require(try await inspect("--time", "1.5", "--at", "100,100").views)
        let names = ["button", "own", "passed", "background", "call", "canvas", "listed", "twin", "first", "plate"]
        #expect(views.map(\.line) == names.map(line))
        #expect(views.map(\.type).suffix(6) == ["Canvas.fill", "Canvas", "Capsule", "Circle", "Circle", "Rectangle"])
        #expect(views.filter { $0.truncated == true }.map(\.line) == [line("passed")])

        let whole = try await inspect("--duration", "5")
        let animations = try #require(whole.animations)
        #expect(animations.map(\.line) == ["fade", "default", "slow"].map(line))
        #expect(animations.last?.start == 1.5 && animations.last?.end == 3.5 && animations.last?.file == "A.swift")
        #expect(whole.restsAt == 3.5)
        #expect(try await inspect("--duration", "3").restsAt == nil)
    }

    @Test func aFileThatIsTooHardForLookUpsStillHasLines() async throws {
        let folder = try Folder()
        try folder.write(
            "A.swift",
            """
            struct A: View {
                let count = 3, index = 2, date = Date()
                var body: some View {
                    Circle().frame(width: 8, height: 8).opacity(0.8 + 0.2 * sin(date.timeIntervalSinceReferenceDate))
                        .animation(.easeInOut(duration: 0.7).delay(0.3 * Double(index) / Double(count)), value: count)
                        .position(x: CGFloat(5 + index % 40 * 10), y: CGFloat(5 + index / 40 * 10))
                }
            }
            """)
        let run = try await whirl(
            ["inspect", "A.swift", "--at", "25,5"], in: folder, environment: folder.cacheEnvironment)
        #expect(try JSONDecoder().decode(Answer.self, from: Data(run.output.utf8)).views?.map(\.line) == [4])
    }

    @Test func aBundledSceneHasAnimationsButNoLines() async throws {
        let run = try await whirl(["inspect", "quad-curve", "--click", "Change Curve@1", "--duration", "4"])
        let animations = try #require(try JSONDecoder().decode(Answer.self, from: Data(run.output.utf8)).animations)
        #expect(animations.contains { $0.start == 1 && $0.end == 2 && $0.line == nil })
        #expect(run.output.contains(#""file" : null"#))
    }
}
