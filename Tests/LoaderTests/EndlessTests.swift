import Foundation
import Testing
import WhirlGraphics
import Workbench

@testable import WhirlLoader

@MainActor
struct EndlessTests {
    @Test func whatNeverEndsIsNamed() async throws {
        let folder = try Folder()
        let file = try folder.write(
            "Endless.swift",
            """
            import SwiftUI
            struct Branch: View {
                let depth: Int
                var body: some View { VStack { Circle(); Branch(depth: depth - 1) } }
            }
            func again() { DispatchQueue.main.asyncAfter(deadline: .now()) { again() } }
            struct Sleeper: View {
                @State var isShown = true
                var body: some View {
                    if isShown { Color.red.task { while true { try? await Task.sleep(for: .seconds(0.5)); isShown = false } } }
                }
            }
            #Preview { Branch(depth: 5) }
            #Preview { Color.red.onAppear(perform: again) }
            #Preview { Sleeper() }
            #Preview {
                Text("alive").onAppear {
                    for interval in [Double.nan, .infinity, -1] {
                        Timer.scheduledTimer(withTimeInterval: interval, repeats: true) { _ in }
                    }
                }
            }
            """)
        let scenes = try await FileTarget(file, cache: folder).scenes().map(\.scene)
        let causes = ["endless recursion: Branch", "asyncAfter starts again for ever"]
        for (scene, cause) in zip(scenes, causes) {
            let failure = scene.frame(at: 1).report.failure
            #expect(failure?.contains(cause) == true, "\(failure ?? "")")
        }
        let notices = scenes[2].frame(at: 0.6).report.notices
        #expect(notices.contains { "\($0)".contains("after its task was cancelled") }, "\(notices)")
        #expect(scenes[3].text(at: 1) == ["alive"])
    }
}
