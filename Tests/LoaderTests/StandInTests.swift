import Foundation
import Testing
import WhirlGraphics
import Workbench

@testable import WhirlLoader

/// What Whirl lacks spoils only itself, and the user's own mistakes stay errors.
@MainActor @Suite(.serialized)
struct StandInTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    private func partial(_ path: String) -> FileTarget {
        var target = folder.target(path)
        target.isPartial = true
        return target
    }

    @Test(arguments: [
        (
            "import Charts\n#Preview { Chart { BarMark() }.chartXAxis(.hidden).padding(); Text(\"a\") }", "Charts",
            ["Chart", "a"]
        ),
        (
            """
            struct Web: UIViewRepresentable {
                let page: Int
                class Coordinator: NSObject, UIScrollViewDelegate { func scrolled(_ view: UIScrollView) {} }
                func makeCoordinator() -> Coordinator { Coordinator() }
                func makeUIView(context: Context) -> UIScrollView { UIScrollView() }
                func updateUIView(_ view: UIScrollView, context: Context) {}
            }
            #Preview { Web(page: 1).padding() }
            """, "", ["Web"]
        ),
        (
            "import SwiftData\n@Model class Note { var text = \"a\" }\n#Preview { Text(Note().text) }", "Apple's Model",
            ["a"]
        ),
        ("#Preview { Text(\"a\").draggable(\"a\").bold() }", "Apple's draggable", ["a"]),
        (
            "#Preview { Text(\"a\").fileMover(isPresented: .constant(true)).foregroundStyle(.red) }",
            "Apple's fileMover", ["a"]
        ),
        (
            "import Lottie\n#Preview { ForEach(0..<2) { LottieView(frame: $0) } }", "the module Lottie",
            ["LottieView", "LottieView"]
        ),
        (
            """
            import CoreMotion
            struct A: View {
                let motion = CMMotionManager()
                @Environment(\\.undoManager) private var undo
                @State var word = "before"
                var body: some View {
                    Text(word).onAppear {
                        motion.deviceMotionUpdateInterval = 0.1
                        if motion.isDeviceMotionAvailable { word = "wrong" } else { word = "after" }
                    }
                }
            }
            """, "CoreMotion", ["after"]
        ),
    ])
    func aSceneThatReachesALackFailsUnlessItMayBePartial(source: String, lack: String, labels: [String]) async throws {
        try folder.write("A.swift", source)
        let error = await folder.target("A.swift").failure()
        #expect(error.contains("error: Whirl lacks " + lack) && error.contains("--partial"), "\(error)")
        #expect(error.split(separator: "\n").count { $0.contains("error:") } == 1, "\(error)")
        let report = try await partial("A.swift").scenes()[0].scene.frame(at: 0).report
        #expect(
            report.accessibilityElements.map(\.label) == labels && !report.notices.isEmpty, "\(report.failure ?? "")")
    }

    @Test func whatIsNeverReachedCostsNothing() async throws {
        try folder.write([
            "Info.plist": "",
            "A.swift": """
            import MapKit
            struct A: View {
                @StateObject var model = Model()
                @Environment(\\.undoManager) private var undo
                var zoom = 1
                var body: some View {
                    NavigationStack { NavigationLink(model.towns[0].name) { Map() } }.onTapGesture(perform: model.locate)
                }
            }
            #Preview { A(zoom: 2) }
            #Preview { @Previewable @State var camera = MapCameraPosition.automatic; Map(position: $camera) }
            """,
            "Model.swift": """
            import CoreLocation
            struct Town: Hashable { let name: String; let place: CLLocationCoordinate2D }
            class Model: NSObject, ObservableObject, CLLocationManagerDelegate {
                let manager = CLLocationManager()
                let towns = [Town(name: "Bath", place: CLLocationCoordinate2D(latitude: 51, longitude: -2))]
                let region: CLRegion
                override init() { region = CLRegion() }
                func locate() { manager.startUpdatingLocation() }
                func mistaken() -> Int { absent }
            }
            class Page: UIViewController { override func viewDidLoad() { super.viewDidLoad(); view.alpha = 1 } }
            extension CLLocation { var town: Page? { nil } }
            """,
        ])
        let scene = try await folder.target("A.swift").scenes()[0].scene
        let frame = scene.frame(at: 0)
        #expect(frame.report.accessibilityElements.map(\.label) == ["Bath"] && frame.report.failure == nil)
        #expect(try await partial("A.swift").scenes()[1].scene.text() == ["Map"])
    }

    @Test(arguments: [
        ("import Charts\n#Preview { Txet(\"a\") }", "Txet"),
        ("import MapKit\n#Preview { Circle().paddin() }", "paddin"),
        ("import MapKit\n#Preview { Map(); Circle().opacity(amont) }", "amont"),
        ("import MapKit\n#Preview {\nMap()\nCircle().opacity(\"a\") }", "cannot convert"),
        ("import MapKit\n#Preview { VStack { Map() }.opacity(\"a\") }", "cannot convert"),
        ("import MapKit\n#Preview { VStack(spacing: \"a\") { Map() } }", "cannot convert"),
        ("import MapKit\n#Preview { ZStack(aligned: .top) { Map() } }", "aligned"),
        ("import MapKit\n#Preview { List(chosen: 1) { Map() } }", "chosen"),
        ("func unused() { absent() }\n#Preview { Circle() }", "absent"),
    ])
    func aMistakeStaysAnError(source: String, word: String) async throws {
        try folder.write("A.swift", source)
        let error = await partial("A.swift").failure()
        #expect(error.contains(word) && !error.contains("Whirl lacks"), "\(error)")
    }

    @Test(arguments: [
        "func word() -> String { absent }", "struct Box { var a: Absent }\nfunc word() -> String { \"\\(Box.self)\" }",
    ])
    func aMistakeInAnotherFileIsAnErrorOnceItIsReached(source: String) async throws {
        try folder.write(["Info.plist": "", "A.swift": previewed("A", shows: "word()"), "B.swift": source])
        let error = await partial("A.swift").failure()
        #expect(
            error.hasPrefix(folder.path("B.swift:1:")) && error.lowercased().contains("'absent' in scope"), "\(error)")
    }

    @Test func aMistakeThatOnlyAnUnusedFunctionMeetsCostsNothing() async throws {
        try folder.write([
            "Info.plist": "", "B.swift": "struct Box { var a: Absent }",
            "A.swift": "func unused() { print(Box.self) }\n" + previewed("A", shows: "\"a\""),
        ])
        #expect(try await folder.target("A.swift").text() == ["a"])
    }

    @Test(arguments: [
        ("paddin()", "error: no type has a member 'paddin'"), ("draggable(1)", "Whirl lacks Apple's draggable"),
    ])
    func anUnknownMethodIsNamedThoughTheTypeCheckerGivesUp(call: String, error: String) async throws {
        try folder.write(
            "A.swift",
            """
            struct A: View {
                let w: CGFloat = 3
                var body: some View {
                    GeometryReader { _ in ZStack { VStack { HStack(spacing: 4 + 2 * w / 3) {
                        ForEach([0].reversed().shuffled(), id: \\.self) { i in
                            Text("a").rotationEffect(.degrees(Double(i) * 360 / 7 + 5))
                                .opacity(w > 1 ? 0.3 : 1 - Double(i.distance(to: 2)) / 10).\(call)
                        }
                    } } } }
                }
            }
            """)
        let failure = await folder.target("A.swift").failure()
        #expect(
            failure.contains("A.swift:7:") && failure.contains(error) && failure.split(separator: "error:").count == 2,
            "\(failure)")
    }

    @Test func theWindowKeepsTheLiteralsBesideAStandInAndNotesItsLine() async throws {
        let path = try folder.write("A.swift", "import MapKit\n#Preview {\n Map(zoom: 2).frame(width: 30)\n}")
        let live = try LiveFiles(folder.target("A.swift")) {}
        let scene = try await wait(for: "the scene") { live.takeNewScenes()?[0].scene }
        #expect(scene.frame(at: 0).report.reachedStandIns?.count == 1 && live.problem == nil)
        #expect([0, 1].map { live.isLookedUp(literal: $0, at: path) } == [false, true])
        #expect(live.warnings.map(\.headline) == [path + ":3:2: warning: Whirl lacks MapKit, so Map has a stand-in"])
    }
}
