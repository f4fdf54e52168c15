import Foundation
import Testing
import WhirlRendering
import Workbench

/// A colour whose red is on the second line, where `pullLevel` finds it, and which a click makes blue.
private func scene(level: String, ending: String = "") -> String {
    """
    struct A: View {
        @State var level = \(level)
        @State var isOn = false
        var body: some View { Color(red: level, green: 0, blue: isOn ? 1 : 0).onTapGesture { isOn = true } }
    }
    \(ending)
    """
}

/// What a user has done in the real window is not lost: dragged values, recorded input and files.
@Suite(.serialized)
struct KeptWorkTests {
    private let folder: Folder
    private let saveButton = CGPoint(x: 1209, y: 774)
    private let stage = CGPoint(x: 300, y: 400)

    init() throws { folder = try Folder() }

    private var text: String { get throws { try String(contentsOfFile: folder.path("A.swift"), encoding: .utf8) } }

    private func open(_ source: String, _ options: String...) async throws -> Screen {
        try folder.write("A.swift", source)
        return try await Screen(["A.swift"] + options, in: folder, environment: folder.cacheEnvironment)
    }

    /// A window in which the level has been dragged from 0.2 to 0.6.
    private func dragged() async throws -> Screen {
        let screen = try await open(scene(level: "0.2"))
        try await screen.expect([51, 0, 0, 255])
        try await screen.pullLevel(by: 80)
        try await screen.expect([153, 0, 0, 255])
        try await screen.xdotool("mouseup", "1")
        return screen
    }

    /// Closes the window, and waits for the question, behind which the stage is dimmed.
    private func close(_ screen: Screen) async throws {
        try await screen.close()
        try await screen.expect([69, 0, 0, 255])
    }

    private func copiedCommand(on screen: Screen) async throws -> String {
        try await screen.press("c")
        return try await wait(for: "the command") { screen.app.output.hasSuffix("\n") ? screen.app.output : nil }
    }

    @Test func closingAsksAndCanBeCancelledOrSave() async throws {
        let screen = try await dragged()
        try await close(screen)
        try await screen.press("Escape")
        try await screen.expect([153, 0, 0, 255])
        try await close(screen)
        #expect(try text == scene(level: "0.2"))
        try await screen.press("Return")
        #expect(try await screen.app.finished().status == 0 && screen.app.errors.isEmpty)
        #expect(try text == scene(level: "0.6"))
    }

    @Test func closingWithoutSavingPrintsTheValues() async throws {
        let screen = try await dragged()
        try await close(screen)
        try await screen.click(at: CGPoint(x: 494, y: 467))
        #expect(try await screen.app.finished().errors.contains("A.swift: 0.6 on line 2 (it was 0.2)"))
        #expect(try text == scene(level: "0.2"))
    }

    @Test func aWindowWithNothingToSaveClosesAtOnce() async throws {
        let screen = try await Screen(["polygon"])
        try await screen.close()
        #expect(try await screen.app.finished().status == 0)
    }

    @Test(arguments: [SIGINT, SIGTERM])
    func aSignalPrintsTheValues(signal: Int32) async throws {
        let screen = try await dragged()
        kill(screen.app.identifier, signal)
        #expect(try await screen.app.finished().errors.contains("A.swift: 0.6 on line 2 (it was 0.2)"))
        #expect(screen.app.status == signal)
    }

    @Test func theCopiedCommandDrawsTheDraggedValue() async throws {
        let screen = try await dragged()
        let arguments = try await copiedCommand(on: screen).split(whereSeparator: \.isWhitespace).dropFirst()
        try await whirl(arguments.map(String.init), in: folder, environment: folder.cacheEnvironment)
        #expect(try Bitmap(pngAt: folder.path("A.png"))[100, 100] == [153, 0, 0, 255])
        #expect(try text == scene(level: "0.2"))
    }

    @Test func afterAnEmptyFileSaveWritesWhatIsOnTheStageAndKeepsLinksAndAttributes() async throws {
        let screen = try await dragged()
        try folder.write("A.swift", "")
        try await wait(for: "the error") { screen.app.errors.contains("there is no View") ? true : nil }
        // The panel that reports the error lies here.
        try await screen.expect([40, 42, 54, 255], at: CGPoint(x: 320, y: 774))
        try folder.write("A.swift", scene(level: "0.2"))
        try await screen.expect([153, 0, 0, 255], at: CGPoint(x: 320, y: 774))

        #expect(link(folder.path("A.swift"), folder.path("twin.txt")) == 0)
        func python(_ code: String) async throws -> Program {
            try await Program(["/usr/bin/python3", "-c", "import os; " + code], in: folder).finished()
        }
        let hasAttributes = try await python("os.setxattr('A.swift', 'user.note', b'mine')").status == 0
        try await screen.click(at: saveButton)
        try await wait(for: "the save") { try text == scene(level: "0.6") ? true : nil }
        #expect(try String(contentsOfFile: folder.path("twin.txt"), encoding: .utf8) == scene(level: "0.6"))
        if hasAttributes {
            #expect(try await python("print(os.getxattr('A.swift', 'user.note'))").output == "b'mine'\n")
        }
    }

    @Test(arguments: [("1.989e30", "2.39e30"), ("1_000.0", "1_400.0")])
    func aClickChangesNothingAndADragKeepsTheSpelling(old: String, new: String) async throws {
        let screen = try await open(scene(level: old))
        try await screen.expect([255, 0, 0, 255])
        try await screen.click(at: CGPoint(x: 860, y: 153))
        try await screen.pullLevel(by: 40)
        try await screen.xdotool("mouseup", "1")
        #expect(try await copiedCommand(on: screen).contains(" --set A.swift:2:1=\(new) "))
    }

    @Test func typingAfterAClickInTheCodeRunsNoCommands() async throws {
        let screen = try await open(scene(level: "0.2"))
        try await screen.expect([51, 0, 0, 255])
        try await screen.click(at: stage)
        try await screen.click(at: CGPoint(x: 900, y: 600))
        try await screen.xdotool("type", ".red 12")
        try await screen.press("Escape")
        let command = try await copiedCommand(on: screen)
        #expect(command.contains("--tap") && !command.contains("--device"))
        #expect(try folder.names().filter { $0.hasPrefix("A.") } == ["A.swift"])
    }

    @Test func inputOutlastsAnotherPreviewAndAnotherDevice() async throws {
        let previews = "#Preview { A() }\n#Preview { Color(red: 0, green: 1, blue: 0) }"
        let screen = try await open(scene(level: "0.2", ending: previews), "--size", "600x856")
        try await screen.expect([51, 0, 0, 255])
        try await screen.click(at: stage)
        try await screen.expect([51, 0, 255, 255])
        try await screen.press("Down")
        try await screen.expect([0, 255, 0, 255])
        try await screen.press("Up")
        try await screen.expect([51, 0, 255, 255])

        try await screen.press("d")
        try await screen.expect([21, 22, 28, 255], at: CGPoint(x: 40, y: 400))
        try await screen.expect([51, 0, 255, 255])
        try await screen.press("r")
        try await screen.expect([51, 0, 0, 255])
    }

    /// The first save changes only a number, and the second is compiled.
    @Test(arguments: ["", "// More"])
    func aSaveAtRestPlaysTheLastClickAgain(ending: String) async throws {
        func animated(_ source: String) -> String {
            source.replacing("isOn = true", with: "withAnimation(.linear(duration: 3)) { isOn = true }")
        }
        let screen = try await open(animated(scene(level: "0.2")))
        try await screen.expect([51, 0, 0, 255])
        try await screen.click(at: stage)
        try await screen.expect([51, 0, 255, 255])
        try await screen.press("bracketright", "s", "s")
        // The command shows that the keys have been handled.
        _ = try await copiedCommand(on: screen)
        try folder.write("A.swift", animated(scene(level: "0.0", ending: ending)))
        try await wait(for: "the new version, part of the way to blue") {
            let color = try await screen.picture(of: CGRect(origin: stage, size: CGSize(width: 1, height: 1)))[0, 0]
            return color.x < 10 && (20..<200).contains(color.z) ? true : nil
        }
    }

    @Test func aViewThatFillsTheStageIsShownAtItsOwnSize() async throws {
        let screen = try await open("#Preview { VStack { Color.red.frame(height: 100); Spacer(); Text(\"Hello\") } }")
        let inside = CGRect(x: 20, y: 0, width: 584, height: 720)
        let expected = try await render(folder.path("A.swift"), "--size", "624x720").cropped(to: inside)
        try await screen.expect(expected, in: inside.offsetBy(dx: 20, dy: 76), "the picture that render draws")
    }
}
