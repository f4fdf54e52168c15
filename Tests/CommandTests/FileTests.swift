import Foundation
import Testing
import WhirlRendering
import Workbench

private func scene(color: String, onAppear: String = "") -> String {
    """
    import SwiftUI
    struct ContentView: View {
        @State var level = 0.0
        var body: some View {
            Slider(value: $level, in: 0...1, step: 1).frame(height: 100)
            Color(\(color)).onAppear { \(onAppear) }
        }
    }
    """
}

struct FileTests {
    @Test func aStillOfASimulationHasEveryStepBeforeIt() async throws {
        let folder = try Folder()
        try folder.write(
            "A.swift",
            """
            class World { var steps = 0 }
            struct ContentView: View {
                let world = World()
                var body: some View {
                    TimelineView(.animation) { timeline in
                        Canvas { _, _ in
                            world.steps += 1
                            if timeline.date.timeIntervalSinceReferenceDate == 2 { print("steps", world.steps) }
                        }
                    }
                }
            }
            """)
        let run = try await whirl(
            ["inspect", "A.swift", "--time", "2"], in: folder, environment: folder.cacheEnvironment)
        #expect(run.errors == "steps 121\n")
    }

    @Test func theWindowFollowsSavesAndOutlivesAHang() async throws {
        let folder = try Folder()
        try folder.write("A.swift", scene(color: "red: 1, green: level, blue: 0"))
        let screen = try await Screen(
            ["A.swift", "--bare", "--size", "400x400"], in: folder, environment: folder.cacheEnvironment)
        func expect(_ color: Bitmap.Pixel) async throws {
            try await wait(for: "\(color)") {
                try await screen.picture(of: CGRect(x: 2, y: 200, width: 1, height: 1))[0, 0] == color ? true : nil
            }
        }
        try await expect([255, 0, 0, 255])
        try await screen.click(at: CGPoint(x: 390, y: 50))
        try await expect([255, 255, 0, 255])

        try folder.write("A.swift", scene(color: "red: 0, green: level, blue: 1"))
        try await expect([0, 255, 255, 255])

        try folder.write("A.swift", scene(color: "white: 0", onAppear: "print(getpid()); while true { sleep(1) }"))
        let child = try await wait(for: "the child") { Int32(screen.app.errors.dropLast()) }
        kill(screen.app.identifier, SIGINT)
        try await screen.app.finished()
        // Where nothing reaps orphans, it stays listed without its executable.
        try await wait(for: "the child to end") { access("/proc/\(child)/exe", F_OK) == 0 ? nil : true }
    }

    @Test func aTrapFailsTheCommandAndWritesNothing() async throws {
        let folder = try Folder()
        try folder.write("A.swift", scene(color: "white: 0", onAppear: "fatalError(\"boom\")"))
        let run = try await whirl(
            ["render", "A.swift", "-o", "a.png"], in: folder, environment: folder.cacheEnvironment)
        #expect(run.status == 1 && run.errors.contains("A.swift:6: the scene crashed: boom"), "\(run.errors)")
        #expect(try folder.names() == ["A.swift", "whirl"])
    }
}
