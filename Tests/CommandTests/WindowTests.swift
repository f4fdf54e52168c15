import Foundation
import Testing
import WhirlGeometry
import WhirlRendering
import Workbench

/// What the screen should show comes from `render`, which shares no input code with the window.
@Suite(.serialized)
struct WindowTests {
    @Test func clickingChangeCurveMovesToTheSecondCurve() async throws {
        let layout = try await inspect("quad-curve")
        let stage = try layout.item("view", "stage").rect
        let screen = try await Screen(["quad-curve", "--bare"])
        try await screen.expect(render("quad-curve", "--crop", "stage"), in: stage, "the first curve")
        try await screen.click(at: layout.item("button", "Change Curve").center)
        try await screen.expect(
            render("quad-curve", "--crop", "stage", "--click", "Change Curve", "--time", "1"), in: stage,
            "the second curve")
        // Halfway along (0.1, 0.2), (0.6, 1.2), (0.9, 0.2) in a frame of 450 by 250.
        #expect(try await screen.picture(of: stage)[247, 175] == [0xAF, 0x52, 0xDE, 0xFF])

        try await screen.press("Tab", "space")
        try await screen.expect(
            render("quad-curve", "--crop", "stage"), in: stage, "the first curve again, by keyboard")
    }

    @Test func lettersGoToAFocusedFieldAndNotToTheCommands() async throws {
        let folder = try Folder()
        let file = try folder.write(
            "Field.swift",
            """
            import SwiftUI

            struct ContentView: View {
                @State private var name = ""
                var body: some View { TextField("Name", text: $name).textFieldStyle(.roundedBorder).frame(width: 200) }
            }
            """)
        let field = try await inspect(file).item("textField", "Name")
        let screen = try await Screen([file, "--bare"])
        try await screen.expect(render(file).cropped(to: field.rect), in: field.rect, "the empty field")
        try await screen.click(at: field.center)
        // As commands, these would restart, pause and show overlays.
        try await screen.press("t", "R", "space", "x", "BackSpace", "p")
        try await screen.expect(render(file, "--type", "Name=tR p").cropped(to: field.rect), in: field.rect, "the text")
    }

    @Test func aKnobFollowsADragOutOfTheWindowAndThenLetsGo() async throws {
        let screen = try await Screen(["spirograph", "--bare", "--size", "500x400"], environment: ["GDK_SCALE": "2"])
        try await screen.resize(width: 1300, height: 900)
        let layout = try await inspect("spirograph", "--size", "650x450", "--scale", "2")
        let double = CGAffineTransform(scaleX: 2, y: 2)
        let region = CGRect(x: 0, y: 0, width: 600, height: 900)
        func expected(distance: Int) async throws -> Bitmap {
            try await render("spirograph", "--size", "650x450", "--scale", "2", "--slide", "Distance=\(distance)")
                .cropped(to: region)
        }
        try await screen.expect(expected(distance: 25), in: region, "the resized scene")

        let slider = try layout.item("slider", "Distance").rect
        let knob = CGPoint(x: slider.minX + 11 + (slider.width - 22) * 24 / 149, y: slider.midY).applying(double)
        try await screen.move(to: knob)
        try await screen.xdotool("mousedown", "1")
        try await screen.move(to: CGPoint(x: 100, y: 980))
        try await screen.expect(expected(distance: 1), in: region, "the lowest distance")
        try await screen.xdotool("mouseup", "1")
        try await screen.move(to: knob)
        try await screen.press("shift+Right")
        try await screen.expect(expected(distance: 11), in: region, "ten steps up from where it was let go")
    }

    @Test func theGalleryScrubsCopiesAndExportsWhatItShows() async throws {
        let corner = CGAffineTransform(translationX: 244, y: 76)
        let layout = try await inspect("quad-curve")
        let stage = try layout.item("view", "stage").rect.applying(corner)
        let first = try await render("quad-curve", "--crop", "stage")
        let screen = try await Screen(["quad-curves"])
        try await screen.press("Down")
        try await screen.expect(first, in: stage, "the next scene")
        #expect(try await screen.title() == "Quadratic Curve - Whirl")

        // Paused at the start, the click falls on the second frame, whatever the machine's speed.
        try await screen.press("space", "r", "period", "period")
        try await screen.click(at: layout.item("button", "Change Curve").center.applying(corner))
        try await screen.press("bracketright", "comma", "comma", "comma", "c")
        let command = try await wait(for: "the command") { screen.app.output.isEmpty ? nil : screen.app.output }
        #expect(command.hasPrefix("whirl render quad-curve --click 'Change Curve@0.0334' --time 0.9834 "))
        try await wait(for: "the clipboard") { try await screen.clipboard() + "\n" == command ? true : nil }
        let moving = try await render(
            "quad-curve", "--crop", "stage", "--click", "Change Curve@0.0334", "--time", "0.9834")
        try await screen.expect(moving, in: stage, "the frame of the command")

        try screen.folder.write("quad-curve.png", "earlier")
        try await screen.press("1")
        let saved = try await wait(for: "the export") { try? Bitmap(pngAt: screen.folder.path("quad-curve-2.png")) }
        #expect(
            try await saved.resembles(
                render(
                    "quad-curve", "--crop", "stage", "--scale", "2", "--click", "Change Curve@0.0334", "--time",
                    "0.9834")))
        #expect(try String(contentsOfFile: screen.folder.path("quad-curve.png"), encoding: .utf8) == "earlier")

        try await screen.click(at: CGPoint(x: 394, y: 826))
        try await screen.expect(first, in: stage, "the scene before the click, after scrubbing back")

        try await screen.click(at: CGPoint(x: 100, y: 107))
        try await wait(for: "the first scene, chosen in the sidebar") {
            try await screen.title().contains("Curve") ? nil : true
        }
    }

    @Test func aThumbnailOpensItsSceneWhichZoomsSharply() async throws {
        let screen = try await Screen([])
        try await wait(for: "the thumbnails") {
            try await screen.picture(of: CGRect(x: 100, y: 150, width: 1, height: 1))[0, 0] == [255, 255, 255, 255]
                ? true : nil
        }
        try await screen.click(at: CGPoint(x: 100, y: 200))
        try await wait(for: "the first of the showcase") { try await screen.title() == "Springs - Whirl" ? true : nil }

        try await screen.press(["Home"] + Array(repeating: "Down", count: 6) + ["Right", "Return", "plus", "plus"])
        let middle = CGRect(x: 660, y: 380, width: 680, height: 560)
        let expected = try await render("polygon", "--scale", "2").cropped(to: middle)
        try await screen.expect(
            expected, in: middle.offsetBy(dx: 244 - 500, dy: 76 - 360), "the polygon at twice its size")
    }

    @Test func aWindowOfOnePixelLivesOn() async throws {
        let screen = try await Screen(["polygon"])
        try await screen.resize(width: 1, height: 1)
        try await screen.press("f", "question", "g", "Escape", "g", "c")
        try await wait(for: "a frame at that size") { screen.app.output.isEmpty ? nil : true }
        try await screen.resize(width: 1264, height: 856)
        let stage = try await inspect("polygon").item("view", "stage").rect.offsetBy(dx: 244, dy: 76)
        try await screen.expect(render("polygon", "--crop", "stage"), in: stage, "the polygon")
        #expect(screen.app.errors.isEmpty)
    }
}
