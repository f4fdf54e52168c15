import Foundation
import Testing
import WhirlRendering
import Workbench

/// The timeline, picking and the code panel's keys in the real window, at its default size.
@Suite(.serialized)
struct TimelineWindowTests {
    /// The editor is `echo`, so the line at which it opens shows which line is lit.
    private func open(_ source: String) async throws -> (screen: Screen, text: () throws -> String) {
        let folder = try Folder()
        let path = try folder.write("A.swift", source)
        let environment = folder.cacheEnvironment.merging(["VISUAL": "echo"]) { $1 }
        return (
            try await Screen(["A.swift"], in: folder, environment: environment),
            { try String(contentsOfFile: path, encoding: .utf8) }
        )
    }

    private func fade(_ animation: String) -> String {
        """
        struct A: View {
            @State var isOn = false
            var body: some View {
                Color(red: 1, green: 0, blue: 0).opacity(isOn ? 1 : 0)
                    .animation(\(animation), value: isOn)
                    .onAppear { isOn = true }
            }
        }
        """
    }

    @Test func aBarItsEndAndItsCurveAreDraggedAndSaved() async throws {
        let (screen, text) = try await open(fade(".timingCurve(0.5, 0, 0.5, 1, duration: 1).delay(0.5)"))
        func save(expecting animation: String) async throws {
            try await screen.press("ctrl+s")
            try await wait(for: animation) { try text() == fade(animation) ? true : nil }
        }
        try await screen.expect([255, 0, 0, 255])
        try await screen.press("g", "l")
        // The timeline shows 2.5 s, and then 3 s, in 938 points from x = 290.
        try await screen.expectBar(from: 290 + 0.5 * 375, to: 290 + 1.5 * 375)
        try await screen.drag(from: CGPoint(x: 600, y: 600), by: CGSize(width: 188, height: 0))
        try await screen.expectBar(from: 290 + 1 * 313, to: 290 + 2 * 313)
        try await save(expecting: ".timingCurve(0.5, 0, 0.5, 1, duration: 1).delay(1.0)")
        try await screen.drag(from: CGPoint(x: 912, y: 600), by: CGSize(width: -156, height: 0))
        try await screen.expectBar(from: 290 + 1 * 375, to: 290 + 1.5 * 375)
        try await save(expecting: ".timingCurve(0.5, 0, 0.5, 1, duration: 0.5).delay(1.0)")

        try await screen.click(at: CGPoint(x: 750, y: 600))
        try await screen.expectEditor(atLine: 5)
        // The curve's square is 188 by 60 points, and its first handle is in the middle of the bottom.
        try await screen.expect([255, 184, 77, 255], at: CGPoint(x: 759, y: 701))
        try await screen.drag(from: CGPoint(x: 759, y: 701), by: CGSize(width: -47, height: -30))
        try await save(expecting: ".timingCurve(0.25, 0.5, 0.5, 1, duration: 0.5).delay(1.0)")
        #expect(try screen.folder.libraries().count == 1)
    }

    @Test func aComputedDelayLeadsToItsLine() async throws {
        let source = "let wait = 0.5\nlet late = Animation.linear(duration: 1)\n    .delay(wait)\n" + fade("late")
        let (screen, _) = try await open(source)
        try await screen.expect([255, 0, 0, 255])
        try await screen.press("g")
        try await screen.expectBar(from: 290 + 0.5 * 375, to: 290 + 1.5 * 375)
        try await screen.drag(from: CGPoint(x: 600, y: 600), by: CGSize(width: 100, height: 0))
        try await screen.expectEditor(atLine: 3)
        try await screen.expectBar(from: 290 + 0.5 * 375, to: 290 + 1.5 * 375)
    }

    @Test func aPixelLeadsToItsLineAndALineToItsPixels() async throws {
        let (screen, _) = try await open(
            """
            struct A: View {
                @State var isOn = false
                var body: some View {
                    HStack(spacing: 0) {
                        Color(red: 0, green: isOn ? 1 : 0, blue: 1).frame(width: 100)
                        Canvas { context, _ in
                            context.fill(Path(CGRect(x: 0, y: 0, width: 100, height: 50)), with: .color(.red))
                            context.fill(Path(CGRect(x: 0, y: 50, width: 100, height: 50)), with: .color(.black))
                        }
                        .frame(width: 100)
                    }
                    .frame(height: 100).onTapGesture { isOn = true }
                }
            }
            """)
        // The stage's centre is at (332, 436).
        let blue = CGPoint(x: 280, y: 436)
        try await screen.expect([0, 0, 255, 255], at: blue)
        try await screen.move(to: blue)
        try await screen.xdotool("keydown", "alt", "click", "1", "keyup", "alt")
        try await screen.expectOutline(at: CGPoint(x: 232, y: 436))
        try await screen.expectEditor(atLine: 5)
        try await screen.press("i")
        try await screen.click(at: CGPoint(x: 380, y: 460))
        try await screen.expectOutline(at: CGPoint(x: 432, y: 460))
        try await screen.expectEditor(atLine: 8)
        // The seventh line is on the code's seventh row.
        try await screen.move(to: CGPoint(x: 760, y: 248))
        try await screen.expectOutline(at: CGPoint(x: 432, y: 410))

        // Neither click reached the scene, and Esc gives the clicks back to it.
        try await screen.expect([0, 0, 255, 255], at: blue)
        try await screen.press("Escape")
        try await screen.click(at: blue)
        try await screen.expect([0, 255, 255, 255], at: blue)
    }

    @Test func aValueIsTypedUndoneAndFoundAndAPresetIsChosen() async throws {
        func scene(level: String, preset: String) -> String {
            """
            struct A: View {
                @State var level = \(level)
                let curve = Animation.\(preset)(duration: 1)
                var body: some View { Color(red: level, green: 0, blue: 0).animation(curve, value: 0) }
            }
            """
        }
        let (screen, text) = try await open(scene(level: "0.2", preset: "linear"))
        try await screen.expect([51, 0, 0, 255])
        try await screen.click(at: CGPoint(x: 860, y: 153))
        try await screen.press("x", "Return", "BackSpace", "period", "6", "Return")
        try await screen.expect([153, 0, 0, 255])
        try await screen.press("ctrl+s")
        try await wait(for: "the save") { try text() == scene(level: "0.6", preset: "linear") ? true : nil }
        try await screen.press("ctrl+z")
        try await screen.expect([51, 0, 0, 255])
        try await screen.press("ctrl+shift+z")
        try await screen.expect([153, 0, 0, 255])

        try await screen.press("ctrl+f", "c", "u", "r", "v", "e", "Return")
        try await screen.expectEditor(atLine: 4)
        try await screen.click(at: CGPoint(x: 890, y: 172))
        try await screen.expect([40, 42, 54, 255], at: CGPoint(x: 960, y: 191))
        try await screen.click(at: CGPoint(x: 872, y: 320))
        try await screen.press("ctrl+s")
        try await wait(for: "the preset") { try text() == scene(level: "0.6", preset: "bouncy") ? true : nil }
    }
}

extension Screen {
    fileprivate func drag(from start: CGPoint, by distance: CGSize) async throws {
        try await move(to: start)
        try await xdotool("mousedown", "1")
        try await move(to: CGPoint(x: start.x + distance.width, y: start.y + distance.height))
        try await xdotool("mouseup", "1")
    }

    /// Waits until the top of the first row's bar runs between two places.
    fileprivate func expectBar(from left: Double, to right: Double) async throws {
        try await wait(for: "a bar from \(left) to \(right)") {
            let strip = try await picture(of: CGRect(x: 290, y: 589, width: 940, height: 1))
            let violet = (0..<940).filter { Int(strip[$0, 0][2]) > Int(strip[$0, 0][1]) + 35 }.map { Double($0 + 290) }
            return abs((violet.first ?? 0) - left) < 6 && abs((violet.last ?? 0) - right) < 6 ? true : nil
        }
    }

    /// Waits until a pixel on a vertical edge has the outlines' violet.
    fileprivate func expectOutline(at point: CGPoint) async throws {
        try await wait(for: "an outline at \(point)") {
            let edge = try await picture(of: CGRect(x: point.x - 1, y: point.y, width: 2, height: 1))
            return (0..<2).allSatisfy { (90..<190).contains(edge[$0, 0][1]) && edge[$0, 0][2] > 220 } ? true : nil
        }
    }

    fileprivate func expectEditor(atLine line: Int) async throws {
        try await press("ctrl+e")
        try await wait(for: "the editor at line \(line)") {
            app.output.hasSuffix("+\(line) \(folder.path("A.swift"))\n") ? true : nil
        }
    }
}
