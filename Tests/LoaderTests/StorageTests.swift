import Foundation
import Testing
import WhirlGraphics
import Workbench

@testable import WhirlLoader

@MainActor @Suite(.serialized)
struct StorageTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    @Test func appStorageAndUserDefaultsShareValuesForOneRun() async throws {
        let path = try folder.write(
            "A.swift",
            #"""
            import Foundation
            enum Mood: String { case calm, glad }
            extension UserDefaults { static let group = UserDefaults(suiteName: "group")! }
            struct A: View {
                @AppStorage("runs") var runs = 0
                @AppStorage("runs", store: .group) var groupRuns = 0
                @SceneStorage("runs") var sceneRuns = 0
                @AppStorage("name") var name = "nobody"
                @AppStorage("size") var size = 0.5
                @AppStorage("mood") var mood = Mood.calm
                @AppStorage("next") var next: Mood?
                @AppStorage("gone") var gone: Int?
                @AppStorage("flag") var flag = false
                @State var seen = ""
                init() { UserDefaults.standard.register(defaults: ["name": "Ada"]) }
                var body: some View {
                    Text(verbatim: "\(runs) \(groupRuns) \(sceneRuns) \(name) \(size) \(mood) \(next == .glad) \(flag)")
                    Text(seen).onAppear {
                        let defaults = UserDefaults.standard
                        defaults.set(defaults.integer(forKey: "runs") + 1, forKey: "runs")
                        UserDefaults.group.set(UserDefaults.group.integer(forKey: "runs") + 10, forKey: "runs")
                        defaults.set(3, forKey: "size")
                        defaults.set("glad", forKey: "next")
                        defaults.set(4, forKey: "gone")
                        gone = nil
                        mood = .glad
                        flag = true
                        seen = "\(defaults.string(forKey: "mood")!) \(defaults.bool(forKey: "flag"))"
                            + " \(defaults.object(forKey: "gone") == nil) \(UserDefaults().double(forKey: "size"))"
                        _ = (defaults.synchronize(), UserDefaults.group.synchronize())
                    }
                }
            }
            """#)
        var target = FileTarget(path, cache: folder)
        for name in ["CFFIXED_USER_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
            target.installation.environment[name] = folder.path("home")
        }
        let scene = try await target.scenes()[0].scene
        let expected = ["1 10 0 Ada 3.0 glad true true", "glad true true 3.0"]
        #expect(scene.text(at: 0.1) == expected)
        var request = FrameRequest(time: 0, size: CGSize(width: 400, height: 400))
        request.restarts = true
        _ = scene.frame(for: request)
        #expect(scene.text(at: 0.1) == expected)
        #expect(try folder.names() == ["A.swift", "whirl"])
    }

    @Test func aStringCatalogueGivesItsSourceLanguagesText() async throws {
        func unit(_ text: String) -> String { #"{"stringUnit": {"state": "translated", "value": "\#(text)"}}"# }
        func plural(_ one: String, _ other: String) -> String {
            #""variations": {"plural": {"one": \#(unit(one)), "other": \#(unit(other))}}"#
        }
        func catalog(_ entries: [String: String]) -> String {
            let items = entries.map { #""\#($0)": {"localizations": {"de": \#(unit("falsch")), "en": \#($1)}}"# }
            return #"{"sourceLanguage": "en", "strings": {"own": {}, \#(items.joined(separator: ","))}}"#
        }
        try folder.write(
            "Localizable.xcstrings",
            catalog([
                "welcome": unit("**Welcome**, 100%"), "%lld apples": "{\(plural("An apple", "%lld apples"))}",
                "%@ at %lld%%": unit("%2$lld%% for %1$@"), "far %lf": unit("%.1f km"),
                "tap": #"{"variations": {"device": {"mac": \#(unit("Click")), "other": \#(unit("Tap"))}}}"#,
                "%@ has %lld": #"{"stringUnit": {"value": "%1$@ has %#@cats@"}, "#
                    + #""substitutions": {"cats": {"argNum": 2, \#(plural("%arg cat", "%arg cats"))}}}"#,
            ]))
        try folder.write("Menu.xcstrings", catalog(["welcome": unit("Menu")]))
        try folder.write("Torn.xcstrings", "{")
        let path = try folder.write(
            "A.swift",
            #"""
            #Preview {
                Text("welcome"); Text(verbatim: "welcome"); Text("welcome", tableName: "Menu"); Text("own")
                Text("\(1) apples"); Text("\(1200) apples"); Text("\("*a*") at \(5)%"); Text("far \(2.0)")
                Text("\("Al") has \(2)"); Button("tap") {}; Text(String(localized: "\(1) apples"))
                Text(NSLocalizedString("tap", comment: "")); Text("tap", tableName: "Torn")
                Button("tap", systemImage: "star") {}; Button("tap" as String, systemImage: "star") {}
            }
            """#)
        let report = try await FileTarget(path, cache: folder).scenes()[0].scene.frame(at: 0).report
        #expect(
            report.accessibilityElements.map(\.label) == [
                "Welcome, 100%", "welcome", "Menu", "own", "An apple", "1,200 apples", "5% for *a*", "2.0 km",
                "Al has 2 cats", "Tap", "An apple", "Tap", "tap", "Tap", "tap",
            ])
        #expect(report.notices == [.warning(folder.path("Torn.xcstrings") + " is not a valid string catalogue")])
    }
}
