import SwiftUI
import Testing
import WhirlSourceIndex

@testable import WhirlPlayground

/// A text whose numbers are all its literals, and the arguments of one call.
private func draft(_ text: String, call: String = "", name: String = "") -> Draft {
    var outline = SourceOutline()
    var whole = SourceOutline.Call(name: call, offset: 0)
    for match in text.matches(of: /(?:(\w+): )?(-?\d(?:e-|[\w.])*)/) {
        let start = text.utf8.distance(from: text.startIndex, to: match.2.startIndex)
        let kind: Literal.Kind =
            !Literal.isInteger(String(match.2))
            ? .decimal : match.2.hasPrefix("0x") && match.2.count == 8 ? .hexColor : .integer
        var literal = Literal(kind: kind, range: start..<start + match.2.count)
        literal.name = name
        literal.needsParentheses = text.contains("<")
        whole.arguments.append(.init(label: String(match.1 ?? ""), literals: [outline.literals.count]))
        outline.literals.append(literal)
    }
    outline.calls = [whole]
    return Draft(SourceDocument(path: "A.swift", text: text, outline: outline))
}

struct CodePanelTests {
    @Test(arguments: [
        ("0.5", "", false, 40, "0.7"), ("0.5", "", false, 100, "1.0"), ("0.5", "opacity", false, 400, "1.0"),
        ("0.5", "", false, -400, "0.0"), ("0.50", "", false, 1, "0.50"), ("1", "", true, -20, "0.9"),
        ("6", "", false, 24, "8"), ("6", "", false, -500, "1"), ("300", "", true, 7, "307"),
        ("0", "x", true, -30, "-10"),
        ("<0", "", false, -12, "<(-1)"), ("-2.5", "", false, -6, "-2.7"), ("0b11", "", false, 12, "0b100"),
        ("0.004", "", false, 4, "0.0042"), ("0.00001", "", false, 4, "0.000012"), ("0.50", "", false, 40, "0.70"),
        ("1.989e30", "", false, 0, "1.989e30"), ("1.989e30", "", false, 5, "2.04e30"), ("1e-3", "", false, 4, "1.2e-3"),
        ("1_000", "", false, 5, "1_050"), ("999_000", "", false, 2, "1_001_000"), ("1_000", "", false, -5, "950"),
        ("12_34_000", "", false, 1, "12_40_000"), ("0.000_001", "", false, 4, "0.000_001_2"),
        ("007", "", false, 12, "008"), ("0x0f", "", false, -12, "0x0e"), ("0b0000_0111", "", false, 12, "0b0000_1000"),
        ("0.12345678901234567", "", false, 1, "0.12345678901234567"),
    ])
    func aNumberMovesByStepsOfItsSize(text: String, name: String, isFractional: Bool, distance: Int, expected: String) {
        let drag = HandleDrag(handle: .literal(0), start: draft(text, name: name), type: isFractional ? .fraction : nil)
        #expect(drag.draft(after: CGSize(width: distance, height: 9)).text == expected)
    }

    @Test(arguments: [
        ("red: 1, green: 0, blue: 0.0", "red: 0, green: 1, blue: 0.0"),
        ("red: 0, green: 200, blue: 0", "red: 0, green: 0, blue: 200"),
        ("hue: 0.9, saturation: 0.5, brightness: 1", "hue: 0.23, saturation: 0.5, brightness: 1"),
        ("0x0000ff", "0xff0000"),
    ])
    func aThirdOfATurnGivesTheNextPrimary(text: String, expected: String) {
        let drag = HandleDrag(
            handle: text.contains(":") ? .colorCall(0) : .literal(0), start: draft(text), type: nil)
        #expect(drag.draft(after: CGSize(width: 120, height: 0)).text == expected)
    }

    @Test(arguments: [(100, "255"), (-300, "1")])
    func aDragStaysWithinTheNumbersType(distance: Int, expected: String) {
        let drag = HandleDrag(handle: .literal(0), start: draft("250"), type: .uint8)
        #expect(drag.draft(after: CGSize(width: distance, height: 0)).text == expected)
    }

    @Test(arguments: [
        "1.7e308", "-1.7e308", "5e-324", "0e-999", "0e999", "9007199254740991", "0x1FFFFFFFFFFFFF", "1e19",
    ])
    @MainActor func anyNumberCanBeDraggedAnywhere(number: String) {
        for (text, call) in [
            ("red: N, green: N, blue: 1", "Color"), ("hue: N, saturation: 1, brightness: N", "Color"),
            ("duration: N, bounce: N", "spring"),
        ] {
            let start = draft(text.replacing("N", with: number), call: call)
            for handle in [Handle.literal(0), .literal(1), .colorCall(0)] {
                for distance in [-5000, -7, 0, 7, 5000] {
                    let moved = HandleDrag(handle: handle, start: start, type: nil).draft(
                        after: CGSize(width: distance, height: 9))
                    #expect(
                        moved.spellings.allSatisfy { start.document.outline.literals[$0].value(of: $1) != nil },
                        "\(moved.text)")
                    let scene = galleryScene { HandlePreview(handle, in: moved) }.scene
                    #expect(scene.frame(for: FrameRequest(time: 0, size: sceneSize)).report.failure == nil)
                }
            }
        }
    }

    @Test func thePlotIsOfTheAnimationAsWritten() {
        #expect(
            draft("duration: 0.8, bounce: 0.5", call: "spring").animation(around: 1)
                == .spring(duration: 0.8, bounce: 0.5))
        #expect(draft("response: 0.3", call: "spring").animation(around: 0) == .spring(response: 0.3))
        #expect(
            draft("stiffness: 90, damping: 4", call: "interpolatingSpring").animation(around: 0)
                == .interpolatingSpring(stiffness: 90, damping: 4))
        #expect(
            draft("0.1, 0.2, 0.3, 1, duration: 2", call: "timingCurve").animation(around: 3)
                == .timingCurve(0.1, 0.2, 0.3, 1, duration: 2))
        #expect(draft("duration: 2", call: "sleep").animation(around: 0) == nil)
    }

    @Test func everyCharacterAndHandleIsInSightAtEveryWidth() throws {
        let text =
            "\tlet café = Shape(width: 120, 🐕: 0.5) // \(String(repeating: "x", count: 90))\n\n        .padding(8)\n"
        let messages = [Diagnostic("no such thing", at: Diagnostic.Place(path: "A.swift", line: 3, column: 9))]
        for columns in 30...140 {
            let layout = CodeLayout(draft(text), messages: messages, columns: columns)
            let shown = layout.rows.flatMap(\.runs).map(\.text).joined().filter { !$0.isWhitespace }
            #expect(shown == (text + "no such thing").filter { !$0.isWhitespace })
            #expect(layout.rows.flatMap(\.runs).allSatisfy { $0.column + $0.width <= columns + 1 }, "\(columns)")
            #expect(layout.rows.filter(\.startsLine).map(\.line) == [1, 2, 3])
            for handle in (0..<3).map(Handle.literal) {
                let place = try #require(layout.position(of: handle))
                #expect(layout.handle(row: place.row, column: Double(place.column) + 0.5) == handle)
            }
        }
    }
}
