import Foundation
import Testing
import WhirlRendering
import Workbench

/// Takes side by side in the real window, at its default size.
@Suite(.serialized)
struct ComparisonWindowTests {
    private let scene = """
        struct A: View {
            @State var level = 0.2
            @State var isOn = false
            @Environment(\\.colorScheme) var scheme
            var body: some View {
                Color(red: level, green: scheme == .dark ? 1 : 0, blue: isOn ? 1 : 0).onTapGesture { isOn = true }
            }
        }
        """

    /// The colours of the takes that are on the stage, with a point in each, in reading order.
    private func takes(on screen: Screen, are expected: [Bitmap.Pixel]) async throws -> [CGPoint] {
        try await wait(for: "the takes \(expected)") {
            let picture = try await screen.picture(of: CGRect(x: 0, y: 0, width: 700, height: 780))
            var found: [(color: Bitmap.Pixel, point: CGPoint)] = []
            for y in stride(from: 100, to: 770, by: 10) {
                for x in stride(from: 30, to: 690, by: 10)
                where picture[x, y].z == 255 && picture[x, y] == picture[x + 5, y + 5] {
                    if !found.contains(where: { $0.color == picture[x, y] }) {
                        found.append((picture[x, y], CGPoint(x: x, y: y)))
                    }
                }
            }
            return found.map(\.color) == expected ? found.map(\.point) : nil
        }
    }

    @Test func takesReachAPausedClock() async throws {
        let folder = try Folder()
        let ticking = "TimelineView(.animation) { _ in Color(red: level"
        try folder.write(
            "A.swift", scene.replacing("Color(red: level", with: ticking).replacing(".onTap", with: " }.onTap"))
        let screen = try await Screen(["A.swift"], in: folder, environment: folder.cacheEnvironment)
        try await screen.expect([51, 0, 0, 255])
        try await screen.press("bracketright", "bracketright")
        try await screen.click(at: CGPoint(x: 300, y: 400))
        try await screen.expect([51, 0, 255, 255])
        try await screen.press("space", "w")
        _ = try await takes(on: screen, are: [[51, 0, 255, 255], [51, 255, 255, 255]])
    }

    @Test func takesShareTheRecordedInputAndAClickAdoptsOne() async throws {
        let folder = try Folder()
        try folder.write("A.swift", scene)
        let screen = try await Screen(["A.swift"], in: folder, environment: folder.cacheEnvironment)
        try await screen.expect([51, 0, 0, 255])
        try await screen.click(at: CGPoint(x: 300, y: 400))
        try await screen.pullLevel(by: 80)
        try await screen.xdotool("mouseup", "1")
        try await screen.expect([153, 0, 255, 255])

        try await screen.press("w")
        _ = try await takes(on: screen, are: [[51, 0, 255, 255], [153, 0, 255, 255]])
        try await screen.press("w")
        let range = try await takes(on: screen, are: [61, 107, 153, 199, 245].map { [$0, 0, 255, 255] })
        try await screen.click(at: range[3])
        _ = try await takes(on: screen, are: [[199, 0, 255, 255]])

        try await screen.press("w", "w", "w")
        _ = try await takes(on: screen, are: [[199, 0, 255, 255], [199, 255, 255, 255]])
        try await screen.press(["space"] + Array(repeating: "bracketleft", count: 9))
        _ = try await takes(on: screen, are: [])
        try await screen.press("Escape")
        try await screen.expect([199, 0, 0, 255])
        #expect(try folder.libraries().count == 1)
    }
}
