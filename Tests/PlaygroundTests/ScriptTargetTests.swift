import SwiftUI
import Testing

@testable import WhirlPlayground

/// How a script finds a control, what it says when it cannot use one, and what `inspect` tells of them.
@MainActor
struct ScriptTargetTests {
    private func result(_ arguments: String...) -> String? {
        do {
            var script = try runner(galleryScene { Panel() }, arguments)
            return try script.show(2, withAccessibility: true).texts.first
        } catch {
            return "\(error)"
        }
    }

    private func frame(of view: some View) throws -> CGRect {
        let player = Player(galleryScene { view }.scene, size: CGSize(width: 400, height: 400))
        return try player.show(0, withAccessibility: true).report.accessibilityElements.frame(ofView: "it")
    }

    @Test func aControlThatCannotBeUsedSaysWhy() {
        #expect(result("--click", "Locked") == #"the button "Locked" is disabled"#)
        #expect(result("--slide", "Stuck=1") == #"the slider "Stuck" is disabled"#)
        #expect(result("--type", "Fixed=a") == #"the text field "Fixed" is disabled"#)
        #expect(result("--click", "Covered")?.contains("another view covers it") == true)
        #expect(result("--click", "Far")?.contains("scrolled out of sight") == true)
    }

    @Test(arguments: [
        ("--click", "Go", "click"), ("--slide", "Speed=5", "set"), ("--slide", "Sides=5", "set"),
        ("--slide", "Fill=Dotted", "set"), ("--slide", "1=5", "set"), ("--type", "Name=a", "type into"),
        ("--type", "1=a", "type into"),
    ])
    func aControlBehindAnAlertIsCovered(option: String, value: String, verb: String) {
        #expect(
            result("--click", "Ask", option, value + "@1")
                == "cannot \(verb) \"\(value.prefix { $0 != "=" })\" at 1 s: it is covered, behind a sheet, an alert or a menu"
        )
        #expect(result("--click", "Ask", option, "No" + value + "@1")?.hasPrefix("unknown") == true)
    }

    @Test func aClickFindsThePartThatIsNotCovered() { #expect(result("--click", "Peeking") == "1 0 3 ") }

    @Test func controlsAnswerToIdentifiersAndCaptions() {
        #expect(
            result("--click", "next", "--slide", "Speed=4", "--slide", "sides=5", "--type", "Name=Ada") == "1 4 5 Ada")
        #expect(result("--slide", "speed=7", "--type", "Required=x") == "0 7 3 x")
    }

    @Test func anUnknownNameListsTheControls() {
        #expect(
            result("--slide", "Wobble=1")
                == #"unknown slider, stepper or picker "Wobble"; there are "Speed", "Stuck", "Sides", "Fill""#)
        #expect(result("--click", "Peking")?.contains(#"did you mean "Peeking"? There are "Go", "#) == true)
    }

    @Test func inspectListsSteppersAndPickers() throws {
        var script = try runner(galleryScene { Panel() }, ["--slide", "Fill=Dotted"])
        let data = try JSONEncoder().encode(Inspection(running: &script, at: 1, crop: nil, point: nil, duration: nil))
        let items = try #require(
            (try JSONSerialization.jsonObject(with: data) as? [String: Any])?["items"] as? [[String: Any]])
        func item(_ role: String, _ label: String) throws -> [String: Any] {
            try #require(items.first { $0["role"] as? String == role && $0["label"] as? String == label })
        }
        #expect(try item("stepper", "Sides")["value"] as? Double == 3)
        #expect(try item("picker", "Fill")["selection"] as? String == "Dotted")
        #expect(try item("picker", "Fill")["choices"] as? [String] == ["Solid", "Dotted"])
        #expect(try item("button", "Locked")["disabled"] as? Bool == true)
        #expect(try item("button", "Increment")["disabled"] == nil)
    }

    @Test func anIdentifierNamesTheViewWhereItIsDrawn() throws {
        let square = Color.red.frame(width: 40, height: 40)
        let drawn = CGRect(x: 280, y: 160, width: 80, height: 80)
        #expect(try frame(of: square.scaleEffect(2).opacity(0.5).offset(x: 120).accessibilityIdentifier("it")) == drawn)
        #expect(try frame(of: square.scaleEffect(2).accessibilityIdentifier("it").offset(x: 120)) == drawn)
        #expect(try frame(of: square.accessibilityIdentifier("it").scaleEffect(2).offset(x: 120)) == drawn)

        let own = CGRect(x: 180, y: 180, width: 40, height: 40)
        #expect(try frame(of: square.scaleEffect(2).clipped().accessibilityIdentifier("it")) == own)
        #expect(try frame(of: square.offset(x: 9).frame(width: 40, height: 40).accessibilityIdentifier("it")) == own)
    }
}

private struct Panel: View {
    @State var clicks = 0
    @State var speed = 0.0
    @State var sides = 3
    @State var name = ""
    @State var fill = 0
    @State var isAsking = false

    var body: some View {
        Text(verbatim: "\(clicks) \(Int(speed)) \(sides) \(name)")
        Button("Go") { clicks += 1 }.accessibilityIdentifier("next")
        Button("Locked") { clicks += 1 }.disabled(true)
        Button("Covered") { clicks += 1 }.overlay(Color.red)
        Button("Peeking") { clicks += 1 }.overlay(Color.red.padding(.leading, 12))
        Button("Ask") { isAsking = true }.alert("Sure?", isPresented: $isAsking) { Button("Yes") {} }
        LabeledContent("Speed") { Slider(value: $speed, in: 0...10).accessibilityIdentifier("speed") }
        LabeledContent("Name") { TextField("Required", text: $name) }
        Slider(value: .constant(0)) { Text("Stuck") }.disabled(true)
        TextField("Fixed", text: $name).disabled(true)
        Stepper("Sides", value: $sides, in: 3...9).accessibilityIdentifier("sides")
        Picker("Fill", selection: $fill) {
            Text("Solid").tag(0)
            Text("Dotted").tag(1)
        }
        ScrollView { Button("Far") { clicks += 1 }.padding(.top, 500) }.frame(height: 60)
    }
}
